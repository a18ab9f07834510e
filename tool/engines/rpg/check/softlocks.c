/* The points of no return: each deed that takes a game that could be won to one that cannot. */
#include "engines/rpg/check/internal.h"

#include <string.h>

/* Steps are worked out for this many, and the rest are only named. */
enum { MOST_TRACED = 100 };

typedef struct {
    Context *cx;
    Space *space;
    bool sure;
    Numbers *blamed;
    Guide *doom; /* through scripts and shops, to where the player is stuck */
    Records causes;
    VEC(BDD *) brinks; /* by cause: the good states from which that deed may lead there */
} Hunt;

/* The states in which a script will never give up control, or NULL if work runs out. One that is in the midst
 * of offering options is left out, since the player may have passed over them all. */
static BDD *find_endless(Space *space, bool sure)
{
    BDD *ends = goal_of_ending(space);
    if (!sure) {
        space_add_marked(space, MARK_WILD, NOT_FOUND, ends);
    }
    Guide *ending = guide_search(space, &(Quest){.goal = ends, .sure = sure});
    BDD *endless = ending ? space_new_sets(space) : NULL;
    for (size_t i = 0; ending && i < space->nodes.count; i++) {
        const Situation *situation = space_situation(space, i);
        if (situation->phase == PHASE_BUSY && !situation->offered) {
            set_put(&endless[i], bdd_apply(space->nodes.items[i].reach, ending->sets[i], bddop_diff));
        }
    }
    space_drop_sets(space, ends);
    guide_free(ending);
    return endless;
}

bool softlocks_agree_on_endings(Space *space)
{
    sets_allow(space->sets, ALL_WORK);
    const BDD *surely = find_endless(space, false);
    const BDD *perhaps = find_endless(space, true);
    return surely && perhaps && memcmp(surely, perhaps, space->nodes.count * sizeof(BDD)) == 0;
}

/* A script or a shop that can only end in a game over is no softlock, so only roaming states count. */
static Answer find_doom(Hunt *hunt, const BDD *good)
{
    Space *space = hunt->space;
    BDD *stuck = find_endless(space, hunt->sure);
    if (!stuck) {
        return ANSWER_UNKNOWN;
    }
    BDD *within = space_new_sets(space);
    bool any = false;
    for (size_t i = 0; i < space->nodes.count; i++) {
        Phase phase = space_situation(space, i)->phase;
        BDD reach = space->nodes.items[i].reach;
        if (phase == PHASE_ROAM || phase == PHASE_SHOP) {
            set_put(phase == PHASE_ROAM ? &stuck[i] : &within[i], bdd_apply(reach, good[i], bddop_diff));
        } else if (phase == PHASE_BUSY) {
            set_put(&within[i], reach);
        }
        any |= stuck[i] != SET_EMPTY;
    }
    hunt->doom = any ? guide_search(space, &(Quest){.goal = stuck, .within = within, .way = WAY_ANY}) : NULL;
    space_drop_sets(space, stuck);
    space_drop_sets(space, within);
    return hunt->doom ? ANSWER_YES : !any ? ANSWER_NO : ANSWER_UNKNOWN;
}

static void find_brinks(Hunt *hunt, const BDD *good)
{
    Space *space = hunt->space;
    BDD brink = SET_EMPTY;
    VEC_EACH (move, &space->moves) {
        if (move->cause == NO_CAUSE) {
            continue;
        }
        set_put(&brink, move_leads_into(space, move, hunt->doom->sets, false));
        set_put(&brink, bdd_and(brink, good[move->source]));
        if (brink == SET_EMPTY) {
            continue;
        }
        uint32_t number = records_add(space->cx, &hunt->causes, &move->cause);
        if (number == hunt->brinks.count) {
            VEC_PUSH(space->cx, &hunt->brinks, space_new_sets(space));
        }
        set_add(&hunt->brinks.items[number][move->source], brink);
    }
    set_put(&brink, SET_EMPTY);
}

/* Returns whether the steps could be played with the real values. */
static bool trace(const Hunt *hunt, uint32_t number, bool sure, Softlock *softlock)
{
    Space *space = hunt->space;
    Errand errand = {*(const uint32_t *)records_get(&hunt->causes, number), 0};
    Guide *way = guide_find_way(
        space, (Quest){.goal = hunt->brinks.items[number], .sure = sure, .from_start = true}, WORK_OF_WAY);
    Trail trail = trail_begin(space->cx, space->facts);
    bool played = way && trail_follow(&trail, way);
    const int16_t *before = mem_copy(space->cx, trail.values, space->facts->all.count * sizeof(int16_t));
    played = played && trail_turn(&trail, hunt->doom, &errand) && trail_follow(&trail, hunt->doom);
    VEC_EACH (fact, &trail.blamed) {
        VEC_PUSH(hunt->cx, hunt->blamed, *fact);
    }
    if (played) {
        softlock->certain = !hunt->sure && !trail.guessed;
        softlock->endless = trail.situation.phase == PHASE_BUSY;
        softlock->shortest = way->way == WAY_SHORTEST && !sure;
        softlock->steps = word_steps(hunt->cx, space->facts->game, &trail.deeds);
        softlock->outcome = word_outcome(hunt->cx, space->facts, before, &trail);
    }
    guide_free(way);
    return played;
}

Softlock *softlocks_named(const Findings *findings, const char *cause)
{
    VEC_EACH (softlock, &findings->softlocks) {
        if (str_equal(softlock->cause, cause)) {
            return softlock;
        }
    }
    return NULL;
}

Answer softlocks_find(Context *cx, Space *space, const BDD *good, bool sure, Findings *findings,
                      Numbers *blamed)
{
    Hunt hunt = {.cx = cx, .space = space, .sure = sure, .blamed = blamed, .causes.size = sizeof(uint32_t)};
    sets_allow(space->sets, ALL_WORK);
    Answer answer = find_doom(&hunt, good);
    if (answer == ANSWER_YES) {
        find_brinks(&hunt, good);
    }
    for (uint32_t i = 0; i < hunt.brinks.count; i++) {
        uint32_t cause = *(const uint32_t *)records_get(&hunt.causes, i);
        Softlock softlock = {.cause = word_cause(cx, space->facts->game, cause),
                             .advice = word_advice(cx, space->facts, cause)};
        if (!softlocks_named(findings, softlock.cause)) {
            if (findings->softlocks.count < MOST_TRACED && !trace(&hunt, i, false, &softlock) &&
                space->has_doubt && !facts_can_follow(space->facts, blamed)) {
                trace(&hunt, i, true, &softlock);
            }
            VEC_PUSH(cx, &findings->softlocks, softlock);
        }
        space_drop_sets(space, hunt.brinks.items[i]);
    }
    guide_free(hunt.doom);
    return answer;
}
