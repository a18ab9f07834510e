#include "engines/rpg/check/terrain.h"

enum { MOST_SINGLE_CELLS = 30000 };

typedef struct {
    uint32_t sort;       /* cells of one sort that touch make a zone; 0 for plain ones */
    uint32_t zone;       /* plus one */
    bool alone;          /* a zone by itself */
    bool opens;          /* a script may make it free */
    uint32_t first_talk; /* plus one */
} Plot;

typedef struct {
    uint8_t place;
    uint32_t next; /* at the same cell, plus one */
} Talk;

typedef struct Ground {
    uint8_t number;
    const WorldMap *map;
    Plot *cells;
    bool each_cell; /* is a zone */
    VEC(Talk) talks;
    Records sorts, links;
} Ground;

static size_t index_of(const Ground *ground, TiledPoint point)
{
    return (size_t)point.y * ground->map->columns + point.x;
}

static Plot *cell_at(const Ground *ground, TiledPoint point)
{
    return &ground->cells[index_of(ground, point)];
}

static void tell_apart(Context *cx, Ground *ground, TiledPoint point, uint32_t feature)
{
    Plot *cell = cell_at(ground, point);
    cell->sort = 1 + records_add(cx, &ground->sorts, (const uint32_t[]){cell->sort, feature});
}

static void set_place_apart(Terrain *terrain, PlaceId id, bool each_cell)
{
    const WorldPlace *place = world_place(terrain->facts->game->world, id);
    Ground *ground = &terrain->grounds[PLACE_MAP(id)];
    for (size_t i = 0; place && i < place->cells.count; i++) {
        tell_apart(terrain->cx, ground, place->cells.items[i], PLACE_INDEX(id));
        cell_at(ground, place->cells.items[i])->alone |= each_cell;
    }
}

static void add_talk(Context *cx, Ground *ground, TiledPoint point, uint8_t place)
{
    Plot *cell = cell_at(ground, point);
    VEC_PUSH(cx, &ground->talks, (Talk){place, cell->first_talk});
    cell->first_talk = (uint32_t)ground->talks.count;
}

/* Where an actor may be found, and whether they stay there. */
static TiledPoints posts_of(const Facts *facts, PlaceId id, const WorldPlace *place)
{
    int32_t mover = facts_mover(facts, id);
    if (mover != NOT_FOUND) {
        return facts->movers.items[mover].cells;
    }
    return place->path.count ? place->path : (TiledPoints){(TiledPoint *)&place->foot, 1, 1};
}

static bool is_fixture(const Facts *facts, PlaceId id, const WorldPlace *place)
{
    return place->moves == MOVES_STILL && !place->condition && place->kept == NOT_KEPT &&
           facts_mover(facts, id) == NOT_FOUND;
}

static bool has_handler(TriggerKind kind, PlaceId place)
{
    Far entry;
    return script_find((uint8_t)kind, place, &entry);
}

static bool changes_solidity(const Facts *facts, const WorldPlace *place)
{
    return place->changes.count && facts->all.items[fact_number(facts, FACT_LOOK, place->site)].read;
}

static void mark_place(Terrain *terrain, Ground *ground, uint8_t index)
{
    const Facts *facts = terrain->facts;
    const WorldPlace *place = &ground->map->places.items[index];
    PlaceId id = PLACE_ID(ground->number, index);
    if (place->is_actor) {
        TiledPoints posts = posts_of(facts, id, place);
        VEC_EACH (post, &posts) {
            add_talk(terrain->cx, ground, *post, index);
            cell_at(ground, *post)->alone |= place->moves == MOVES_STILL;
        }
    } else if (has_handler(TRIGGER_TALK, id)) {
        VEC_EACH (point, &place->cells) {
            add_talk(terrain->cx, ground, *point, index);
        }
    }
    if (place->is_door) {
        set_place_apart(terrain, id, true);
    }
    for (size_t i = 0; changes_solidity(facts, place) && i < place->cells.count; i++) {
        cell_at(ground, place->cells.items[i])->opens = true;
        VEC_EACH (change, &place->changes) {
            bool solid = CELL_IS_SOLID(facts->game->world->changes.items[*change].flags[i]);
            tell_apart(terrain->cx, ground, place->cells.items[i], MOST_PLACES + 2U * *change + solid);
        }
    }
}

