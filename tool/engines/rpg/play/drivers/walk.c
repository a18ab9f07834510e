/* Walking and talking. */
#include "engines/rpg/play/play.h"
#include "engines/rpg/play/route.h"
#include "engines/rpg/script/inspect.h"

#include <string.h>

/* A key that has not moved the hero in this many frames has met something. */
enum { STEP_PATIENCE = 8 };
enum { MOST_BUMPS = 200, MOST_SETBACKS = 8, MOST_PLANS = 20000 };

static const Buttons key_for[] = {BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP};
_Static_assert(COUNT_OF(key_for) == FACE_COUNT, "a key for each way");

typedef struct {
    Playtest *test;
    const char *name;
    PlaceId place;
    Goal goal;
    TiledPoint cell; /* the goal's, where that is not a place's own */
    Surroundings now;
    Route route;
    uint32_t bumps, setbacks;
} Walk;

static bool same_cell(Spot a, Spot b)
{
    return a.map == b.map && a.x == b.x && a.y == b.y;
}

static bool give_up(const Walk *walk, const char *why)
{
    Spot hero = rpg_hero(walk->test);
    return playtest_fail(walk->test, "expected to reach %s, but %s; the hero is at %s %u,%u", walk->name, why,
                         rpg_game(walk->test)->world->maps.items[hero.map].name, hero.x, hero.y);
}

/* Reads and fights until the hero is free again. */
static bool regain_control(Walk *walk)
{
    Playtest *test = walk->test;
    for (int battles = 0; rpg_read(test) && rpg_doing(test) == DOING_BATTLE; battles++) {
        if (battles == MOST_BUMPS) {
            return give_up(walk, rpg_script_at_fault(test));
        }
        rpg_fight(test);
    }
    return rpg_doing(test) == DOING_CONTROL ||
           rpg_expect(test, DOING_CONTROL, str_format(playtest_context(test), "to walk to %s", walk->name));
}

/* Looks at the world, and at where a goal who is an actor now stands. */
static bool look(Walk *walk)
{
    Surroundings *now = &walk->now;
    now->game = rpg_game(walk->test);
    playtest_read(walk->test, "game_state", &now->state, sizeof now->state);
    playtest_read(walk->test, "actors", now->actors, sizeof now->actors);
    now->actor_count = (uint8_t)playtest_global(walk->test, "actor_count", 1);
    if (walk->goal.is_actor && now->state.hero.map == walk->goal.map) {
        const Actor *actor = route_actor(now, walk->place);
        if (!actor) {
            return give_up(walk, "that actor is not there now");
        }
        walk->cell = (TiledPoint){actor->x, actor->y};
    }
    return !playtest_failed(walk->test);
}

/* Returns whether the hero has begun the step. */
static bool begin_step(Playtest *test, Spot from)
{
    for (int frame = 0; frame < STEP_PATIENCE && playtest_hold(test, key_for[from.facing], 1); frame++) {
        if (!same_cell(rpg_hero(test), from)) {
            return true;
        }
    }
    return false;
}

/* What the last step sets off is the playtest's to deal with, unless it is a random battle. */
static bool finish(Walk *walk)
{
    Playtest *test = walk->test;
    if (rpg_settle(test) && rpg_doing(test) == DOING_BATTLE && !rpg_in_script(test)) {
        return rpg_fight(test) && rpg_settle(test);
    }
    return !playtest_failed(test);
}

/* Follows the route until it ends, or the world may have changed. Returns whether it got to the end. */
static bool follow(Walk *walk)
{
    Playtest *test = walk->test;
    for (Route *route = &walk->route; route->count; route->count--) {
        Spot from = *VEC_LAST(route);
        if (!same_cell(rpg_hero(test), from)) {
            walk->setbacks++;
            return false;
        }
        if (!begin_step(test, from)) {
            walk->bumps++;
            return false;
        }
        walk->bumps = 0;
        if (route->count == 1 && !walk->goal.facing) {
            return finish(walk);
        }
        if (!regain_control(walk)) {
            return false;
        }
        Spot hero = rpg_hero(test);
        if (hero.map != from.map && route->count > 1 && same_cell(hero, route->items[route->count - 2])) {
            return false;
        }
    }
    return true;
}

/* Finds the way afresh from where the hero is. */
static bool plan(Walk *walk, uint32_t plans)
{
    if (!regain_control(walk) || !look(walk)) {
        return false;
    }
    if (walk->bumps > MOST_BUMPS || plans > MOST_PLANS) {
        return give_up(walk, "someone stays in the way");
    }
    if (walk->setbacks > MOST_SETBACKS) {
        return give_up(walk, "a script keeps turning the hero back");
    }
    return route_find(playtest_context(walk->test), &walk->now, &walk->goal, &walk->route) ||
           give_up(walk, "there is no way there");
}

