/* Steps, and what makes actors take them. A step goes eight pixels at a time, each with its own frame. */
#include "gb/lib/hardware.h"
#include "gb/lib/joypad.h"
#include "gb/rpg/world/internal.h"

enum {
    LINES_OF_START = 30,
    LINES_OF_WANDER = 46,
    WANDER_REACH = 3,
    SHORT_REST = 16,
    LONG_REST = 255,
};

bool walk_is_free;

static bool hero_set_off;

/* Not the game's dice, which must fall the same however long the player stands about. */
static uint8_t whim(void)
{
    static uint16_t state;
    state = (uint16_t)((state << 2) + state + 0x3619);
    return (uint8_t)(state >> 8);
}

static void stride(const Actor *actor)
{
    if (actor == HERO) {
        puppet_stride(0, walk_is_free && joypad_held & KEY_B ? 2 : 1);
    } else {
        puppet_stride(actor->puppet, 1);
    }
}

void walk_turn(Actor *actor, uint8_t facing)
{
    actor->facing = facing;
    cast_pose(actor);
    if (actor == HERO) {
        game_state.hero.facing = facing;
    }
}

/* A step across a wrapped edge starts from beyond the other edge. */
static void cross_edge(const Actor *actor)
{
    Puppet *puppet = &puppets[actor->puppet];
    int8_t back = puppet->speed < 0 ? (int8_t)map_header.cell : (int8_t)-map_header.cell;
    if (actor->facing == FACE_LEFT || actor->facing == FACE_RIGHT) {
        puppet->x = sprite_x_of(step_to.x) + back;
    } else {
        puppet->y = sprite_y_of(step_to.y) + back;
    }
}

static void pass_under(Actor *actor, uint8_t kind)
{
    uint8_t flags = actor->flags;
    if (kind == CELL_ABOVE || flags & (ACTOR_ABOVE | ACTOR_WAS_ABOVE)) {
        actor->flags =
            (uint8_t)((flags & ~(ACTOR_ABOVE | ACTOR_WAS_ABOVE)) |
                      (flags & ACTOR_ABOVE ? ACTOR_WAS_ABOVE : 0) | (kind == CELL_ABOVE ? ACTOR_ABOVE : 0));
        cast_hide_behind(actor);
    }
}

bool walk_begin(Actor *walker, uint8_t facing)
{
    static Actor *actor;
    static uint8_t kind;
    actor = walker;
    if (actor->facing != facing) {
        walk_turn(actor, facing);
    }
    if (!step_aim(actor) || (walk_is_free && actor_at(&step_to))) {
        return false;
    }
    kind = map_cell(step_to.x, step_to.y);
    if (CELL_IS_SOLID(kind)) {
        return false;
    }
    step_take(actor);
    if (map_header.wrap) {
        cross_edge(actor);
    }
    if (map_header.has_above && !is_cgb) {
        pass_under(actor, kind);
    }
    if (actor == HERO) {
        hero_set_off = true;
        game_state.hero.x = step_to.x;
        game_state.hero.y = step_to.y;
    }
    stride(actor);
    return true;
}

static void rest(Actor *actor, uint8_t frames)
{
    Puppet *puppet = &puppets[actor->puppet];
    puppet->speed = 0;
    puppet->timer = frames;
    if (actor->frame && !(actor->flags & ACTOR_FROZEN)) {
        actor->frame = 0;
        cast_pose(actor);
    }
    if (actor->flags & ACTOR_WAS_ABOVE) {
        actor->flags &= (uint8_t)~ACTOR_WAS_ABOVE;
        cast_hide_behind(actor);
    }
}

static uint8_t facing_along(int16_t across, int16_t down)
{
    if (down == 0 || (across && (across < 0 ? -across : across) > (down < 0 ? -down : down))) {
        return across < 0 ? FACE_LEFT : FACE_RIGHT;
    }
    return down < 0 ? FACE_UP : FACE_DOWN;
}

static bool is_at(const Actor *actor, const Cell *cell)
{
    return actor->x == cell->x && actor->y == cell->y;
}

