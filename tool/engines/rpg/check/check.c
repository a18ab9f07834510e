/* The search begins by following no fact at all. Whenever a doubt stands in the way of an answer, it blames
 * the facts behind that doubt and begins again with those. What the answers do not depend on, as most side
 * quests, is thus never looked at. */
#include "base/progress.h"
#include "engines/rpg/check/internal.h"
#include "engines/rpg/check/tally.h"

enum { MOST_ROUNDS = 100, HOST_OF_FACTS = 150 };

typedef struct {
    Context *cx;
    Space *space;
    Findings *findings;
    Numbers blamed;
} Round;

BDD *goal_of_winning(const Space *space)
{
    BDD *goal = space_new_sets(space);
    set_put(&goal[NODE_WON], space->nodes.items[NODE_WON].reach);
    return goal;
}

BDD *goal_of_ending(const Space *space)
{
    BDD *goal = space_new_sets(space);
    for (size_t i = 0; i < space->nodes.count; i++) {
        Phase phase = space_situation(space, i)->phase;
        set_put(&goal[i],
                phase == PHASE_BUSY || phase == PHASE_VOID ? SET_EMPTY : space->nodes.items[i].reach);
    }
    return goal;
}

static bool wins_for_real(Space *space)
{
    Guide *way =
        guide_find_way(space, (Quest){.goal = goal_of_winning(space), .from_start = true}, WORK_OF_WAY);
    Trail trail = trail_begin(space->cx, space->facts);
    bool wins = way && trail_follow(&trail, way) && !trail.guessed;
    guide_free(way);
    return wins;
}

static bool agree_at_rest(const Space *space, const BDD *a, const BDD *b)
{
    for (size_t i = 0; i < space->nodes.count; i++) {
        if (PHASE_IS_AT_REST(space_situation(space, i)->phase) && a[i] != b[i]) {
            return false;
        }
    }
    return true;
}

/* Blames and excuses the moves whose doubt may lead into `sure`, from a state outside it. */
static bool blame_brink(Round *round, const BDD *sure, bool *excused)
{
    const Space *space = round->space;
    BDD brink = SET_EMPTY;
    bool found = false;
    for (size_t i = 0; i < space->moves.count; i++) {
        const Move *move = &space->moves.items[i];
        const Node *node = &space->nodes.items[move->source];
        if (move->doubt == SET_EMPTY || excused[i] || node->reach == sure[move->source]) {
            continue;
        }
        set_put(&brink, move_leads_into(space, move, sure, false));
        set_put(&brink, bdd_and(brink, node->reach));
        excused[i] = bdd_apply(brink, sure[move->source], bddop_diff) != SET_EMPTY;
        found |= excused[i];
        for (size_t j = 0; excused[i] && j < move->doubted.count; j++) {
            VEC_PUSH(round->cx, &round->blamed, move->doubted.items[j]);
        }
    }
    set_put(&brink, SET_EMPTY);
    return found;
}

/* Works back from the goal, taking each doubt that is in the way to be settled in order to find the next.
 * With `enough`, it stops once those states are covered. */
static void blame_doubts(Round *round, const BDD *goal, const BDD *enough)
{
    Space *space = round->space;
    bool *excused = NEW_ARRAY(space->cx, bool, space->moves.count);
    Guide *guide = guide_search(space, &(Quest){.goal = goal, .sure = true});
    while (guide && !(enough && agree_at_rest(space, guide->sets, enough)) &&
           blame_brink(round, guide->sets, excused)) {
        Guide *further = guide_search(space, &(Quest){.goal = guide->sets, .sure = true, .excused = excused});
        guide_free(guide);
        guide = further;
    }
    guide_free(guide);
}

static void judge_softlocks(Round *round, const Guide *perhaps, const Guide *surely)
{
    Space *space = round->space;
    Findings *findings = round->findings;
    bool wild = space_has_seen_kind(space, MARK_WILD);
    Answer stuck = softlocks_find(round->cx, space, perhaps->sets, false, findings, &round->blamed);
    bool all_certain = true;
    VEC_EACH (softlock, &findings->softlocks) {
        softlock->certain &= !space->terrain->blurred;
        all_certain &= softlock->certain;
        findings->can_get_stuck = softlock->certain ? ANSWER_YES : findings->can_get_stuck;
    }
    bool agree = (!wild && !space->has_doubt) ||
                 (agree_at_rest(space, perhaps->sets, surely->sets) && softlocks_agree_on_endings(space));
    findings->is_whole = agree && all_certain && !wild && !space->terrain->blurred &&
                         stuck != ANSWER_UNKNOWN && findings->winnable == ANSWER_YES;
    if (findings->is_whole && stuck == ANSWER_NO) {
        findings->can_get_stuck = ANSWER_NO;
    }
    if (!agree) {
        sets_allow(space->sets, ALL_WORK);
        blame_doubts(round, goal_of_winning(space), perhaps->sets);
        blame_doubts(round, goal_of_ending(space), NULL);
    }
    if (!agree && findings->winnable == ANSWER_YES && !facts_can_follow(space->facts, &round->blamed)) {
        softlocks_find(round->cx, space, surely->sets, true, findings, &(Numbers){0});
    }
    space->whole = stuck != ANSWER_UNKNOWN;
}

