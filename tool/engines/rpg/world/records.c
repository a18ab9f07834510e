/* A map's places, zones and actors in ROM. */
#include "engines/rpg/database/database.h"
#include "engines/rpg/world/internal.h"

typedef VEC(PlaceSpan) Spans;

static Cell cell_of(TiledPoint point)
{
    return (Cell){point.x, point.y};
}

static Blob *pack_route(RpgGame *game, const WorldMap *map, TiledPoint goal)
{
    Context *scratch = context_scratch(game->cx);
    Blob *blob = map_pack_two_bits(scratch, game->pack, map->art, "routes", routes_find(scratch, map, goal));
    context_free(scratch);
    return blob;
}

static Blob *pack_places(RpgGame *game, const WorldMap *map)
{
    Blob *blob =
        pack_add(game->pack, "places", map->name, NULL, (map->places.count + 1) * sizeof(PlaceRecord));
    for (size_t i = 0; i <= map->places.count; i++) {
        const WorldPlace bare = {.foot = map->centre, .kept = NOT_KEPT, .routed = map->routed};
        const WorldPlace *place = i < map->places.count ? &map->places.items[i] : &bare;
        TiledPoint foot = place->foot;
        ((PlaceRecord *)pack_data(blob))[i] = (PlaceRecord){.foot = cell_of(foot), .kept = place->kept};
        if (place->routed) {
            pack_link(blob, i * sizeof(PlaceRecord) + offsetof(PlaceRecord, route),
                      pack_route(game, map, foot), 0);
        }
    }
    return blob;
}

static uint8_t zone_of(const RpgGame *game, PlaceId place)
{
    const RandomZones *zones = &game->database->random[PLACE_MAP(place)];
    VEC_EACH (zone, zones) {
        if (zone->place == place) {
            return (uint8_t)(zone - zones->items);
        }
    }
    return NO_ZONE;
}

static Blob *pack_zones(RpgGame *game, const WorldMap *map)
{
    const RandomZones *zones = &game->database->random[map - game->world->maps.items];
    Blob *blob = pack_add(game->pack, "places", map->name, NULL, zones->count * sizeof(ZoneRecord));
    for (size_t i = 0; i < zones->count; i++) {
        const RandomFights *zone = &zones->items[i];
        Bytes lots = {0};
        for (size_t pick = 0; pick < zone->encounters.count; pick++) {
            for (size_t left = zone->weights.items[pick]; left; left--) {
                bytes_u8(game->cx, &lots, zone->encounters.items[pick]);
            }
        }
        ((ZoneRecord *)pack_data(blob))[i] =
            (ZoneRecord){.every = zone->every, .lot_count = (uint8_t)lots.count};
        pack_link(blob, i * sizeof(ZoneRecord) + offsetof(ZoneRecord, lots),
                  pack_share(game->pack, "places", map->name, lots.items, lots.count), 0);
    }
    return blob;
}

/* Lengthens the span by the one-cell span `next`, if that goes on from it. */
static bool extend(PlaceSpan *span, const PlaceSpan *next)
{
    if (span->place != next->place || span->x + span->length != next->x || span->to.y != next->to.y) {
        return false;
    }
    bool slides = span->length == 1 ? next->to.x != span->to.x : span->flags & SPAN_SLIDES;
    if (next->to.x != span->to.x + (slides ? span->length : 0)) {
        return false;
    }
    span->flags |= slides ? SPAN_SLIDES : 0;
    span->length++;
    return true;
}

static void add_spans(Context *cx, const RpgGame *game, PlaceId id, Spans *rows, uint8_t *depths)
{
    const World *world = game->world;
    uint8_t zone = zone_of(game, id);
    const WorldMap *map = &world->maps.items[PLACE_MAP(id)];
    const WorldPlace *place = world_place(world, id);
    bool too_deep = false;
    VEC_EACH (cell, &place->cells) {
        PlaceSpan span = {.x = cell->x,
                          .length = 1,
                          .place = PLACE_INDEX(id),
                          .flags = place->is_actor ? SPAN_ACTOR : 0,
                          .zone = zone};
        if (place->is_door) {
            span.flags |= SPAN_DOOR;
            span.to_map = PLACE_MAP(place->to);
            span.to = cell_of(world_door_landing(world, id, *cell));
        }
        Spans *row = &rows[cell->y];
        if (row->count == 0 || !extend(VEC_LAST(row), &span)) {
            VEC_PUSH(cx, row, span);
        }
        if (depths[cell->y * map->columns + cell->x]++ == MOST_PLACES_ON_CELL && !too_deep) {
            diag_error(cx, place->at, "more than %u places cover the cell %u, %u", MOST_PLACES_ON_CELL,
                       cell->x, cell->y);
            too_deep = true;
        }
    }
}

