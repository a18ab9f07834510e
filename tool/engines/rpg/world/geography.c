/* Finding places by name, and what lies where. */
#include "engines/rpg/world/internal.h"

#include <stdlib.h>
#include <string.h>

bool world_find_map(const RpgGame *game, const char *name, Location at, uint8_t *map)
{
    int32_t found = names_require(game->cx, &game->world->map_names, name, "map", at);
    *map = (uint8_t)MAX(found, 0);
    return found != NOT_FOUND;
}

bool world_find_place(const RpgGame *game, const char *name, Location at, PlaceId *place)
{
    const char *dot = strchr(name, '.');
    uint8_t number;
    *place = PLACE_ID(0, WHOLE_MAP);
    if (!world_find_map(game, dot ? str_copy(game->cx, name, (size_t)(dot - name)) : name, at, &number)) {
        return false;
    }
    const WorldMap *map = &game->world->maps.items[number];
    *place = PLACE_ID(number, WHOLE_MAP);
    if (!dot || map->broken) {
        return true;
    }
    int32_t index = names_find(&map->place_names, dot + 1);
    if (index == NOT_FOUND) {
        const Strings *known = &map->place_names.list;
        diag_error(game->cx, at, "the map '%s' has no place called '%s'\n%s", map->name, dot + 1,
                   names_suggest(game->cx, known->items, known->count, dot + 1));
        return false;
    }
    *place = PLACE_ID(number, index);
    return true;
}

bool world_find_actor(const RpgGame *game, const char *name, Location at, PlaceId *actor)
{
    *actor = PLAYER;
    if (str_equal(name, "player")) {
        return true;
    }
    if (!world_find_place(game, name, at, actor)) {
        return false;
    }
    const WorldPlace *place = world_place(game->world, *actor);
    if (!game->world->maps.items[PLACE_MAP(*actor)].broken && !(place && place->is_actor)) {
        diag_error(game->cx, at, "'%s' is no actor\nAn actor is a place with a 'sprite', or 'player'.", name);
        return false;
    }
    return true;
}

WorldPlace *world_place(const World *world, PlaceId place)
{
    if (PLACE_MAP(place) >= world->maps.count || PLACE_INDEX(place) == WHOLE_MAP) {
        return NULL;
    }
    const WorldMap *map = &world->maps.items[PLACE_MAP(place)];
    return map->broken || PLACE_INDEX(place) >= map->places.count ? NULL
                                                                  : &map->places.items[PLACE_INDEX(place)];
}

const char *world_place_name(Context *cx, const World *world, PlaceId place)
{
    if (place == PLAYER) {
        return "player";
    }
    const char *map = world->maps.items[PLACE_MAP(place)].name;
    const WorldPlace *named = world_place(world, place);
    return named ? str_format(cx, "%s.%s", map, named->name) : map;
}

TiledPoint world_landing(const World *world, PlaceId place)
{
    const WorldPlace *named = world_place(world, place);
    return named ? named->foot : world->maps.items[PLACE_MAP(place)].centre;
}

bool world_place_covers(const WorldPlace *place, TiledPoint cell)
{
    return bsearch(&cell, place->cells.items, place->cells.count, sizeof cell, tiled_point_order) != NULL;
}

bool world_holds(const World *world, PlaceId place, Spot spot)
{
    const WorldPlace *named = world_place(world, place);
    return spot.map == PLACE_MAP(place) &&
           (!named || world_place_covers(named, (TiledPoint){spot.x, spot.y}));
}

/* From a place's first cell to its last, they span it if it is a rectangle. */
TiledPoint world_door_landing(const World *world, PlaceId door, TiledPoint from)
{
    const WorldPlace *source = world_place(world, door), *target = world_place(world, source->to);
    if (!target || source->cells.count == 1) {
        return world_landing(world, source->to);
    }
    const WorldMap *map = &world->maps.items[PLACE_MAP(source->to)];
    TiledPoint origin = source->cells.items[0], first = target->cells.items[0],
               last = *VEC_LAST(&target->cells);
    TiledPoint cell = {(uint16_t)MIN(MAX(first.x + from.x - origin.x, 0), last.x),
                       (uint16_t)MIN(first.y + from.y - origin.y, last.y)};
    bool fits = world_place_covers(target, cell) && !world_is_wall(map, cell);
    return fits ? cell : target->foot;
}

bool world_neighbour(const WorldMap *map, TiledPoint from, uint8_t facing, TiledPoint *to)
{
    int32_t x = from.x + (facing == FACE_RIGHT) - (facing == FACE_LEFT), columns = (int32_t)map->columns;
    int32_t y = from.y + (facing == FACE_DOWN) - (facing == FACE_UP), rows = (int32_t)map->rows;
    *to = (TiledPoint){(uint16_t)((x + columns) % columns), (uint16_t)((y + rows) % rows)};
    return map->wrap || (to->x == x && to->y == y);
}

int32_t world_door_at(const WorldMap *map, TiledPoint cell)
{
    VEC_EACH (place, &map->places) {
        if (place->is_door && world_place_covers(place, cell)) {
            return (int32_t)(place - map->places.items);
        }
    }
    return NOT_FOUND;
}

void world_keep_actor(RpgGame *game, PlaceId actor, Location at)
{
    WorldPlace *place = world_place(game->world, actor);
    if (!place || place->kept != NOT_KEPT) {
        return;
    }
    if (game->world->kept_actors.count == MOST_KEPT_ACTORS) {
        diag_error(game->cx, at,
                   "more than %u actors are shown or hidden by scripts\nGive some an 'if' instead.",
                   MOST_KEPT_ACTORS);
    }
    place->kept = (uint16_t)game->world->kept_actors.count;
    VEC_PUSH(game->cx, &game->world->kept_actors, actor);
}

void world_number_actors(Context *cx, World *world)
{
    world->kept_actors.count = 0;
    Strings maps = names_sorted(cx, &world->map_names);
    VEC_EACH (map_name, &maps) {
        int32_t number = names_find(&world->map_names, *map_name);
        WorldMap *map = &world->maps.items[number];
        Strings places = names_sorted(cx, &map->place_names);
        VEC_EACH (name, &places) {
            int32_t index = names_find(&map->place_names, *name);
            if (map->places.items[index].kept != NOT_KEPT) {
                map->places.items[index].kept = (uint16_t)world->kept_actors.count;
                VEC_PUSH(cx, &world->kept_actors, PLACE_ID(number, index));
            }
        }
    }
}