static void blame_moves(Round *round)
{
    const Space *space = round->space;
    const Instructions *code = &space->facts->game->scripts->code;
    for (size_t i = 0; i < code->count; i++) {
        if (code->items[i].op == OP_move && space_has_seen(space, MARK_WILD, i)) {
            facts_blame_move(round->cx, space->facts, &code->items[i], &round->blamed);
        }
    }
}

static bool covers_all_at_rest(const Space *space, const BDD *sets)
{
    for (size_t i = 0; i < space->nodes.count; i++) {
        if (PHASE_IS_AT_REST(space_situation(space, i)->phase) && sets[i] != space->nodes.items[i].reach) {
            return false;
        }
    }
    return true;
}

static void judge(Round *round)
{
    Space *space = round->space;
    bool wild = space_has_seen_kind(space, MARK_WILD);
    bool blurred = space->terrain->blurred;
    bool exact = !wild && !space->has_doubt;
    sets_allow(space->sets, ALL_WORK);
    const Guide *surely = guide_search(space, &(Quest){.goal = goal_of_winning(space), .sure = !exact});
    const Guide *perhaps = surely;
    if (surely && !exact && !covers_all_at_rest(space, surely->sets)) {
        BDD *hope = goal_of_winning(space);
        space_add_marked(space, MARK_WILD, NOT_FOUND, hope);
        perhaps = guide_search(space, &(Quest){.goal = hope});
    }
    if (!perhaps) {
        space->whole = false;
        return;
    }
    if (perhaps->sets[NODE_NEW_GAME] == SET_EMPTY) {
        round->findings->winnable = blurred ? ANSWER_UNKNOWN : ANSWER_NO;
        return;
    }
    if (!blurred && (wild ? wins_for_real(space) : surely->sets[NODE_NEW_GAME] != SET_EMPTY)) {
        round->findings->winnable = ANSWER_YES;
    }
    blame_moves(round);
    judge_softlocks(round, perhaps, surely);
}

/* What an earlier round was certain of stands, if a later one runs out of work. */
static void keep_best(Findings *best, const Findings *found, bool whole)
{
    Findings before = *best;
    if (whole && (found->winnable == ANSWER_NO || found->can_get_stuck != ANSWER_UNKNOWN ||
                  best->can_get_stuck == ANSWER_UNKNOWN)) {
        *best = *found;
    }
    const Findings *surer =
        found->winnable != ANSWER_UNKNOWN || before.winnable == ANSWER_UNKNOWN ? found : &before;
    best->winnable = surer->winnable;
    best->focus = surer->focus;
}

/* All the rounds. */
typedef struct {
    Context *cx;
    Facts *facts;
    bool wants_graph;
    uint32_t rounds;
    uint64_t work; /* that is left */
    Findings best, played;
    size_t played_with; /* one more than the burdens at the last playing */
    Records seen;
    const uint8_t *before_tally;
} Inquiry;

/* What makes a round dear: each large count, and a host of facts. */
static size_t count_burdens(const Facts *facts)
{
    size_t count = 0;
    size_t followed = 0;
    VEC_EACH (fact, &facts->all) {
        count += fact_is_tallied(fact) || (fact->followed && !fact->stepped && fact_is_large(fact));
        followed += fact->followed && fact->kind != FACT_LOOK;
    }
    return count + (followed >= HOST_OF_FACTS);
}

/* It is quick beside a dear round, and a softlock makes most of that round needless. */
static void play_if_new(Inquiry *inquiry)
{
    size_t burdens = count_burdens(inquiry->facts);
    if (burdens < inquiry->played_with || inquiry->played.softlocks.count) {
        return;
    }
    progress_show("Checking: playing");
    inquiry->played_with = burdens + 1;
    inquiry->played =
        check_by_playing(inquiry->cx, inquiry->facts->game, facts_keep_focus(inquiry->cx, inquiry->facts));
    if (inquiry->played.softlocks.count) {
        inquiry->work = MIN(inquiry->work, WORK_OF_MORE);
    }
}

