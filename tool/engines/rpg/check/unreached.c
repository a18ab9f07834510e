/* What no player can get to. */
#include "engines/rpg/check/internal.h"

#include <string.h>

enum { BATCH = 40, OVERLAP = 8 };

static bool zone_is_reached(const Space *space, uint8_t map, TiledPoint cell)
{
    int32_t zone = terrain_find_zone(space->terrain, map, cell);
    return zone != NOT_FOUND && space_has_seen(space, MARK_ZONE, (size_t)zone);
}

/* A place with something to it must be used. Any other need only be come near, or else be an actor, who is
 * there to be seen. */
static bool place_is_reached(const Space *space, PlaceId id)
{
    const World *world = space->facts->game->world;
    const WorldPlace *place = world_place(world, id);
    Far entry;
    if (script_find(TRIGGER_TALK, id, &entry)) {
        return space_has_seen(space, MARK_TALK, id);
    }
    bool is_walked_on = place->is_door || script_find(TRIGGER_STEP, id, &entry);
    VEC_EACH (cell, &place->cells) {
        bool reached = zone_is_reached(space, PLACE_MAP(id), *cell);
        TiledPoint next;
        for (uint8_t way = 0; !is_walked_on && way < FACE_COUNT; way++) {
            reached |= world_neighbour(&world->maps.items[PLACE_MAP(id)], *cell, way, &next) &&
                       zone_is_reached(space, PLACE_MAP(id), next);
        }
        if (reached) {
            return true;
        }
    }
    return place->is_actor && !is_walked_on;
}

/* The places that scripts use as scenery: the player is not meant to get there. */
static Records list_scenery(const Space *space)
{
    const RpgGame *game = space->facts->game;
    Records scenery = {.size = sizeof(PlaceId)};
    VEC_EACH (now, &game->scripts->code) {
        bool stages = now->op == OP_move || now->op == OP_move_to || now->op == OP_face ||
                      now->op == OP_frame || now->op == OP_camera_to || now->op == OP_tile ||
                      now->op == OP_tile_like || now->op == OP_show;
        if (stages) {
            records_add(space->cx, &scenery, &(PlaceId){(PlaceId)operand_start(now, 0)->operand});
        }
        if (now->op == OP_move_to) {
            records_add(space->cx, &scenery, &(PlaceId){(PlaceId)now[-1].operand});
        }
    }
    VEC_EACH (model, &game->scripts->models) {
        records_add(space->cx, &scenery, model);
    }
    return scenery;
}

static void list_places(Context *cx, const Space *space, const bool *visited, Findings *findings)
{
    const World *world = space->facts->game->world;
    Records scenery = list_scenery(space);
    for (size_t map = 0; map < world->maps.count; map++) {
        if (!visited[map]) {
            VEC_PUSH(cx, &findings->unreached_maps, world->maps.items[map].name);
        }
        for (size_t i = 0; visited[map] && i < world->maps.items[map].places.count; i++) {
            PlaceId id = PLACE_ID(map, (uint8_t)i);
            Far entry;
            bool has_use = world_place(world, id)->is_door || script_find(TRIGGER_TALK, id, &entry) ||
                           script_find(TRIGGER_STEP, id, &entry);
            if (!place_is_reached(space, id) && (has_use || records_find(&scenery, &id) == NOT_FOUND)) {
                VEC_PUSH(cx, &findings->unreached_places, word_place(cx, world, id));
            }
        }
    }
}

typedef struct {
    const Space *space;
    bool *is_afar, *is_near; /* by instruction: a handler has it whose map is never reached; any other does */
    bool is_near_handler;
    const Instruction *unrun;
} Reading;

static void read_instruction(void *data, const Instruction *now)
{
    Reading *r = data;
    size_t index = (size_t)(now - r->space->facts->game->scripts->code.items);
    (r->is_near_handler ? r->is_near : r->is_afar)[index] = true;
    bool outranks = !r->unrun || (r->unrun->op == OP_SET && now->op != OP_SET);
    if (outranks && op_leads_on(now->op) && !space_has_seen(r->space, MARK_INSTRUCTION, index)) {
        r->unrun = now;
    }
}

/* What is said on a map that is never reached goes without saying. */
static void list_scripts(Context *cx, const Space *space, const bool *visited, Findings *findings)
{
    const Scripts *scripts = space->facts->game->scripts;
    Reading r = {space, NEW_ARRAY(space->cx, bool, scripts->code.count),
                 NEW_ARRAY(space->cx, bool, scripts->code.count), false, NULL};
    Names unrun = {0};
    VEC_EACH (routine, &scripts->routines) {
        const Trigger *trigger = routine_trigger(scripts, routine);
        if (!trigger) {
            continue;
        }
        r.is_near_handler = trigger->kind < TRIGGER_ENTER || visited[PLACE_MAP(trigger->id)];
        r.unrun = NULL;
        routine_visit(scripts, routine, read_instruction, &r);
        if (r.unrun && r.is_near_handler &&
            (trigger->kind < TRIGGER_STEP || place_is_reached(space, trigger->id))) {
            names_add(cx, &unrun, word_statement(cx, r.unrun->at));
        }
    }
    findings->unrun = unrun.list;
    for (size_t i = 0; i < scripts->code.count; i++) {
        const Instruction *now = &scripts->code.items[i];
        bool speaks = now->op == OP_speak || now->op == OP_speak_before_choice;
        if ((speaks || now->op == OP_OFFER) && (r.is_near[i] || !r.is_afar[i]) &&
            !space_has_seen(space, MARK_INSTRUCTION, i)) {
            VEC_PUSH(cx, &findings->unreached_dialogue,
                     str_format(cx, "%s: %s", word_line(cx, now->at),
                                word_quote(cx, speaks ? now[-1].text : now->text)));
        }
    }
}

