/* The ways for `move ... to`, worked out by the build. */
#include "engines/rpg/world/internal.h"

/* A way that needs none of the later kinds of cell is found first. Beyond the walls there is still a way, so
 * that an actor who is shut in walks up to them and stops. */
enum { OPEN, MAY_OPEN, WALL };

void world_route_to(RpgGame *game, PlaceId place)
{
    WorldPlace *named = world_place(game->world, place);
    if (named) {
        named->routed = true;
    } else if (PLACE_MAP(place) < game->world->maps.count) {
        game->world->maps.items[PLACE_MAP(place)].routed = true;
    }
}

static uint8_t *grade_cells(Context *cx, const WorldMap *map)
{
    uint8_t *grades = NEW_ARRAY(cx, uint8_t, (size_t)map->columns * map->rows);
    for (uint32_t i = 0; i < map->columns * map->rows; i++) {
        grades[i] = CELL_IS_SOLID(map->flags[i]) ? WALL : OPEN;
    }
    VEC_EACH (place, &map->places) {
        for (size_t i = 0; place->changes.count && i < place->cells.count; i++) {
            uint8_t *grade = &grades[place->cells.items[i].y * map->columns + place->cells.items[i].x];
            *grade = MIN(*grade, MAY_OPEN);
        }
    }
    return grades;
}

uint8_t *routes_find(Context *cx, const WorldMap *map, TiledPoint goal)
{
    size_t size = (size_t)map->columns * map->rows, count = 1;
    const uint8_t *grades = grade_cells(cx, map);
    uint8_t *facings = NEW_ARRAY(cx, uint8_t, size);
    bool *reached = NEW_ARRAY(cx, bool, size);
    TiledPoint *queue = NEW_ARRAY(cx, TiledPoint, size);
    queue[0] = goal;
    reached[goal.y * map->columns + goal.x] = true;
    for (uint8_t allowed = OPEN; allowed <= WALL; allowed++) {
        for (size_t i = 0; i < count * FACE_COUNT; i++) {
            TiledPoint next;
            uint8_t facing = i % FACE_COUNT;
            bool exists = world_neighbour(map, queue[i / FACE_COUNT], facing, &next);
            size_t at = next.y * map->columns + next.x;
            if (exists && !reached[at] && grades[at] <= allowed) {
                reached[at] = true;
                facings[at] = FACE_UP - facing;
                queue[count++] = next;
            }
        }
    }
    return facings;
}