static bool walk_to_goal(Walk *walk)
{
    for (uint32_t plans = 0; plan(walk, plans); plans++) {
        if (follow(walk)) {
            return true;
        }
    }
    return false;
}

static void aim_at_place(Walk *walk, Playtest *test, const PlayValue *name)
{
    *walk = (Walk){.test = test, .name = name->text};
    world_find_place(rpg_game(test), name->text, name->at, &walk->place);
    const WorldPlace *place = world_place(rpg_game(test)->world, walk->place);
    walk->goal.map = PLACE_MAP(walk->place);
    if (place) {
        walk->goal.cells = place->cells;
        walk->cell = place->foot;
    }
}

static bool walk_to_place(Playtest *test, const PlayStep *step)
{
    Walk walk;
    aim_at_place(&walk, test, &step->values[0]);
    const WorldPlace *place = world_place(rpg_game(test)->world, walk.place);
    walk.goal.afresh = place && (place->is_door || inspect_has_step(walk.place));
    return walk_to_goal(&walk);
}

static bool walk_to_cell(Playtest *test, const PlayStep *step)
{
    const PlayValue *cell = &step->values[0];
    Walk walk = {.test = test, .name = cell->text, .cell = {(uint16_t)cell->number, (uint16_t)cell->y}};
    if (!regain_control(&walk)) {
        return false;
    }
    walk.goal = (Goal){.map = rpg_hero(test).map, .cells = {&walk.cell, 1, 1}};
    const WorldMap *map = &rpg_game(test)->world->maps.items[walk.goal.map];
    if ((uint32_t)cell->number >= map->columns || (uint32_t)cell->y >= map->rows) {
        return give_up(
            &walk, str_format(playtest_context(test), "the map has %ux%u cells", map->columns, map->rows));
    }
    return walk_to_goal(&walk);
}

/* The hero is beside the goal. Returns false if it was an actor, who has walked off. */
static bool speak(Walk *walk)
{
    Playtest *test = walk->test;
    TiledPoint cell = walk->cell;
    uint8_t facing = route_last_turn(playtest_context(test), &walk->now, &walk->goal);
    for (int frame = 0; frame < STEP_PATIENCE && rpg_hero(test).facing != facing; frame++) {
        playtest_hold(test, key_for[facing], 1);
    }
    bool turned = walk->now.state.hero.facing != facing;
    if (turned || !look(walk)) {
        return false;
    }
    bool answered = false;
    for (int frame = 0; frame < 4; frame++) {
        playtest_hold(test, frame < 2 ? BUTTON_A : 0, 1);
        answered = answered || rpg_doing(test) != DOING_CONTROL;
    }
    playtest_read(test, "actors", walk->now.actors, sizeof walk->now.actors);
    const Actor *actor = walk->goal.is_actor ? route_actor(&walk->now, walk->place) : NULL;
    return answered || !actor || (actor->x == cell.x && actor->y == cell.y);
}

static bool talk(Playtest *test, const PlayStep *step)
{
    Walk walk;
    aim_at_place(&walk, test, &step->values[0]);
    walk.goal.facing = true;
    walk.goal.is_actor = world_place(rpg_game(test)->world, walk.place)->is_actor;
    if (walk.goal.is_actor) {
        walk.goal.cells = (TiledPoints){&walk.cell, 1, 1};
    }
    for (uint32_t plans = 0; plan(&walk, plans); plans++) {
        if (walk.route.count) {
            follow(&walk);
        } else if (speak(&walk)) {
            return rpg_settle(test);
        }
    }
    return false;
}

static void check_place(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    const RpgGame *game = cartridge->game;
    const PlayValue *name = &step->values[0];
    PlaceId place;
    if (world_find_place(game, name->text, name->at, &place) && step->command->run == talk &&
        !world_place(game->world, place)) {
        diag_error(cx, name->at, "'%s' is a whole map\nName a place on it, as in %s.sign.", name->text,
                   name->text);
    }
}

static const PlayCommand rows[] = {
    {"walk to", "X,Y", "Walks to a cell of this map.", walk_to_cell, NULL},
    {"walk to", "PLACE", "Walks there by the shortest way, through doors if need be.", walk_to_place,
     check_place},
    {"talk", "PLACE", "Walks up to it, faces it and presses A.", talk, check_place},
    {0},
};

const PlayDriver rpg_walk_driver = {.commands = rows};
