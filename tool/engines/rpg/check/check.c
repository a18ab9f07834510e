/* Searches in more and more detail, until the answers are certain. */
#include "engines/rpg/check/internal.h"

/* For a closer look that can only lengthen the lists of what is never reached. */
#define WORK_OF_SECOND_LOOK 4000000U

enum { MOST_DOUBTS = 12 };

BDD *goal_of_winning(const Space *space)
{
    BDD *goal = space_new_sets(space);
    set_put(&goal[NODE_WON], space->nodes.items[NODE_WON].reach);
    return goal;
}

static bool has_seen_kind(const Space *space, MarkKind kind)
{
    for (uint32_t i = 0; i < space->seen.count; i++) {
        if (MARK_KIND(*(const uint32_t *)records_get(&space->seen, i)) == kind) {
            return true;
        }
    }
    return false;
}

static const char *word_doubt(Context *cx, const Space *space, uint32_t mark)
{
    const Scripts *scripts = space->facts->game->scripts;
    if (MARK_KIND(mark) == MARK_DOUBT) {
        const Fact *fact = &space->facts->all.items[MARK_ID(mark)];
        const char *name = fact_name(cx, space->facts, fact);
        if (fact->followed) {
            return str_format(cx, "%s is followed only from %d to %d", name, fact->least, fact->most);
        }
        return str_format(cx,
                          fact->unsure ? "%s may be changed by native code, or by who leaves the party"
                                       : "%s is not followed",
                          name);
    }
    if (MARK_KIND(mark) != MARK_INSTRUCTION && MARK_KIND(mark) != MARK_WILD) {
        return NULL;
    }
    const Instruction *at = &scripts->code.items[MARK_ID(mark)];
    if (at->op == OP_native || at->op == OP_native_holds) {
        return str_format(cx, "native %s (%s) is C, which is not run", at[-1].text, word_line(cx, at->at));
    }
    return MARK_KIND(mark) == MARK_WILD
               ? str_format(cx, "where the move at %s ends is not followed", word_line(cx, at->at))
               : NULL;
}

static void list_doubts(Context *cx, const Space *space, Findings *findings)
{
    Names doubts = {0};
    bool calls_c = false;
    for (uint32_t i = 0; i < space->seen.count; i++) {
        uint32_t mark = *(const uint32_t *)records_get(&space->seen, i);
        const char *doubt = word_doubt(cx, space, mark);
        calls_c |= doubt && MARK_KIND(mark) == MARK_INSTRUCTION;
        if (doubt && doubts.list.count < MOST_DOUBTS) {
            names_add(cx, &doubts, doubt);
        }
    }
    findings->doubts = doubts.list;
    if (space->terrain->blurred) {
        VEC_PUSH(cx, &findings->doubts,
                 "the maps are too large to follow 'on step' without a place from cell to cell");
    }
    if (calls_c) {
        VEC_PUSH(
            cx, &findings->notes,
            space->facts->wild_hooks
                ? "The game's native code is not run, and may change anything: what is listed as out of "
                  "reach may not be."
                : "The game's native code is not run. It is taken to change only what its source names.");
    }
}

static bool wins_for_real(Space *space, const BDD *goal)
{
    Guide *way = guide_find_way(space, (Quest){.goal = goal, .from_start = true}, WORK_OF_WAY);
    Trail trail = trail_begin(space);
    bool wins = way && trail_follow(&trail, way) && !trail.guessed;
    guide_free(way);
    return wins;
}

static bool has_certain_softlock(const Findings *findings)
{
    VEC_EACH (softlock, &findings->softlocks) {
        if (softlock->certain) {
            return true;
        }
    }
    return false;
}

static bool are_equal(const Space *space, const BDD *a, const BDD *b)
{
    for (size_t i = 0; i < space->nodes.count; i++) {
        if (PHASE_IS_AT_REST(space_situation(space, i)->phase) && a[i] != b[i]) {
            return false;
        }
    }
    return true;
}

