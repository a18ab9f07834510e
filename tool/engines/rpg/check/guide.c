#include "engines/rpg/check/guide.h"

#include "engines/rpg/check/sweep.h"

enum { ANY_WAY_TAKES_MORE = 4, MOST_WAIVINGS = 2 };

typedef struct {
    Guide *guide;
    const Quest *quest;
    Sweep sweep;
    bool *stale;   /* by move: a set that it leads to has grown */
    Numbers later; /* stale moves that cost a step, on the shortest way */
    bool wants_all;
    BDD wanted;       /* the shares that were last asked for */
    bool *waived;     /* by fact */
    Numbers narrowed; /* the moves for which that held states back */
    uint32_t steps, time;
} Search;

/* Takes from `safe` the states in which the edge may lead outside `goal`. `into` is those in which it may
 * lead in. */
static void rule_out(const Space *space, const Edge *edge, BDD goal, BDD into, BDD *safe)
{
    BDD set = SET_EMPTY;
    if (edge->forks) {
        set_put(&set, bdd_apply(space->nodes.items[edge->target].reach, goal, bddop_diff));
        set_put(&set, set_with_before(space->sets, SET_EMPTY, set, &edge->relation, SET_ALL));
        set_put(safe, bdd_apply(*safe, set, bddop_diff));
    } else {
        set_put(&set, bdd_imp(edge->guard, into));
        set_put(safe, bdd_and(*safe, set));
    }
    bdd_delref(set);
}

BDD move_leads_into(const Space *space, const Move *move, const BDD *sets, bool sure)
{
    BDD perhaps = SET_EMPTY;
    BDD safe = SET_ALL;
    BDD into = SET_EMPTY;
    VEC_EACH (edge, &move->edges) {
        set_put(&into, set_with_before(space->sets, SET_EMPTY, sets[edge->target], &edge->relation, SET_ALL));
        set_add(&perhaps, into);
        if (sure && edge->guard != SET_EMPTY) {
            rule_out(space, edge, sets[edge->target], into, &safe);
        }
    }
    BDD result = bdd_and(perhaps, safe);
    bdd_delref(perhaps);
    bdd_delref(safe);
    bdd_delref(into);
    return result;
}

static bool waits_a_step(const Search *search, const Move *move)
{
    return search->quest->way == WAY_SHORTEST && move->is_step;
}

/* `grown` holds the node's set. */
static void grow(Search *search, uint32_t node, BDD grown)
{
    Guide *guide = search->guide;
    const Space *space = guide->space;
    if (grown == guide->sets[node]) {
        return;
    }
    set_put(&guide->sets[node], grown);
    if (guide->way != WAY_NONE) {
        VEC_PUSH(space->cx, &guide->rings[node],
                 (Ring){bdd_addref(guide->sets[node]), search->steps, search->time});
    }
    search->time += search->time > 0;
    VEC_EACH (number, &space->nodes.items[node].arrivals) {
        const Move *move = &space->moves.items[*number];
        if ((move->gives_up && search->quest->always_wins) || (move->battles && search->quest->peaceful)) {
            continue;
        }
        if (!waits_a_step(search, move)) {
            sweep_add(&search->sweep, move->source);
        } else if (!search->stale[*number]) {
            VEC_PUSH(space->cx, &search->later, *number);
        }
        search->stale[*number] = true;
    }
}

static BDD bounds_of(const Search *search, uint32_t node)
{
    return search->quest->within ? search->quest->within[node]
                                 : search->guide->space->nodes.items[node].reach;
}

/* The set of the move's source, with all that the move adds. The result is held. */
static BDD renew(Search *search, uint32_t number)
{
    const Space *space = search->guide->space;
    const Move *move = &space->moves.items[number];
    const BDD *sets = search->guide->sets;
    BDD within = bounds_of(search, move->source);
    BDD set = bdd_addref(sets[move->source]);
    search->stale[number] = false;
    if (within == SET_EMPTY || within == set) {
        return set;
    }
    bool sure = search->quest->sure && move->doubt != SET_EMPTY &&
                !(search->quest->excused && search->quest->excused[number]);
    bool narrows = search->wants_all && move->asks_tally;
    if (!sure && !narrows) {
        VEC_EACH (edge, &move->edges) {
            set_put(&set, set_with_before(space->sets, set, sets[edge->target], &edge->relation, within));
        }
        return set;
    }
    BDD more = bdd_addref(move_leads_into(space, move, sets, sure));
    if (narrows && more != SET_EMPTY) {
        set_put(&search->wanted, set_of_most_shares(space->sets, more, within, search->waived));
        set_put(&more, bdd_and(more, search->wanted));
        VEC_PUSH(space->cx, &search->narrowed, number);
    }
    set_add(&set, bdd_and(more, within));
    bdd_delref(more);
    return set;
}