/* The place that a handler's condition begins by asking for, or NOT_FOUND if it may run elsewhere. */
static int32_t confined_to(const Scripts *scripts, const Routine *routine)
{
    const Instruction *first = &scripts->code.items[routine->first];
    if (routine->body - routine->first < 3 || first[1].op != OP_at ||
        (first[2].op != OP_UNLESS && first[2].op != OP_AND)) {
        return NOT_FOUND;
    }
    return first[2].op == OP_AND && scripts->code.items[first[2].operand].op != OP_UNLESS ? NOT_FOUND
                                                                                          : first->operand;
}

/* Where a step can change anything, or using an item moves the hero on, each cell is a zone. */
static void mark_scripted_places(Terrain *terrain)
{
    const RpgGame *game = terrain->facts->game;
    VEC_EACH (routine, &game->scripts->routines) {
        const Trigger *trigger = routine_trigger(game->scripts, routine);
        if (!trigger || (trigger->kind == TRIGGER_USE
                             ? !routine_walks_hero(game->scripts, routine)
                             : trigger->kind != TRIGGER_STEP && trigger->kind != TRIGGER_ANY_STEP)) {
            continue;
        }
        bool matters = facts_routine_matters(terrain->facts, routine);
        int32_t place = trigger->kind == TRIGGER_STEP ? trigger->id : confined_to(game->scripts, routine);
        terrain->any_step |= trigger->kind == TRIGGER_ANY_STEP;
        if (place != NOT_FOUND && PLACE_INDEX(place) != WHOLE_MAP) {
            set_place_apart(terrain, (PlaceId)place, matters);
            continue;
        }
        for (size_t map = 0; map < game->world->maps.count; map++) {
            terrain->grounds[map].each_cell |= matters && (place == NOT_FOUND || PLACE_MAP(place) == map);
        }
    }
    VEC_EACH (now, &game->scripts->code) {
        if (now->op == OP_at) {
            set_place_apart(terrain, (PlaceId)operand_start(now, 0)->operand, false);
        }
    }
    for (size_t i = 0; i < game->world->maps.count; i++) {
        VEC_EACH (wilds, &game->database->random[i]) {
            set_place_apart(terrain, wilds->place, false);
        }
    }
}

static bool is_solid(const Ground *ground, TiledPoint point)
{
    return CELL_IS_SOLID(ground->map->flags[index_of(ground, point)]);
}

static Zone *add_zone(Terrain *terrain, Ground *ground, TiledPoint home)
{
    Zone *zone = NEW(terrain->cx, Zone);
    *zone = (Zone){.home = {ground->number, (uint16_t)home.x, (uint16_t)home.y, 0},
                   .size = 1,
                   .sort = ground->each_cell ? 1 + cell_at(ground, home)->sort : 0,
                   .solid = is_solid(ground, home)};
    VEC_PUSH(terrain->cx, &terrain->zones, zone);
    cell_at(ground, home)->zone = (uint32_t)terrain->zones.count;
    return zone;
}

static void flood(Terrain *terrain, Ground *ground, TiledPoint home, TiledPoints *waiting)
{
    Zone *zone = add_zone(terrain, ground, home);
    const Plot *first = cell_at(ground, home);
    waiting->count = 0;
    VEC_PUSH(terrain->cx, waiting, home);
    while (waiting->count && !first->alone) {
        TiledPoint point = waiting->items[--waiting->count];
        TiledPoint next;
        for (uint8_t way = 0; way < FACE_COUNT; way++) {
            Plot *cell = world_neighbour(ground->map, point, way, &next) ? cell_at(ground, next) : NULL;
            if (cell && !cell->zone && !cell->alone && cell->sort == first->sort &&
                is_solid(ground, next) == zone->solid) {
                cell->zone = first->zone;
                zone->second = zone->size++ == 1 ? next : zone->second;
                VEC_PUSH(terrain->cx, waiting, next);
            }
        }
    }
}