/* Returns whether a closer look could tell no more. */
static bool judge(Context *cx, Space *space, bool is_last, Findings *findings)
{
    bool wild = has_seen_kind(space, MARK_WILD);
    bool exact = !wild && !space->has_doubt;
    BDD *won = goal_of_winning(space);
    BDD *hope = goal_of_winning(space);
    space_add_marked(space, MARK_WILD, NOT_FOUND, hope);
    sets_allow(space->sets, WORK_OF_SEARCH);
    const Guide *perhaps = guide_search(space, &(Quest){.goal = hope});
    if (perhaps && perhaps->sets[NODE_NEW_GAME] == SET_EMPTY && !space->terrain->blurred) {
        findings->winnable = ANSWER_NO;
        return true;
    }
    const Guide *surely =
        exact || !perhaps ? perhaps : guide_search(space, &(Quest){.goal = won, .sure = true});
    if (!surely) {
        space->whole = false;
        return true;
    }
    if ((!wild && surely->sets[NODE_NEW_GAME] != SET_EMPTY) || wins_for_real(space, won)) {
        findings->winnable = space->terrain->blurred ? ANSWER_UNKNOWN : ANSWER_YES;
    }
    Answer stuck = softlocks_find(cx, space, perhaps->sets, false, true, findings);
    Answer unsure = exact ? stuck
                          : softlocks_find(cx, space, surely->sets, true,
                                           is_last && findings->winnable == ANSWER_YES, findings);
    bool settled =
        findings->winnable == ANSWER_YES && (exact || are_equal(space, perhaps->sets, surely->sets));
    VEC_EACH (softlock, &findings->softlocks) {
        softlock->certain &= !space->terrain->blurred;
        settled &= softlock->certain;
    }
    if (has_certain_softlock(findings)) {
        findings->can_get_stuck = ANSWER_YES;
    } else if (unsure == ANSWER_NO && !wild && !space->terrain->blurred) {
        findings->can_get_stuck = ANSWER_NO;
    }
    space->whole = unsure != ANSWER_UNKNOWN;
    findings->is_whole = settled && findings->can_get_stuck != ANSWER_UNKNOWN;
    return findings->is_whole;
}

static void describe(Context *cx, Space *space, bool wants_graph, Findings *findings)
{
    unreached_list(cx, space, findings);
    findings->graph = wants_graph ? graph_draw(cx, space) : NULL;
}

/* The next detail that follows more than `detail` does, or DETAIL_COUNT. It leaves the focus there. */
static Detail next_detail(Facts *facts, Detail detail)
{
    do {
        detail++;
    } while (detail < DETAIL_COUNT && !facts_focus(facts, detail));
    return detail;
}

static bool can_look_closer(Facts *facts, Detail detail)
{
    bool can = next_detail(facts, detail) < DETAIL_COUNT;
    facts_focus(facts, detail);
    return can;
}

static void look_again(Context *cx, Facts *facts, bool wants_graph, Findings *findings)
{
    if (!facts_focus(facts, DETAIL_COUNTS)) {
        return;
    }
    Space *space = space_explore(cx, facts, WORK_OF_SECOND_LOOK);
    if (space->whole) {
        describe(cx, space, wants_graph, findings);
    }
    space_free(space);
}

/* What a coarser search was certain of stands, if a closer one runs out of work. */
static void keep_best(Findings *best, const Findings *found, Detail detail, bool whole)
{
    Answer winnable = best->winnable;
    uint8_t win_detail = winnable == ANSWER_YES ? best->win_detail : (uint8_t)detail;
    if (whole && (found->can_get_stuck != ANSWER_UNKNOWN || best->can_get_stuck == ANSWER_UNKNOWN)) {
        *best = *found;
    }
    best->winnable = found->winnable != ANSWER_UNKNOWN ? found->winnable : winnable;
    best->win_detail = whole || found->winnable == ANSWER_YES ? win_detail : best->win_detail;
}

Findings check_game(Context *cx, const RpgGame *game, bool wants_graph)
{
    Facts *facts = facts_survey(cx, game);
    Findings best = {0};
    facts_focus(facts, DETAIL_COARSE);
    for (Detail detail = DETAIL_COARSE; detail < DETAIL_COUNT; detail = next_detail(facts, detail)) {
        bool is_last = !can_look_closer(facts, detail);
        Findings found = {0};
        Space *space = space_explore(cx, facts, WORK_OF_SEARCH);
        bool explored = space->whole;
        bool settled = true;
        if (explored) {
            describe(cx, space, wants_graph, &found);
            list_doubts(cx, space, &found);
            settled = judge(cx, space, is_last, &found);
        } else {
            found.winnable = wins_for_real(space, goal_of_winning(space)) ? ANSWER_YES : ANSWER_UNKNOWN;
        }
        keep_best(&best, &found, detail, space->whole || (explored && detail == DETAIL_COARSE));
        if (!space->whole) {
            VEC_PUSH(cx, &best.doubts, "the search reached its limit");
        }
        bool missed_some = space->whole && space->has_doubt && detail == DETAIL_COARSE;
        space_free(space);
        if (settled && missed_some) {
            look_again(cx, facts, wants_graph, &best);
        }
        if (settled) {
            break;
        }
    }
    VEC_EACH (now, &game->scripts->code) {
        if (now->op == OP_win) {
            VEC_PUSH(cx, &best.wins, word_line(cx, now->at));
        }
    }
    return best;
}
