#include "engines/rpg/play/route.h"

#include "engines/rpg/script/inspect.h"

/* Marks on a cell, above its CELL kind. */
enum { KIND = 0x03, BLOCKED = 0x04, AVOIDED = 0x08, DOOR = 0x10, WANTED = 0x20, REACHED = 0x40 };
enum { DETOUR_WORTH = 100000 };

typedef struct {
    Spot spot;      /* facing the way that it was entered */
    int32_t parent; /* in `done`, or NOT_FOUND */
    uint64_t cost;
    bool arrives;
} Visit;

typedef struct {
    VEC(Visit) visits;
    size_t next;
} Queue;

typedef struct {
    Context *cx;
    const Surroundings *now;
    const World *world;
    const Goal *goal;
    uint8_t *marks[MOST_MAPS]; /* made at need */
    /* Steps have one of two costs, so two queues stay in order with no heap. */
    Queue plain, dear;
    VEC(Visit) done;
} Search;

const Actor *route_actor(const Surroundings *now, PlaceId place)
{
    for (size_t i = 1; i < now->actor_count && PLACE_MAP(place) == now->state.hero.map; i++) {
        if (now->actors[i].place == PLACE_INDEX(place) && now->actors[i].flags & ACTOR_PRESENT) {
            return &now->actors[i];
        }
    }
    return NULL;
}

static void mark_place(const Search *search, const WorldMap *map, PlaceId id, uint8_t *marks)
{
    const Surroundings *now = search->now;
    const WorldPlace *place = &map->places.items[PLACE_INDEX(id)];
    uint8_t look = place->changes.count ? now->state.looks[place->site] : 0;
    const uint8_t *kinds = look ? search->world->changes.items[place->changes.items[look - 1]].flags : NULL;
    uint8_t mark = (place->is_door ? DOOR : 0) | (inspect_has_step(id) ? AVOIDED : 0);
    for (size_t i = 0; i < place->cells.count; i++) {
        uint8_t *cell = &marks[place->cells.items[i].y * map->columns + place->cells.items[i].x];
        *cell = (uint8_t)((kinds ? (*cell & ~KIND) | kinds[i] : *cell) | mark);
    }
    const Actor *actor = route_actor(now, id);
    if (actor) {
        marks[actor->y * map->columns + actor->x] |= actor->moves == MOVES_STILL ? BLOCKED : AVOIDED;
    } else if (place->is_actor && PLACE_MAP(id) != now->state.hero.map) {
        marks[place->foot.y * map->columns + place->foot.x] |= AVOIDED;
    }
}

static uint8_t *marks_at(Search *search, uint8_t number, TiledPoint cell)
{
    const WorldMap *map = &search->world->maps.items[number];
    if (!search->marks[number]) {
        uint8_t *marks = search->marks[number] = mem_copy(search->cx, map->flags, map->columns * map->rows);
        for (size_t i = 0; i < map->places.count; i++) {
            mark_place(search, map, PLACE_ID(number, i), marks);
        }
        VEC_EACH (wanted, &search->goal->cells) {
            if (number == search->goal->map) {
                marks[wanted->y * map->columns + wanted->x] |= WANTED;
            }
        }
    }
    return &search->marks[number][cell.y * map->columns + cell.x];
}

static bool is_blocked(uint8_t marks)
{
    return CELL_IS_SOLID(marks & KIND) || marks & BLOCKED;
}

/* The way to face to speak to the goal, or FACE_COUNT. To turn towards a free cell is to walk into it. */
static uint8_t way_to_face(Search *search, Spot spot)
{
    const WorldMap *map = &search->world->maps.items[spot.map];
    for (uint8_t turn = 0; turn < FACE_COUNT; turn++) {
        uint8_t facing = (spot.facing + turn) % FACE_COUNT;
        TiledPoint ahead;
        if (!world_neighbour(map, (TiledPoint){spot.x, spot.y}, facing, &ahead)) {
            continue;
        }
        uint8_t marks = *marks_at(search, spot.map, ahead);
        bool across = (marks & KIND) == CELL_COUNTER && world_neighbour(map, ahead, facing, &ahead) &&
                      *marks_at(search, spot.map, ahead) & WANTED;
        if (across || (marks & WANTED && (turn == 0 || is_blocked(marks) || search->goal->is_actor))) {
            return facing;
        }
    }
    return FACE_COUNT;
}