static Blob *pack_spans(RpgGame *game, const WorldMap *map)
{
    Context *scratch = context_scratch(game->cx);
    Spans *rows = NEW_ARRAY(scratch, Spans, map->rows);
    uint8_t *depths = NEW_ARRAY(scratch, uint8_t, (size_t)map->columns * map->rows);
    for (size_t i = 0; i < map->places.count; i++) {
        add_spans(scratch, game, PLACE_ID(map - game->world->maps.items, i), rows, depths);
    }
    Blob *blob = pack_add(game->pack, "places", map->name, NULL, map->rows * sizeof(Far));
    PlaceSpan last = {.length = UINT16_MAX,
                      .place = WHOLE_MAP,
                      .zone = zone_of(game, PLACE_ID(map - game->world->maps.items, WHOLE_MAP))};
    for (size_t y = 0; y < map->rows; y++) {
        VEC_PUSH(scratch, &rows[y], last);
        size_t size = rows[y].count * sizeof(PlaceSpan);
        if (size > BANK_SIZE) {
            diag_error(scratch, map->at, "the places of '%s' are in more than %zu pieces on row %zu",
                       map->name, BANK_SIZE / sizeof(PlaceSpan) - 1, y);
        }
        pack_link(blob, y * sizeof(Far), pack_share(game->pack, "places", map->name, rows[y].items, size), 0);
    }
    context_free(scratch);
    return blob;
}

/* A closed path goes round, and any other there and back. */
static Blob *pack_waypoints(RpgGame *game, const WorldMap *map, const TiledPoints *path, uint8_t *count)
{
    VEC(Cell) cells = {0};
    bool closed = tiled_point_order(&path->items[0], VEC_LAST(path)) == 0;
    for (size_t i = 0; i < (path->count - 1) * (closed ? 1 : 2); i++) {
        const TiledPoint *corner = &path->items[i < path->count ? i : 2 * (path->count - 1) - i];
        if (cells.count == 0 || VEC_LAST(&cells)->x != corner->x || VEC_LAST(&cells)->y != corner->y) {
            VEC_PUSH(game->cx, &cells, cell_of(*corner));
        }
    }
    *count = (uint8_t)cells.count;
    return pack_share(game->pack, "places", map->name, cells.items, cells.count * sizeof(Cell));
}

static Blob *pack_actors(RpgGame *game, const WorldMap *map, uint8_t *count)
{
    size_t total = 0;
    VEC_EACH (place, &map->places) {
        total += place->is_actor;
    }
    Blob *blob = pack_add(game->pack, "places", map->name, NULL, total * sizeof(ActorRecord));
    VEC_EACH (place, &map->places) {
        if (!place->is_actor) {
            continue;
        }
        ActorRecord *record = &((ActorRecord *)pack_data(blob))[*count];
        *record = (ActorRecord){
            .home = cell_of(place->foot),
            .kept = place->kept,
            .place = (uint8_t)(place - map->places.items),
            .facing = place->facing,
            .moves = place->moves,
            .role = place->role,
            .conditional = place->condition != NULL,
        };
        if (place->moves == MOVES_PATROL && place->path.count > 1) {
            pack_link(blob, *count * sizeof *record + offsetof(ActorRecord, waypoints),
                      pack_waypoints(game, map, &place->path, &record->waypoint_count), 0);
            record->moves = record->waypoint_count > 1 ? MOVES_PATROL : MOVES_STILL;
        }
        ++*count;
    }
    return blob;
}

void records_pack(RpgGame *game, const WorldMap *map, Blob *maps, size_t at)
{
    MapRecord *record = (MapRecord *)((uint8_t *)pack_data(maps) + at);
    record->first_site = map->first_site;
    record->torch = (uint8_t)yaml_integer(yaml_get(map->settings, "torch"), 0);
    record->place_count = (uint8_t)map->places.count;
    pack_link(maps, at + offsetof(MapRecord, zones), pack_zones(game, map), 0);
    pack_link(maps, at + offsetof(MapRecord, places), pack_places(game, map), 0);
    pack_link(maps, at + offsetof(MapRecord, span_rows), pack_spans(game, map), 0);
    pack_link(maps, at + offsetof(MapRecord, actors), pack_actors(game, map, &record->actor_count), 0);
}