void unreached_list(Context *cx, const Space *space, Findings *findings)
{
    const RpgGame *game = space->facts->game;
    findings->unreached_maps = findings->unreached_places = findings->unreached_dialogue =
        findings->unreached_items = (Strings){0};
    bool *visited = NEW_ARRAY(space->cx, bool, game->world->maps.count);
    for (size_t i = 0; i < space->terrain->zones.count; i++) {
        visited[space->terrain->zones.items[i]->home.map] |= space_has_seen(space, MARK_ZONE, i);
    }
    list_places(cx, space, visited, findings);
    list_scripts(cx, space, visited, findings);
    VEC_EACH (fact, &space->facts->all) {
        const char *name = fact->kind == FACT_ITEM ? fact_name(cx, space->facts, fact) : NULL;
        if (name && !fact->start && !space_has_seen(space, MARK_ITEM, fact->id) &&
            !scripts_hooks_mention(cx, game->scripts, "ITEM_", name)) {
            VEC_PUSH(cx, &findings->unreached_items, name);
        }
    }
}

typedef struct {
    Context *cx;
    Facts *facts;
    Records seen;
    Findings *findings;
} Looking;

/* Each search rules out more, and what one has ruled out the next does not try. False if work ran out. */
static bool look(Looking *l, const uint8_t *focus, bool draws)
{
    facts_set_focus(l->facts, focus);
    Space *space = space_explore(l->cx, l->facts, &l->seen, WORK_OF_LOOK);
    bool whole = space->whole && !space->terrain->blurred && !space_has_seen_kind(space, MARK_SPILL);
    if (whole) {
        l->seen = space_keep_seen(l->cx, space);
        unreached_list(l->cx, space, l->findings);
        l->findings->graph = draws ? graph_draw(l->cx, space) : l->findings->graph;
    }
    space_free(space);
    return whole;
}

/* From the cheapest to follow. */
typedef enum { SIZE_SMALL, SIZE_LARGE, SIZE_STEPPED } Size;

/* Adds the facts of that size that are read. Returns whether there were any. */
static bool add_unfollowed(const Facts *facts, uint8_t *focus, Size size)
{
    bool added = false;
    for (size_t i = 0; i < facts->all.count; i++) {
        const Fact *fact = &facts->all.items[i];
        Size own = fact->stepped ? SIZE_STEPPED : fact_is_large(fact) ? SIZE_LARGE : SIZE_SMALL;
        if (!focus[i] && fact->read && !fact->unsure && own == size) {
            focus[i] = FOCUS_USUAL;
            added = true;
        }
    }
    return added;
}

/* In their order, kindred facts lie together. So a window that slides along it has each small quest whole. */
static void look_in_batches(Looking *l, uint8_t *focus)
{
    size_t count = l->facts->all.count;
    for (size_t i = 0; i < count; i++) {
        focus[i] = l->findings->focus[i] ? FOCUS_NONE : focus[i];
    }
    facts_set_focus(l->facts, focus);
    Numbers order = facts_order(l->cx, l->facts);
    for (size_t first = 0; first < order.count; first += BATCH - OVERLAP) {
        memset(focus, FOCUS_NONE, count);
        for (size_t i = first; i < MIN(first + BATCH, order.count); i++) {
            focus[order.items[i]] = FOCUS_USUAL;
        }
        look(l, focus, false);
    }
}

/* Until they are followed, they might fetch any sum. */
static bool add_wares(const Facts *facts, uint8_t *focus)
{
    bool added = false;
    for (uint32_t i = 0; facts->has_shop && focus[fact_number(facts, FACT_GOLD, 0)] &&
                         i < database_count(facts->game->database, SECTION_ITEMS);
         i++) {
        uint32_t number = fact_number(facts, FACT_ITEM, i);
        if (item_can_be_sold(&facts->game->database->items[i]) && !facts->all.items[number].unsure &&
            focus[number] < FOCUS_WIDE) {
            focus[number] = FOCUS_WIDE;
            added = true;
        }
    }
    return added;
}

void unreached_look_closer(Context *cx, Facts *facts, Records seen, bool wants_graph, Findings *findings)
{
    Looking l = {cx, facts, seen, findings};
    uint8_t *focus = mem_copy(cx, findings->focus, facts->all.count);
    bool was_loose = false;
    for (size_t i = 0; i < facts->all.count; i++) {
        was_loose |= focus[i] == FOCUS_TALLIED || (focus[i] && facts->all.items[i].stepped);
    }
    facts->loose = false;
    if ((add_unfollowed(facts, focus, SIZE_SMALL) || was_loose) && !look(&l, focus, wants_graph)) {
        look_in_batches(&l, focus);
        return;
    }
    bool whole = !add_unfollowed(facts, focus, SIZE_LARGE) || look(&l, focus, wants_graph);
    whole = whole && (!add_wares(facts, focus) || look(&l, focus, wants_graph));
    if (whole && add_unfollowed(facts, focus, SIZE_STEPPED)) {
        look(&l, focus, wants_graph);
    }
}
