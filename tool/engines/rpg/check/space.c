#include "engines/rpg/check/space.h"

#include "engines/rpg/check/sweep.h"
#include "engines/rpg/check/tally.h"

enum { MOST_SITUATIONS = 200000 };

uint32_t path_cause(const Turn *path)
{
    return PHASE_IS_AT_REST(path->from.phase) && path->deeds.count ? CAUSE(path->deeds.items[0]) : NO_CAUSE;
}

bool path_is_step(const Turn *path)
{
    return path_cause(path) != NO_CAUSE && path->deeds.items[0].kind > DEED_NEW_GAME;
}

bool path_gives_up(const Turn *path)
{
    VEC_EACH (deed, &path->deeds) {
        if (deed->kind == DEED_BATTLE && deed->value != BATTLE_WON) {
            return true;
        }
    }
    return false;
}

bool deeds_have_set_battle(const Deeds *deeds)
{
    VEC_EACH (deed, deeds) {
        if (deed->kind == DEED_BATTLE && deeds->items[0].kind != DEED_SEEK_FIGHT) {
            return true;
        }
    }
    return false;
}

void path_add_doubts(const Turn *path, Numbers *facts)
{
    VEC_EACH (mark, &path->marks) {
        bool is_new = MARK_KIND(*mark) == MARK_DOUBT;
        VEC_EACH (known, facts) {
            is_new = is_new && *known != MARK_ID(*mark);
        }
        if (is_new) {
            VEC_PUSH(path->cx, facts, MARK_ID(*mark));
        }
    }
}

static bool is_ruled_out(const Space *space, const Turn *path)
{
    VEC_EACH (mark, &path->marks) {
        if (space->possible && MARK_KIND(*mark) <= MARK_CROSSING &&
            records_find(space->possible, mark) == NOT_FOUND) {
            return true;
        }
    }
    return false;
}

static uint32_t node_of(Space *space, const Situation *situation)
{
    uint32_t number = records_add(space->cx, &space->situations, situation);
    if (number == space->nodes.count) {
        VEC_PUSH(space->cx, &space->nodes, (Node){0});
    }
    if (number == MOST_SITUATIONS) {
        sets_allow(space->sets, 0);
    }
    return number;
}

static Edge *edge_of(Space *space, uint32_t number, uint32_t target, const Writes *writes)
{
    Move *move = &space->moves.items[number];
    VEC_EACH (edge, &move->edges) {
        if (edge->target == target && edge->relation.writes == writes) {
            return edge;
        }
    }
    VEC_PUSH(space->cx, &move->edges, (Edge){.target = target, .relation = {SET_EMPTY, writes}});
    VEC_PUSH(space->cx, &space->nodes.items[target].arrivals, number);
    return VEC_LAST(&move->edges);
}

static void add_path(Space *space, uint32_t number, Edge *edge, BDD guard, BDD pairs)
{
    const Turn *path = space->turn;
    Move *move = &space->moves.items[number];
    move->gives_up |= path_gives_up(path);
    move->battles |= deeds_have_set_battle(&path->deeds);
    bool is_new = set_add(&edge->relation.pairs, pairs);
    if (path->doubted) {
        path_add_doubts(path, &move->doubted);
        edge->forks |= is_new && bdd_and(edge->guard, guard) != SET_EMPTY;
        set_add(&edge->guard, guard);
        set_add(&move->doubt, guard);
    }
}

static void note_marks(Space *space, Node *node, Records *marks, BDD guard)
{
    VEC_EACH (mark, &space->turn->marks) {
        uint32_t sight = records_add(space->cx, marks, mark);
        if (sight == node->sights.count) {
            VEC_PUSH(space->cx, &node->sights, (Sight){*mark, SET_EMPTY});
        }
        set_add(&node->sights.items[sight].guard, guard);
    }
}

static void forget(Context *cx, Records *records)
{
    mem_release(cx, records->data.items);
    mem_release(cx, records->slots);
}

static void untally(Space *space, const Node *node)
{
    for (uint32_t i = node->first_move; i < node->first_move + node->move_count; i++) {
        Move *move = &space->moves.items[i];
        set_untally(space->sets, &move->doubt);
        VEC_EACH (edge, &move->edges) {
            set_put(&edge->onward, edge->relation.pairs);
            move->asks_tally |= set_untally(space->sets, &edge->relation.pairs);
            if (space->facts->loose) {
                set_loosen(space->sets, &edge->onward);
                space->is_loose |= edge->onward != edge->relation.pairs;
            } else {
                set_put(&edge->onward, edge->relation.pairs);
            }
            set_untally(space->sets, &edge->guard);
        }
    }
    VEC_EACH (sight, &node->sights) {
        set_untally(space->sets, &sight->guard);
    }
}