static void pull(void *data, uint32_t source)
{
    Search *search = data;
    const Space *space = search->guide->space;
    const Node *node = &space->nodes.items[source];
    for (uint32_t i = node->first_move; i < node->first_move + node->move_count; i++) {
        if (search->stale[i] && !waits_a_step(search, &space->moves.items[i])) {
            BDD set = renew(search, i);
            grow(search, source, set);
            bdd_delref(set);
        }
    }
}

/* All are worked out before any is added, so that no way gains two steps at once. */
static void take_step(Search *search)
{
    const Space *space = search->guide->space;
    Numbers moves = search->later;
    BDD *sets = NEW_ARRAY(space->cx, BDD, moves.count);
    search->later = (Numbers){0};
    search->steps++;
    for (size_t i = 0; i < moves.count && !sets_exhausted(space->sets); i++) {
        sets[i] = renew(search, moves.items[i]);
    }
    for (size_t i = 0; i < moves.count; i++) {
        uint32_t source = space->moves.items[moves.items[i]].source;
        if (!sets_exhausted(space->sets)) {
            grow(search, source, bdd_or(search->guide->sets[source], sets[i]));
        }
        bdd_delref(sets[i]);
    }
    mem_release(space->cx, sets);
    mem_release(space->cx, moves.items);
}

/* Waives each share for want of which alone some state has not come in: its quest can be missed. */
static bool waive_missed_shares(Search *search)
{
    const Space *space = search->guide->space;
    BDD left = SET_EMPTY;
    bool any = false;
    for (uint32_t i = 0; i < space->nodes.count; i++) {
        BDD found = search->guide->sets[i];
        if (space_situation(space, i)->phase != PHASE_ROAM || found == SET_EMPTY) {
            continue;
        }
        set_put(&left, bdd_apply(bounds_of(search, i), found, bddop_diff));
        for (uint32_t n = space->facts->first[FACT_SHARE]; left != SET_EMPTY && n < space->facts->all.count;
             n++) {
            if (space->facts->all.items[n].followed && !search->waived[n]) {
                BDD others = bdd_addref(bdd_restrict(search->wanted, set_where(space->sets, n, 1)));
                search->waived[n] = others != search->wanted && set_meets(left, others);
                any |= search->waived[n];
                bdd_delref(others);
            }
        }
    }
    bdd_delref(left);
    return any;
}

static bool may_end(const Search *search)
{
    return search->quest->from_start && search->guide->sets[NODE_NEW_GAME] != SET_EMPTY;
}

/* The states that get past a question about a tally with every share are a plain product of the quests. Those
 * that have just enough are not, but few of them are left once the others are known. So they come last. */
static void settle_for_enough(Search *search)
{
    const Space *space = search->guide->space;
    for (int tries = 0; search->wants_all && search->narrowed.count && !may_end(search); tries++) {
        search->wants_all =
            tries < MOST_WAIVINGS && !sets_exhausted(space->sets) && waive_missed_shares(search);
        VEC_EACH (number, &search->narrowed) {
            search->stale[*number] = true;
            sweep_add(&search->sweep, space->moves.items[*number].source);
        }
        sweep_run(&search->sweep, pull, search);
    }
    bdd_delref(search->wanted);
}

Guide *guide_search(Space *space, const Quest *quest)
{
    Guide *guide = NEW(space->cx, Guide);
    *guide =
        (Guide){space, quest->way, space_new_sets(space), NEW_ARRAY(space->cx, Rings, space->nodes.count)};
    Search search = {.guide = guide,
                     .quest = quest,
                     .sweep.space = space,
                     .waived = NEW_ARRAY(space->cx, bool, space->facts->all.count),
                     .wants_all = quest->way != WAY_SHORTEST,
                     .stale = NEW_ARRAY(space->cx, bool, space->moves.count)};
    for (uint32_t i = 0; i < space->nodes.count; i++) {
        grow(&search, i, quest->goal[i]);
    }
    search.time = 1;
    sweep_run(&search.sweep, pull, &search);
    settle_for_enough(&search);
    while (search.later.count && !sets_exhausted(space->sets) && !may_end(&search)) {
        take_step(&search);
        sweep_run(&search.sweep, pull, &search);
    }
    mem_release(space->cx, search.stale);
    mem_release(space->cx, search.waived);
    if (sets_exhausted(space->sets)) {
        guide_free(guide);
        return NULL;
    }
    return guide;
}

Guide *guide_find_way(Space *space, Quest quest, uint64_t work)
{
    quest.way = WAY_SHORTEST;
    sets_allow(space->sets, work);
    Guide *guide = guide_search(space, &quest);
    quest.way = WAY_ANY;
    sets_allow(space->sets, work * ANY_WAY_TAKES_MORE);
    return guide ? guide : guide_search(space, &quest);
}

void guide_free(Guide *guide)
{
    if (!guide) {
        return;
    }
    for (size_t i = 0; i < guide->space->nodes.count; i++) {
        VEC_EACH (ring, &guide->rings[i]) {
            bdd_delref(ring->set);
        }
        mem_release(guide->space->cx, guide->rings[i].items);
    }
    mem_release(guide->space->cx, guide->rings);
    space_drop_sets(guide->space, guide->sets);
}