static Zone *zone_at(const Terrain *terrain, const Ground *ground, TiledPoint point)
{
    uint32_t zone = cell_at(ground, point)->zone;
    return zone ? terrain->zones.items[zone - 1] : NULL;
}

static void describe_zones(Terrain *terrain, const Ground *ground, uint8_t index)
{
    const Facts *facts = terrain->facts;
    const WorldPlace *place = &ground->map->places.items[index];
    PlaceId id = PLACE_ID(ground->number, index);
    bool steps = has_handler(TRIGGER_STEP, id);
    for (uint32_t i = 0; i < place->cells.count; i++) {
        Zone *zone = zone_at(terrain, ground, place->cells.items[i]);
        if (!zone || !same_point(place->cells.items[i], (TiledPoint){zone->home.x, zone->home.y})) {
            continue;
        }
        if (steps) {
            bytes_u8(terrain->cx, &zone->steps, index);
        }
        if (changes_solidity(facts, place)) {
            VEC_PUSH(terrain->cx, &zone->covers, (Cover){index, i});
        }
    }
    TiledPoints posts =
        place->is_actor && place->moves == MOVES_STILL ? posts_of(facts, id, place) : (TiledPoints){0};
    VEC_EACH (post, &posts) {
        Zone *zone = zone_at(terrain, ground, *post);
        if (zone && is_fixture(facts, id, place)) {
            zone->solid = true;
            zone->covers.count = 0;
        } else if (zone) {
            bytes_u8(terrain->cx, &zone->actors, index);
        }
    }
}

/* Of the links that do the same from one zone, the first is kept. `sameness` says which those are. */
static void add_link(Terrain *terrain, Ground *ground, Link link, uint32_t sameness)
{
    uint32_t before = ground->links.count;
    bool exact = link.talks && terrain->facts->player_walks;
    const uint32_t key[] = {cell_at(ground, link.from)->zone, link.talks ? link.place : MOST_PLACES, sameness,
                            exact ? (uint32_t)index_of(ground, link.from) : 0};
    if (records_add(terrain->cx, &ground->links, key) == before) {
        VEC_PUSH(terrain->cx, &zone_at(terrain, ground, link.from)->links, link);
    }
}

static void add_talks(Terrain *terrain, Ground *ground, TiledPoint from, TiledPoint to)
{
    for (uint32_t talk = cell_at(ground, to)->first_talk; talk; talk = ground->talks.items[talk - 1].next) {
        uint8_t place = ground->talks.items[talk - 1].place;
        bool moves = facts_mover(terrain->facts, PLACE_ID(ground->number, place)) != NOT_FOUND;
        add_link(terrain, ground, (Link){from, to, true, place}, moves ? (uint32_t)index_of(ground, to) : 0);
    }
}

static void link_cell(Terrain *terrain, Ground *ground, TiledPoint from)
{
    const Zone *own = zone_at(terrain, ground, from);
    TiledPoint to;
    for (uint8_t way = 0; own && way < FACE_COUNT; way++) {
        if (!world_neighbour(ground->map, from, way, &to)) {
            continue;
        }
        const Zone *other = zone_at(terrain, ground, to);
        if (other && (!other->solid || other->covers.count) &&
            (other != own || own->steps.count || terrain->any_step)) {
            add_link(terrain, ground, (Link){.from = from, .to = to}, cell_at(ground, to)->zone);
        }
        add_talks(terrain, ground, from, to);
        if (ground->map->flags[index_of(ground, to)] == CELL_COUNTER &&
            world_neighbour(ground->map, to, way, &to)) {
            add_talks(terrain, ground, from, to);
        }
    }
}

static Bytes fights_at(const RpgGame *game, uint8_t map, TiledPoint cell)
{
    VEC_EACH (wilds, &game->database->random[map]) {
        const WorldPlace *place = world_place(game->world, wilds->place);
        if (!place || world_place_covers(place, cell)) {
            return wilds->encounters;
        }
    }
    return (Bytes){0};
}

