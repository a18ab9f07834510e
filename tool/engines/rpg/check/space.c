#include "engines/rpg/check/space.h"

#include "engines/rpg/check/sweep.h"

#include <string.h>

enum { MOST_SITUATIONS = 200000 };

/* A situation, but for which of a sort of cells the hero is on. */
typedef struct PACKED {
    Situation situation;
    uint32_t sort;
} Likeness;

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
        /* Nothing asks with which facts a game ends. */
        Node node = {.reach = situation->phase >= PHASE_WON ? SET_ALL : SET_EMPTY,
                     .is_cell = situation->phase == PHASE_ROAM &&
                                terrain_zone_of(space->terrain, situation->hero)->sort};
        VEC_PUSH(space->cx, &space->nodes, node);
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

static void untally(Space *space, const Node *node)
{
    for (uint32_t i = node->first_move; i < node->first_move + node->move_count; i++) {
        Move *move = &space->moves.items[i];
        set_untally(space->sets, &move->doubt);
        VEC_EACH (edge, &move->edges) {
            set_put(&edge->onward, edge->relation.pairs);
            move->asks_tally |= set_untally(space->sets, &edge->relation.pairs);
            if (space->facts->loose) {
                set_loosen(space->sets, &edge->onward, edge->relation.writes);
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

/* Learns a node's moves, for all values of the facts that they read. Returns whether they would be the same
 * on a like cell. */
static bool learn_moves(Space *space, uint32_t source)
{
    Turn *path = space->turn;
    Records choices = {.size = sizeof(path->choices)};
    Records marks = {.size = sizeof(uint32_t)};
    uint32_t first = (uint32_t)space->moves.count;
    BDD guard = SET_EMPTY;
    BDD pairs = SET_EMPTY;
    bool is_bound = false;
    for (bool more = turn_first(path, space_situation(space, source), NULL);
         more && !sets_exhausted(space->sets); more = turn_next(path)) {
        if (is_ruled_out(space, path)) {
            continue;
        }
        is_bound |= path->is_bound_to_cell;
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
    records_clear(space->cx, &choices);
    records_clear(space->cx, &marks);
    Node *node = &space->nodes.items[source];
    node->first_move = first;
    node->move_count = (uint32_t)space->moves.count - first;
    untally(space, node);
    return !is_bound;
}

static void copy_moves(Space *space, uint32_t source, uint32_t model)
{
    Spot from = space_situation(space, model)->hero;
    Spot to = space_situation(space, source)->hero;
    Node original = space->nodes.items[model];
    Node *node = &space->nodes.items[source];
    node->sights = original.sights;
    node->first_move = (uint32_t)space->moves.count;
    node->move_count = original.move_count;
    for (uint32_t i = 0; i < original.move_count; i++) {
        Move move = space->moves.items[original.first_move + i];
        move.source = source;
        move.edges.items = mem_copy(space->cx, move.edges.items, move.edges.count * sizeof(Edge));
        VEC_EACH (edge, &move.edges) {
            Situation target = *space_situation(space, edge->target);
            if (target.phase < PHASE_WON && memcmp(&target.hero, &from, sizeof(from)) == 0) {
                target.hero = to;
            }
            edge->target = node_of(space, &target);
            VEC_PUSH(space->cx, &space->nodes.items[edge->target].arrivals, (uint32_t)space->moves.count);
        }
        VEC_PUSH(space->cx, &space->moves, move);
    }
}

static bool goes_to_zone(const Node *node, uint32_t zone)
{
    VEC_EACH (sight, &node->sights) {
        if (sight->mark == MARK(MARK_ZONE, zone)) {
            return true;
        }
    }
    return false;
}

/* Where each cell is a zone, a script does the same on thousands of them, and is run only on the first. */
static void expand(Space *space, uint32_t source)
{
    Likeness like = {*space_situation(space, source), 0};
    Spot *hero = &like.situation.hero;
    uint32_t zone = 0;
    space->nodes.items[source].expanded = true;
    if (like.situation.phase == PHASE_BUSY) {
        zone = terrain_zone(space->terrain, hero->map, (TiledPoint){hero->x, hero->y});
        like.sort = space->terrain->zones.items[zone]->sort;
        hero->x = hero->y = 0;
    }
    int32_t known = like.sort ? records_find(&space->likenesses, &like) : NOT_FOUND;
    if (known != NOT_FOUND && !goes_to_zone(&space->nodes.items[space->models.items[known]], zone)) {
        copy_moves(space, source, space->models.items[known]);
    } else if (learn_moves(space, source) && like.sort && !goes_to_zone(&space->nodes.items[source], zone)) {
        records_add(space->cx, &space->likenesses, &like);
        VEC_PUSH(space->cx, &space->models, source);
    }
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
                if ((edge->target == source) != (pass == 0)) {
                    continue;
                }
                BDD *reach = &space->nodes.items[edge->target].reach;
                BDD more = set_with_after(space->sets, *reach, node->reach,
                                          &(Relation){edge->onward, edge->relation.writes});
                if (more != *reach) {
                    set_put(reach, more);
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
                     .likenesses.size = sizeof(Likeness),
                     .seen.size = sizeof(uint32_t)};
    space->turn = turn_new(cx, space->terrain);
    node_of(space, &(Situation){.phase = PHASE_NEW_GAME});
    node_of(space, &(Situation){.phase = PHASE_WON});
    set_put(&space->nodes.items[NODE_NEW_GAME].reach, set_of_start(space->sets));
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