static bool is_goal(Search *search, Spot spot)
{
    const Goal *goal = search->goal;
    if (spot.map != goal->map || !goal->cells.count) {
        return spot.map == goal->map;
    }
    return goal->facing ? way_to_face(search, spot) != FACE_COUNT
                        : *marks_at(search, spot.map, (TiledPoint){spot.x, spot.y}) & WANTED;
}

static void try_step(Search *search, int32_t parent, uint8_t facing)
{
    const Visit *from = &search->done.items[parent];
    const Goal *goal = search->goal;
    const WorldMap *map = &search->world->maps.items[from->spot.map];
    TiledPoint cell;
    if (!world_neighbour(map, (TiledPoint){from->spot.x, from->spot.y}, facing, &cell)) {
        return;
    }
    uint8_t marks = *marks_at(search, from->spot.map, cell);
    if (is_blocked(marks) || (marks & WANTED && goal->is_actor)) {
        return;
    }
    bool stands_on_goal = marks & WANTED && !goal->facing;
    bool dear = marks & AVOIDED && !stands_on_goal;
    Visit visit = {
        {from->spot.map, cell.x, cell.y, facing}, parent, from->cost + (dear ? DETOUR_WORTH : 1), false};
    if (marks & DOOR && !stands_on_goal) {
        PlaceId door = PLACE_ID(from->spot.map, world_door_at(map, cell));
        cell = world_door_landing(search->world, door, cell);
        visit.spot = (Spot){PLACE_MAP(world_place(search->world, door)->to), cell.x, cell.y, facing};
    }
    /* A door that only lands on the goal has not set it off. */
    visit.arrives = is_goal(search, visit.spot) && (stands_on_goal || !goal->afresh);
    if (visit.arrives || !(*marks_at(search, visit.spot.map, cell) & REACHED)) {
        VEC_PUSH(search->cx, &(dear ? &search->dear : &search->plain)->visits, visit);
    }
}

static const Visit *take_cheapest(Search *search)
{
    Queue *plain = &search->plain;
    Queue *dear = &search->dear;
    bool has_dear = dear->next < dear->visits.count;
    if (plain->next < plain->visits.count &&
        (!has_dear || plain->visits.items[plain->next].cost <= dear->visits.items[dear->next].cost)) {
        return &plain->visits.items[plain->next++];
    }
    return has_dear ? &dear->visits.items[dear->next++] : NULL;
}

static void trace_back(Context *cx, const Search *search, const Visit *end, Route *route)
{
    route->count = 0;
    for (const Visit *visit = end; visit->parent != NOT_FOUND; visit = &search->done.items[visit->parent]) {
        Spot from = search->done.items[visit->parent].spot;
        from.facing = visit->spot.facing;
        VEC_PUSH(cx, route, from);
    }
}

bool route_find(Context *cx, const Surroundings *now, const Goal *goal, Route *route)
{
    Search search = {.cx = context_scratch(cx), .now = now, .world = now->game->world, .goal = goal};
    Visit start = {now->state.hero, NOT_FOUND, 0, !goal->afresh && is_goal(&search, now->state.hero)};
    const Visit *visit = &start;
    for (; visit && !visit->arrives; visit = take_cheapest(&search)) {
        uint8_t *marks = marks_at(&search, visit->spot.map, (TiledPoint){visit->spot.x, visit->spot.y});
        if (!(*marks & REACHED)) {
            *marks |= REACHED;
            VEC_PUSH(search.cx, &search.done, *visit);
            for (uint8_t facing = 0; facing < FACE_COUNT; facing++) {
                try_step(&search, (int32_t)search.done.count - 1, facing);
            }
        }
    }
    bool found = visit != NULL;
    if (found) {
        trace_back(cx, &search, visit, route);
    }
    context_free(search.cx);
    return found;
}

uint8_t route_last_turn(Context *cx, const Surroundings *now, const Goal *goal)
{
    Search search = {.cx = context_scratch(cx), .now = now, .world = now->game->world, .goal = goal};
    uint8_t facing = way_to_face(&search, now->state.hero);
    context_free(search.cx);
    return facing;
}
