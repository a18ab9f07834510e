/* The looks that `tile` statements give to places. */
#include "engines/rpg/world/internal.h"

enum { MOST_CHANGES = 16000 };

static WorldPlace *changing_place(RpgGame *game, PlaceId id, Location at)
{
    WorldPlace *place = world_place(game->world, id);
    if (!place && !game->world->maps.items[PLACE_MAP(id)].broken) {
        diag_error(game->cx, at, "'tile' takes places, and '%s' is a whole map",
                   world_place_name(game->cx, game->world, id));
    }
    return place;
}

/* Gives the change with this name, and returns true if it is new: then its look is still to be filled in. */
static bool find_change(RpgGame *game, PlaceId id, const char *name, Location at, uint16_t *number)
{
    World *world = game->world;
    WorldPlace *place = world_place(world, id);
    VEC_EACH (known, &place->changes) {
        if (str_equal(world->changes.items[*known].name, name)) {
            *number = *known;
            return false;
        }
    }
    *number = 0;
    if (place->changes.count == UINT8_MAX || world->changes.count == MOST_CHANGES) {
        diag_error(game->cx, at,
                   "there are too many changes of tiles\nA place has up to %u looks, and a game %u.",
                   UINT8_MAX, MOST_CHANGES);
        return false;
    }
    if (place->changes.count == 0 && world->changing++ == MOST_CHANGING) {
        diag_error(game->cx, at, "the tiles of more than %u places change", MOST_CHANGING);
    }
    *number = (uint16_t)world->changes.count;
    VEC_PUSH(game->cx, &place->changes, *number);
    MapLook look = map_look_new(game->cx, world->maps.items[PLACE_MAP(id)].art, place->cells.count);
    VEC_PUSH(game->cx, &world->changes,
             (WorldChange){id, (uint8_t)place->changes.count, name, look.kinds, look.motifs});
    return true;
}

static MapLook look_of(const WorldChange *change)
{
    return (MapLook){change->motifs, change->flags};
}

/* A model that is smaller than the place is repeated. */
static TiledPoint model_cell(const WorldPlace *place, const WorldPlace *model, size_t index)
{
    if (model->cells.count == place->cells.count) {
        return model->cells.items[index];
    }
    TiledPoint first = model->cells.items[0], last = *VEC_LAST(&model->cells),
               cell = place->cells.items[index];
    int32_t width = MAX(last.x - first.x, 0) + 1, height = last.y - first.y + 1;
    int32_t across = (cell.x - place->cells.items[0].x) % width,
            down = (cell.y - place->cells.items[0].y) % height;
    TiledPoint chosen = {(uint16_t)(first.x + (across + width) % width), (uint16_t)(first.y + down)};
    return world_place_covers(model, chosen) ? chosen : model->foot;
}

uint16_t world_change_like(RpgGame *game, PlaceId id, PlaceId like, Location at)
{
    World *world = game->world;
    const WorldPlace *place = changing_place(game, id, at), *model = changing_place(game, like, at);
    if (!place || !model) {
        return 0;
    }
    MapArt *art = world->maps.items[PLACE_MAP(id)].art, *from = world->maps.items[PLACE_MAP(like)].art;
    if (art->cell != from->cell) {
        diag_error(game->cx, at, "the cells of '%s' are %u pixels, and those of '%s' are %u", art->name,
                   art->cell, from->name, from->cell);
        return 0;
    }
    uint16_t number;
    if (find_change(game, id, str_format(game->cx, "like %s", world_place_name(game->cx, world, like)), at,
                    &number)) {
        MapLook look = look_of(&world->changes.items[number]);
        for (size_t i = 0; i < place->cells.count; i++) {
            map_look_copy(game->cx, art, &look, i, from, model_cell(place, model, i));
        }
    }
    return number;
}

uint16_t world_change_named(RpgGame *game, PlaceId id, const char *tile, Location at)
{
    Context *cx = game->cx;
    const WorldPlace *place = changing_place(game, id, at);
    if (!place) {
        return 0;
    }
    WorldMap *map = &game->world->maps.items[PLACE_MAP(id)];
    const YamlNode *tiles = yaml_get(map->settings, "tiles"), *node = yaml_get(tiles, tile);
    if (!node) {
        Strings known = {0};
        YAML_EACH (entry, tiles) {
            VEC_PUSH(cx, &known, entry->key);
        }
        diag_error(cx, at, "the map '%s' has no tile called '%s'\n%s", map->name, tile,
                   known.count ? names_suggest(cx, known.items, known.count, tile)
                               : str_format(cx, "Add 'tiles: { %s: NUMBER }' to it in game.yaml.", tile));
        return 0;
    }
    uint16_t number;
    if (find_change(game, id, tile, at, &number)) {
        MapLook look = look_of(&game->world->changes.items[number]);
        Context *scratch = context_scratch(cx);
        Image picture;
        uint8_t flags;
        for (size_t i = 0; i < place->cells.count && map_source_tile(scratch, map->source, node,
                                                                     place->cells.items[i], &picture, &flags);
             i++) {
            map_look_paint(cx, map->art, &look, i, &picture, flags);
        }
        context_free(scratch);
    }
    return number;
}

uint16_t world_change_reset(RpgGame *game, PlaceId id, Location at)
{
    WorldPlace *place = changing_place(game, id, at);
    if (place && !place->reset) {
        VEC_PUSH(game->cx, &game->world->changes, (WorldChange){.place = id, .name = "reset"});
        place->reset = (uint16_t)game->world->changes.count;
    }
    return place ? place->reset - 1 : 0;
}

/* Where changed places overlap, the smaller lies on top. */
static void add_sites(Context *cx, World *world, WorldMap *map)
{
    VEC(WorldPlace *) places = {0};
    VEC_EACH (place, &map->places) {
        if (place->changes.count) {
            VEC_PUSH(cx, &places, place);
        }
    }
    VEC_SORT_LARGEST_FIRST(cx, &places, place, (*place)->cells.count);
    map->first_site = (uint16_t)world->sites.count;
    VEC_EACH (place, &places) {
        ArtSite site = {.cells = (*place)->cells};
        VEC_EACH (number, &(*place)->changes) {
            VEC_PUSH(cx, &site.looks, look_of(&world->changes.items[*number]));
        }
        VEC_PUSH(cx, &map->art->sites, site);
        (*place)->site = (uint16_t)world->sites.count;
        VEC_PUSH(cx, &world->sites, PLACE_ID(map - world->maps.items, *place - map->places.items));
    }
}

Blob *changes_pack(RpgGame *game)
{
    World *world = game->world;
    /* By name, as world_number_actors goes. */
    Strings maps = names_sorted(game->cx, &world->map_names);
    VEC_EACH (name, &maps) {
        add_sites(game->cx, world, &world->maps.items[names_find(&world->map_names, *name)]);
    }
    VEC(ChangeRecord) records = {0};
    VEC_EACH (change, &world->changes) {
        VEC_PUSH(
            game->cx, &records,
            (ChangeRecord){world_place(world, change->place)->site, PLACE_MAP(change->place), change->look});
    }
    return pack_share(game->pack, "changed tiles", "list", records.items,
                      records.count * sizeof(ChangeRecord));
}