static void cut_ground(Terrain *terrain, Ground *ground)
{
    const WorldMap *map = ground->map;
    TiledPoints waiting = {0};
    size_t count = (size_t)map->columns * map->rows;
    for (size_t i = 0; i < count; i++) {
        TiledPoint point = {(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)};
        Plot *cell = &ground->cells[i];
        cell->alone |= ground->each_cell;
        if (!cell->zone && (cell->opens || !is_solid(ground, point))) {
            flood(terrain, ground, point, &waiting);
            (*VEC_LAST(&terrain->zones))->fights = fights_at(terrain->facts->game, ground->number, point);
        }
    }
    for (size_t i = 0; i < map->places.count; i++) {
        describe_zones(terrain, ground, (uint8_t)i);
    }
    for (size_t i = 0; i < count; i++) {
        link_cell(terrain, ground, (TiledPoint){(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)});
    }
}

static void list_items(Terrain *terrain)
{
    const Database *database = terrain->facts->game->database;
    for (uint8_t i = 0; i < database_count(database, SECTION_ITEMS); i++) {
        const Fact *fact = &terrain->facts->all.items[fact_number(terrain->facts, FACT_ITEM, i)];
        if (has_handler(TRIGGER_USE, i)) {
            bytes_u8(terrain->cx, &terrain->usable, i);
        }
        if (fact->followed && database->items[i].type != ITEM_QUEST) {
            bytes_u8(terrain->cx, &terrain->droppable, i);
        }
    }
}

Terrain *terrain_new(Context *cx, const Facts *facts)
{
    const World *world = facts->game->world;
    Terrain *terrain = NEW(cx, Terrain);
    *terrain = (Terrain){.cx = cx, .facts = facts, .grounds = NEW_ARRAY(cx, Ground, world->maps.count)};
    size_t free_cells = 0;
    for (size_t i = 0; i < world->maps.count; i++) {
        const WorldMap *map = &world->maps.items[i];
        size_t count = (size_t)map->columns * map->rows;
        terrain->grounds[i] = (Ground){.number = (uint8_t)i,
                                       .map = map,
                                       .cells = NEW_ARRAY(cx, Plot, count),
                                       .sorts.size = 2 * sizeof(uint32_t),
                                       .links.size = 4 * sizeof(uint32_t)};
        for (size_t j = 0; j < map->places.count; j++) {
            mark_place(terrain, &terrain->grounds[i], (uint8_t)j);
        }
    }
    list_items(terrain);
    mark_scripted_places(terrain);
    for (size_t i = 0; i < world->maps.count; i++) {
        const WorldMap *map = &world->maps.items[i];
        for (size_t j = 0; terrain->grounds[i].each_cell && j < (size_t)map->columns * map->rows; j++) {
            free_cells += !CELL_IS_SOLID(map->flags[j]);
        }
    }
    terrain->blurred = free_cells > MOST_SINGLE_CELLS;
    for (size_t i = 0; i < world->maps.count; i++) {
        terrain->grounds[i].each_cell &= !terrain->blurred;
        cut_ground(terrain, &terrain->grounds[i]);
    }
    return terrain;
}

int32_t terrain_find_zone(const Terrain *terrain, uint8_t map, TiledPoint cell)
{
    return (int32_t)cell_at(&terrain->grounds[map], cell)->zone - 1;
}

uint32_t terrain_zone(Terrain *terrain, uint8_t map, TiledPoint cell)
{
    Ground *ground = &terrain->grounds[map];
    if (!cell_at(ground, cell)->zone) {
        add_zone(terrain, ground, cell);
        link_cell(terrain, ground, cell);
    }
    return cell_at(ground, cell)->zone - 1;
}

const Zone *terrain_zone_of(Terrain *terrain, Spot spot)
{
    uint32_t number = terrain_zone(terrain, spot.map, (TiledPoint){spot.x, spot.y});
    return terrain->zones.items[number];
}