/* Learns a node's moves, for all values of the facts that they read. */
static void expand(Space *space, uint32_t source)
{
    Turn *path = space->turn;
    Records choices = {.size = sizeof(path->choices)};
    Records marks = {.size = sizeof(uint32_t)};
    uint32_t first = (uint32_t)space->moves.count;
    BDD guard = SET_EMPTY;
    BDD pairs = SET_EMPTY;
    for (bool more = turn_first(path, space_situation(space, source), NULL);
         more && !sets_exhausted(space->sets); more = turn_next(path)) {
        if (is_ruled_out(space, path)) {
            continue;
        }
        uint32_t target = node_of(space, &path->now);
        const Writes *writes = sets_writes(space->sets, path);
        sets_of_path(space->sets, path, &guard, &pairs);
        note_marks(space, &space->nodes.items[source], &marks, guard);
        if (target == source && writes_are_none(writes) && !path->doubted) {
            continue;
        }
        uint32_t number = first + records_add(space->cx, &choices, &path->choices);
        if (number == space->moves.count) {
            VEC_PUSH(space->cx, &space->moves,
                     (Move){.source = source, .cause = path_cause(path), .is_step = path_is_step(path)});
        }
        add_path(space, number, edge_of(space, number, target, writes), guard, pairs);
    }
    set_put(&guard, SET_EMPTY);
    set_put(&pairs, SET_EMPTY);
    forget(space->cx, &choices);
    forget(space->cx, &marks);
    Node *node = &space->nodes.items[source];
    node->expanded = true;
    node->first_move = first;
    node->move_count = (uint32_t)space->moves.count - first;
    untally(space, node);
}

typedef struct {
    Space *space;
    Sweep sweep;
} Exploring;

/* A node's own loops come first, and the others wait until those have nothing to add. */
static void spread(void *data, uint32_t source)
{
    Exploring *e = data;
    Space *space = e->space;
    if (!space->nodes.items[source].expanded) {
        expand(space, source);
    }
    Node *node = &space->nodes.items[source];
    bool grew = false;
    for (int pass = 0; pass < 2 && !grew; pass++) {
        for (uint32_t i = node->first_move; i < node->first_move + node->move_count; i++) {
            VEC_EACH (edge, &space->moves.items[i].edges) {
                if ((edge->target == source) == (pass == 0) &&
                    set_add(&space->nodes.items[edge->target].reach,
                            set_after(space->sets, node->reach,
                                      &(Relation){edge->onward, edge->relation.writes}))) {
                    sweep_add(&e->sweep, edge->target);
                    grew |= pass == 0;
                }
            }
        }
    }
}

static void gather_marks(Space *space)
{
    VEC_EACH (node, &space->nodes) {
        VEC_EACH (sight, &node->sights) {
            if (records_find(&space->seen, &sight->mark) == NOT_FOUND &&
                set_meets(node->reach, sight->guard)) {
                records_add(space->cx, &space->seen, &sight->mark);
            }
        }
    }
    VEC_EACH (move, &space->moves) {
        space->has_doubt = space->has_doubt || set_meets(space->nodes.items[move->source].reach, move->doubt);
    }
}

Space *space_explore(Context *parent, const Facts *facts, const Records *possible, uint64_t work)
{
    Context *cx = context_scratch(parent);
    Space *space = NEW(cx, Space);
    *space = (Space){.cx = cx,
                     .facts = facts,
                     .possible = possible,
                     .terrain = terrain_new(cx, facts),
                     .sets = sets_open(cx, facts, work),
                     .situations.size = sizeof(Situation),
                     .start = NEW_ARRAY(cx, int16_t, facts->all.count),
                     .seen.size = sizeof(uint32_t)};
    space->turn = turn_new(cx, space->terrain);
    node_of(space, &(Situation){.phase = PHASE_NEW_GAME});
    node_of(space, &(Situation){.phase = PHASE_WON});
    BDD *first = &space->nodes.items[NODE_NEW_GAME].reach;
    *first = SET_ALL;
    for (uint32_t i = 0; i < facts->all.count; i++) {
        space->start[i] = facts->all.items[i].start;
        if (facts->all.items[i].followed && !fact_is_tallied(&facts->all.items[i])) {
            set_put(first, bdd_and(*first, set_where(space->sets, i, space->start[i])));
        }
    }
    Exploring exploring = {space, {.space = space}};
    sweep_add(&exploring.sweep, NODE_NEW_GAME);
    sweep_run(&exploring.sweep, spread, &exploring);
    space->whole = !sets_exhausted(space->sets);
    if (space->whole) {
        gather_marks(space);
    }
    return space;
}

void space_free(Space *space)
{
    sets_close(space->sets);
    context_free(space->cx);
}

Records space_keep_seen(Context *cx, const Space *space)
{
    Records kept = {.size = sizeof(uint32_t)};
    for (uint32_t i = 0; i < space->seen.count; i++) {
        records_add(cx, &kept, records_get(&space->seen, i));
    }
    return kept;
}

bool space_has_seen_kind(const Space *space, MarkKind kind)
{
    for (uint32_t i = 0; i < space->seen.count; i++) {
        if (MARK_KIND(*(const uint32_t *)records_get(&space->seen, i)) == kind) {
            return true;
        }
    }
    return false;
}

BDD *space_new_sets(const Space *space)
{
    return NEW_ARRAY(space->cx, BDD, space->nodes.count);
}

void space_drop_sets(const Space *space, BDD *sets)
{
    for (size_t i = 0; i < space->nodes.count; i++) {
        bdd_delref(sets[i]);
    }
    mem_release(space->cx, sets);
}

void space_add_marked(const Space *space, MarkKind kind, int32_t id, BDD *sets)
{
    VEC_EACH (node, &space->nodes) {
        VEC_EACH (sight, &node->sights) {
            if (MARK_KIND(sight->mark) == kind && (id == NOT_FOUND || MARK_ID(sight->mark) == (uint32_t)id)) {
                set_add(&sets[node - space->nodes.items], bdd_and(node->reach, sight->guard));
            }
        }
    }
}