static void add_played(Inquiry *inquiry)
{
    Findings *best = &inquiry->best;
    best->winnable = best->winnable == ANSWER_UNKNOWN ? inquiry->played.winnable : best->winnable;
    VEC_EACH (found, &inquiry->played.softlocks) {
        Softlock *known = softlocks_named(best, found->cause);
        if (found->may_be_late && best->can_get_stuck == ANSWER_YES) {
            continue;
        }
        if (!known) {
            VEC_PUSH(inquiry->cx, &best->softlocks, *found);
        } else if (!known->certain) {
            *known = *found;
        }
        best->can_get_stuck = ANSWER_YES;
    }
}

/* Sets the focus for another round, and returns whether there is to be one. */
static bool refocus(Inquiry *inquiry, const Round *round)
{
    Facts *facts = inquiry->facts;
    const Findings *found = round->findings;
    if (facts_can_follow(facts, &round->blamed)) {
        if (tally_begin(facts, &round->blamed)) {
            inquiry->before_tally = found->focus;
        } else {
            facts_follow(facts, &round->blamed, inquiry->rounds > 1);
        }
        return true;
    }
    /* What is left in doubt may lie in states that cannot be reached. */
    bool tightens = round->space->is_loose && found->winnable != ANSWER_NO &&
                    (!found->is_whole || found->can_get_stuck == ANSWER_UNKNOWN);
    facts->loose &= !tightens;
    return tightens;
}

/* Returns whether there is to be another. */
static bool run_round(Inquiry *inquiry, Space *space)
{
    Context *cx = inquiry->cx;
    Findings found = {.focus = facts_keep_focus(cx, inquiry->facts)};
    Round round = {cx, space, &found, {0}};
    space->whole &= inquiry->rounds < MOST_ROUNDS;
    if (space->whole && spills_may_happen(space)) {
        tally_recover(inquiry->facts, &space->seen, inquiry->before_tally);
        return true;
    }
    if (space->whole) {
        inquiry->seen = space_keep_seen(cx, space);
        unreached_list(cx, space, &found);
        judge(&round);
        doubts_list(cx, space, &round.blamed, &found);
    }
    if (space->whole && found.winnable == ANSWER_UNKNOWN && !space->terrain->blurred &&
        !facts_can_follow(inquiry->facts, &round.blamed) && wins_for_real(space)) {
        found.winnable = ANSWER_YES;
    }
    found.graph = inquiry->wants_graph && space->whole ? graph_draw(cx, space) : NULL;
    keep_best(&inquiry->best, &found, space->whole);
    if (!space->whole) {
        /* An earlier round's doubts are those that this one was to settle. */
        inquiry->best.doubts.count = 0;
        inquiry->best.ran_out = true;
        VEC_PUSH(cx, &inquiry->best.doubts,
                 inquiry->played.softlocks.count
                     ? "the game is too large to list them all: mend these, and check again"
                     : "the search reached its limit: the ending depends on too much at once");
    }
    return space->whole && refocus(inquiry, &round);
}

Findings check_game(Context *cx, const RpgGame *game, bool wants_graph)
{
    Inquiry inquiry = {cx, facts_survey(cx, game), wants_graph, .work = WORK_OF_VERDICT};
    Findings *best = &inquiry.best;
    for (bool again = true; again;) {
        if (count_burdens(inquiry.facts)) {
            play_if_new(&inquiry);
        }
        progress_show("Checking: round %u", ++inquiry.rounds);
        Space *space = space_explore(cx, inquiry.facts, NULL, inquiry.work);
        again = run_round(&inquiry, space);
        inquiry.work -= MIN(inquiry.work, sets_work_done(space->sets));
        space_free(space);
    }
    if (best->winnable != ANSWER_NO && !best->is_whole) {
        play_if_new(&inquiry);
        add_played(&inquiry);
    }
    if (inquiry.seen.size) {
        unreached_look_closer(cx, inquiry.facts, inquiry.seen, wants_graph, best);
    }
    progress_clear();
    VEC_EACH (now, &game->scripts->code) {
        if (now->op == OP_win) {
            VEC_PUSH(cx, &best->wins, word_line(cx, now->at));
        }
    }
    return *best;
}
