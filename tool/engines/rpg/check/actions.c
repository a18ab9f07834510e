/* The overworld's rules: what the player can do, and what it sets off. */
#include "engines/rpg/check/turn.h"

static const World *world_of(const Turn *turn)
{
    return turn->game->world;
}

static Spot spot_of(uint8_t map, TiledPoint cell)
{
    return (Spot){map, (uint16_t)cell.x, (uint16_t)cell.y, 0};
}

static TiledPoint hero_cell(const Turn *turn)
{
    return (TiledPoint){turn->now.hero.x, turn->now.hero.y};
}

static void set_off(TriggerKind kind, uint16_t id)
{
    Far entry;
    if (script_find((uint8_t)kind, id, &entry)) {
        script_begin(&entry);
    }
}

bool actions_cell_is_solid(Turn *turn, uint8_t map, TiledPoint cell)
{
    const WorldMap *drawn = &world_of(turn)->maps.items[map];
    bool solid = world_is_wall(drawn, cell);
    int32_t zone = terrain_find_zone(turn->terrain, map, cell);
    if (zone == NOT_FOUND) {
        return solid;
    }
    VEC_EACH (cover, &turn->terrain->zones.items[zone]->covers) {
        const WorldPlace *place = &drawn->places.items[cover->place];
        int16_t look = turn_learn(turn, FACT(turn, FACT_LOOK, place->site));
        if (look) {
            solid = CELL_IS_SOLID(
                world_of(turn)->changes.items[place->changes.items[look - 1]].flags[cover->cell]);
        }
    }
    return solid;
}

/* Actors are back at their places whenever a map is entered, so their posts are forgotten when it is left. */
static void leave_map(Turn *turn)
{
    for (uint32_t i = 0; i < turn->facts->movers.count; i++) {
        if (PLACE_MAP(turn->facts->movers.items[i].actor) == turn->now.hero.map) {
            turn_write(turn, FACT(turn, FACT_POST, i), 0);
        }
    }
}

void actions_arrive(Turn *turn, uint8_t map, TiledPoint cell)
{
    uint8_t left = turn->now.hero.map;
    if (left != map) {
        turn_mark(turn, MARK_CROSSING, PLACE_ID(left, map));
        leave_map(turn);
    }
    Spot spot = spot_of(map, cell);
    if (left != map || !same_point(cell, hero_cell(turn))) {
        /* A step's later handlers, and its door, are for a hero who is still there. */
        turn->now.then = turn->now.then == THEN_BEGIN ? THEN_BEGIN : THEN_ROAM;
        turn->now.step = 0;
    }
    turn->now.hero = spot;
    turn_mark(turn, MARK_ZONE, terrain_zone(turn->terrain, map, cell));
}

static bool actor_stands_at(Turn *turn, PlaceId actor, TiledPoint cell)
{
    int32_t mover = facts_mover(turn->facts, actor);
    if (mover != NOT_FOUND) {
        int16_t post = turn_learn(turn, FACT(turn, FACT_POST, (uint32_t)mover));
        if (!same_point(turn->facts->movers.items[mover].cells.items[post], cell)) {
            return false;
        }
    }
    return effects_actor_is_there(turn, actor);
}

static void step(Turn *turn, const Link *link)
{
    uint8_t map = turn->now.hero.map;
    const Zone *zone = terrain_zone_of(turn->terrain, spot_of(map, link->to));
    turn->impossible = actions_cell_is_solid(turn, map, link->to);
    VEC_EACH (actor, &zone->actors) {
        turn->impossible = turn->impossible || actor_stands_at(turn, PLACE_ID(map, *actor), link->to);
    }
    int32_t door = world_door_at(&world_of(turn)->maps.items[map], link->to);
    Deed deed = {.kind = DEED_WALK, .id = PLACE_ID(map, WHOLE_MAP), .spot = spot_of(map, link->to)};
    if (door != NOT_FOUND || zone->steps.count) {
        deed.kind = door != NOT_FOUND ? DEED_DOOR : DEED_STEP;
        deed.id = PLACE_ID(map, door != NOT_FOUND ? (uint8_t)door : zone->steps.items[0]);
        turn_mark(turn, MARK_STEP, deed.id);
    }
    turn_deed(turn, deed);
    actions_arrive(turn, map, link->to);
    turn->now.then = THEN_STEP;
}

static void talk(Turn *turn, const Link *link)
{
    PlaceId id = PLACE_ID(turn->now.hero.map, link->place);
    turn->now.hero = spot_of(turn->now.hero.map, link->from);
    turn_deed(turn, (Deed){.kind = DEED_TALK, .id = id, .spot = turn->now.hero});
    turn->impossible = world_place(world_of(turn), id)->is_actor && !actor_stands_at(turn, id, link->to);
    turn_mark(turn, MARK_TALK, id);
    set_off(TRIGGER_TALK, id);
}

static void handle_item(Turn *turn, DeedKind kind, uint8_t item)
{
    uint32_t fact = FACT(turn, FACT_ITEM, item);
    turn_deed(turn, (Deed){.kind = kind, .id = item, .spot = turn->now.hero});
    turn->impossible = !turn_has(turn, fact, 1);
    if (kind == DEED_USE) {
        set_off(TRIGGER_USE, item);
    } else if (!turn->impossible) {
        turn_add(turn, fact, -1);
    }
}