static bool run_errand(Actor *actor)
{
    PlaceRecord place;
    if (!(actor->flags & ACTOR_ROUTED)) {
        return actor->errand-- && walk_begin(actor, actor->heading);
    }
    read_place(PLACE_ID(game_state.hero.map, actor->errand), &place);
    if (is_at(actor, &place.foot)) {
        return false;
    }
    uint8_t facing = place.route.address ? map_two_bits(&place.route, actor->x, actor->y)
                                         : facing_along((int16_t)(place.foot.x - actor->x),
                                                        (int16_t)(place.foot.y - actor->y));
    return walk_begin(actor, facing);
}

/* It keeps near its place, and out of doorways. */
static bool wander(Actor *actor)
{
    PlacesHere here;
    uint8_t facing = whim() >> 6;
    read_actor_record(actor->index);
    step_to = *CELL_OF(actor);
    if (!step_further(facing) ||
        (uint16_t)(step_to.x - actor_record.home.x + WANDER_REACH) > 2 * WANDER_REACH ||
        (uint16_t)(step_to.y - actor_record.home.y + WANDER_REACH) > 2 * WANDER_REACH) {
        return false;
    }
    places_at(&step_to, &here);
    return !here.has_door && walk_begin(actor, facing);
}

/* Looks up the next straight stretch of a patrol, whose cells `errand` counts. */
static void find_stretch(Actor *actor)
{
    static Cell goal;
    static uint16_t across, down;
    read_actor_record(actor->index);
    for (uint8_t tries = 2; tries; tries--) {
        far_copy(&goal, &actor_record.waypoints, actor->waypoint * sizeof goal, sizeof goal);
        across = goal.x - actor->x;
        down = goal.y - actor->y;
        if (across | down) {
            break;
        }
        actor->waypoint =
            (uint8_t)(actor->waypoint + 1) < actor_record.waypoint_count ? actor->waypoint + 1 : 0;
    }
    uint8_t heading = facing_along((int16_t)across, (int16_t)down);
    uint8_t cells = across && down ? 1 : (uint8_t)(across | down);
    actor->heading = heading;
    actor->errand = heading & 1 && !(across && down) ? (uint8_t)-cells : cells;
}

static bool patrol(Actor *actor)
{
    if (actor->errand == 0) {
        find_stretch(actor);
    }
    if (!walk_begin(actor, actor->heading)) {
        return false;
    }
    actor->errand--;
    return true;
}

static void think(Actor *actor)
{
    if (actor->flags & ACTOR_SCRIPTED) {
        if (!run_errand(actor)) {
            actor->flags &= (uint8_t)~ACTOR_SCRIPTED;
            actor->errand = 0;
            rest(actor, 0);
        }
    } else if (actor->moves == MOVES_STILL) {
        rest(actor, actor == HERO ? 0 : LONG_REST);
    } else if (!walk_is_free) {
        rest(actor, SHORT_REST);
    } else if (actor->moves == MOVES_WANDER && puppets[actor->puppet].speed) {
        rest(actor, (uint8_t)(SHORT_REST + (whim() >> 1)));
    } else if (actor->moves == MOVES_PATROL || frame_has_time(LINES_OF_WANDER)) {
        if (!(actor->moves == MOVES_WANDER ? wander(actor) : patrol(actor))) {
            rest(actor, SHORT_REST);
        }
    }
}

bool walk_hero(void)
{
    if (puppets[0].timer == 0) {
        if (HERO->to_go) {
            stride(HERO);
        } else {
            think(HERO);
        }
    }
    bool set_off = hero_set_off;
    hero_set_off = false;
    return set_off;
}

void walk_others(bool is_busy)
{
    bool may_think = !(is_busy && walk_is_free);
    for (uint8_t number = puppets_find_due(1); number; number = puppets_find_due(number + 1)) {
        if (may_think && (may_think = frame_has_time(LINES_OF_START))) {
            think(&actors[puppets[number].actor]);
        }
    }
}