static void roam(Turn *turn)
{
    const Zone *zone = terrain_zone_of(turn->terrain, turn->now.hero);
    const Bytes *fights = &zone->fights;
    const Bytes *usable = &turn->terrain->usable;
    const Bytes *droppable = &turn->terrain->droppable;
    size_t count = zone->links.count + fights->count + usable->count + droppable->count;
    size_t pick = turn_choose(turn, (uint32_t)count);
    /* What follows is then a turn of its own, which is worked out once for all cells of a sort. */
    turn->breadth = zone->sort ? TURN_ENDS : 1;
    if (count == 0) {
        turn->impossible = true;
    } else if (pick < zone->links.count) {
        (zone->links.items[pick].talks ? talk : step)(turn, &zone->links.items[pick]);
    } else if ((pick -= zone->links.count) < fights->count) {
        turn_deed(turn, (Deed){.kind = DEED_SEEK_FIGHT, .id = fights->items[pick], .spot = zone->home});
        turn_mark(turn, MARK_FIGHT, 0);
        spoils_battle(turn, fights->items[pick]);
    } else if ((pick -= fights->count) < usable->count) {
        handle_item(turn, DEED_USE, usable->items[pick]);
    } else {
        handle_item(turn, DEED_DROP, droppable->items[pick - usable->count]);
    }
}

static void new_game(Turn *turn)
{
    PlaceId start = world_of(turn)->start;
    TiledPoint cell = world_landing(world_of(turn), start);
    turn->now.hero = spot_of(PLACE_MAP(start), cell);
    turn_deed(turn, (Deed){.kind = DEED_NEW_GAME});
    actions_arrive(turn, PLACE_MAP(start), cell);
    turn->now.then = THEN_BEGIN;
    set_off(TRIGGER_START, 0);
}

static void take_door(Turn *turn)
{
    uint8_t map = turn->now.hero.map;
    int32_t index = world_door_at(&world_of(turn)->maps.items[map], hero_cell(turn));
    turn->now.then = THEN_ROAM;
    if (index == NOT_FOUND) {
        return;
    }
    PlaceId door = PLACE_ID(map, (uint8_t)index);
    uint8_t beyond = PLACE_MAP(world_place(world_of(turn), door)->to);
    turn->is_bound_to_cell = true;
    leave_map(turn);
    actions_arrive(turn, beyond, world_door_landing(world_of(turn), door, hero_cell(turn)));
    turn->now.then = THEN_ENTER;
}

/* When no script is running. */
static void go_on(Turn *turn)
{
    Situation *now = &turn->now;
    const Zone *zone = terrain_zone_of(turn->terrain, now->hero);
    bool fought = now->forgets_battle;
    if (now->then == THEN_BEGIN) {
        now->then = now->hero.map == PLACE_MAP(world_of(turn)->start) ? THEN_ENTER : THEN_ROAM;
    } else if (now->then == THEN_ENTER) {
        now->then = THEN_ROAM;
        set_off(TRIGGER_ENTER, PLACE_ID(now->hero.map, WHOLE_MAP));
    } else if (now->then == THEN_STEP && now->step < zone->steps.count) {
        set_off(TRIGGER_STEP, PLACE_ID(now->hero.map, zone->steps.items[now->step++]));
    } else if (now->then == THEN_STEP) {
        now->step = 0;
        now->then = THEN_DOOR;
        set_off(TRIGGER_ANY_STEP, 0);
    } else if (now->then == THEN_DOOR) {
        take_door(turn);
    } else {
        *now = (Situation){.phase = PHASE_ROAM, .hero = zone->home};
        if (fought) {
            turn_write(turn, FACT(turn, FACT_BATTLE, 0), BATTLE_UNDECIDED);
        }
    }
}

static bool begins_condition(const Instructions *code, const Instruction *first)
{
    for (const Instruction *now = first; now <= VEC_LAST(code) && (now == first || now->height); now++) {
        if (now->op == OP_UNLESS || now->op == OP_AND || now->op == OP_OR || now->op == OP_OFFER) {
            return true;
        }
    }
    return false;
}

/* So as not to end a turn just short of where it would end anyway. */
static bool nothing_forks_next(const Turn *turn)
{
    /* An outlook has to see a reward in the same turn as the flag that makes it a one-off. */
    bool lingers = turn->is_long && turn->breadth < TURN_ENDS;
    if (turn->now.spoils || turn->now.xp) {
        return lingers;
    }
    if (!script.depth) {
        return turn->now.then != THEN_STEP || !terrain_zone_of(turn->terrain, turn->now.hero)->sort;
    }
    const Instruction *next = scripts_instruction_at(turn->game->scripts, script.at);
    return !next || next->op == OP_STOP || next->op == OP_RETURN || next->op == OP_SET ||
           next->op == OP_CLEAR ||
           (next->op == OP_JUMP && next->operand > next - turn->game->scripts->code.items) ||
           (next->op == OP_FAR && next[1].op == OP_speak) ||
           (lingers && !begins_condition(&turn->game->scripts->code, next));
}

void actions_play(Turn *turn)
{
    Phase phase = turn->now.phase;
    turn->now.phase = PHASE_BUSY;
    if (phase == PHASE_NEW_GAME) {
        new_game(turn);
    } else if (phase == PHASE_ROAM) {
        roam(turn);
    } else if (phase == PHASE_SHOP) {
        spoils_trade(turn);
    }
    while (turn->now.phase == PHASE_BUSY && !turn->impossible && !turn->spilled &&
           (script.height || !turn_is_broad(turn) || nothing_forks_next(turn))) {
        if (spoils_hand_out(turn)) {
            continue;
        }
        (script.depth ? effects_step : go_on)(turn);
    }
}
