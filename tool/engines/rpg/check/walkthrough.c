/* A playtest that wins. Each leg is planned from where the emulator really is, and played again with other
 * dice until it gets nearer. Where a battle is too hard for any dice, the party goes off to train. */
#include "base/progress.h"
#include "engines/rpg/check/internal.h"
#include "engines/rpg/check/rehearsal.h"

#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/world/world.h"

#include <string.h>

enum {
    FRAMES_FOR_LUCK = 40000, /* that one leg may spend on trying seeds */
    MOST_SEEDS = 1000,
    SEEDS_WITHOUT_LUCK = 16, /* for a leg that needs only to get past the random fights */
    MOST_DEFEATS = 3,
    SEEDS_FOR_HEALTH = 6, /* further ones, after one that works but leaves the party hurt */
    FIT_PERCENT = 60,
    MOST_TRAININGS = 12,
    MOST_LEGS = 5000,
};

typedef struct {
    const Guide *guide;
    uint32_t mark; /* of the turn to take at its goal; 0 for winning */
} Aim;

typedef struct {
    Space *space;
    Rehearsal *rehearsal;
    const Guide *win;
    Aim heal, fight;
    Trail here;
    uint32_t legs;
    uint32_t lucky_seed; /* that brought the last random fight about */
    const char *stuck_at;
} Author;

typedef enum { LEG_FAILED, LEG_NEARER, LEG_ARRIVED } Leg;

/* Of `party`. */
static uint32_t health_percent(void)
{
    uint32_t hp = 0;
    uint32_t most = 0;
    for (uint8_t i = 0; i < party.count; i++) {
        hp += party.heroes[party.members[i]].hp;
        most += hero_stat(party.members[i], STAT_VITALITY);
    }
    return hp * 100 / MAX(most, 1U);
}

static bool can_gain_level(void)
{
    for (uint8_t i = 0; i < party.count; i++) {
        if (hero_xp_to_go(party.members[i])) {
            return true;
        }
    }
    return false;
}

static Trail copy_of(const Author *a, const Trail *trail)
{
    return (Trail){.situation = trail->situation,
                   .values =
                       mem_copy(a->space->cx, trail->values, a->space->facts->all.count * sizeof(int16_t))};
}

/* Up to where the hero is free again, after doing something other than walk. */
static Leg plan_leg(const Author *a, const Aim *aim, Trail *plan)
{
    Leg leg = LEG_NEARER;
    do {
        const Guide *guide = leg == LEG_ARRIVED ? a->win : aim->guide;
        const Ring *ring = trail_ring(guide, &plan->situation, plan->values);
        bool arrives = leg != LEG_ARRIVED && aim->mark && ring && ring->time == 0;
        if (!trail_turn(plan, arrives ? a->win : guide, arrives ? &(Errand){NO_CAUSE, aim->mark} : NULL)) {
            return LEG_FAILED;
        }
        leg = arrives || plan->situation.phase == PHASE_WON ? LEG_ARRIVED : leg;
    } while (plan->situation.phase != PHASE_WON &&
             (plan->situation.phase != PHASE_ROAM ||
              (leg != LEG_ARRIVED && VEC_LAST(&plan->deeds)->kind == DEED_WALK)));
    return leg;
}

static int32_t total_xp(const Author *a, const Trail *trail)
{
    int32_t total = 0;
    VEC_EACH (fact, &a->space->facts->all) {
        total += fact->kind == FACT_XP ? trail->values[fact - a->space->facts->all.items] : 0;
    }
    return total;
}

static bool went_well(const Author *a, const Aim *aim, Leg leg, const Trail *after)
{
    if (after->situation.phase == PHASE_WON) {
        return true;
    }
    if (aim->mark && leg == LEG_ARRIVED) {
        return trail_ring(a->win, &after->situation, after->values) &&
               (aim != &a->fight || total_xp(a, after) > total_xp(a, &a->here));
    }
    const Ring *ring = trail_ring(aim->guide, &after->situation, after->values);
    return ring && ring->time < trail_ring(aim->guide, &a->here.situation, a->here.values)->time;
}

static bool needs_luck(const Deeds *deeds)
{
    VEC_EACH (deed, deeds) {
        if (deed->kind == DEED_BATTLE || deed->kind == DEED_LUCK) {
            return true;
        }
    }
    return false;
}

static Leg play_leg(Author *a, const Aim *aim)
{
    Rehearsal *r = a->rehearsal;
    Trail plan = copy_of(a, &a->here);
    Leg leg = aim->guide && a->legs++ < MOST_LEGS ? plan_leg(a, aim, &plan) : LEG_FAILED;
    if (leg == LEG_FAILED) {
        return LEG_FAILED;
    }
    progress_show("Playing the walkthrough: step %u", a->legs);
    /* The ROM holds no shares, so they are taken to go as planned. */
    Trail after = copy_of(a, &plan);
    Take start = rehearsal_keep(r);
    Take best = {0};
    uint32_t fit = a->legs == 1 ? 0 : MIN(health_percent(), (uint32_t)FIT_PERCENT);
    uint32_t most_defeats = deeds_have_set_battle(&plan.deeds) ? MOST_DEFEATS : MOST_SEEDS;
    bool seeks_fight = aim == &a->fight && leg == LEG_ARRIVED;
    uint32_t best_health = 0;
    uint32_t defeats = 0;
    uint32_t began = playtest_frames(r->test);
    for (uint32_t tries = 0, last = needs_luck(&plan.deeds) ? MOST_SEEDS : SEEDS_WITHOUT_LUCK, frames = 0;
         tries <= last && frames < FRAMES_FOR_LUCK && defeats < most_defeats; tries++) {
        uint32_t seed = seeks_fight && a->lucky_seed && tries == 0 ? a->lucky_seed : tries;
        bool played = rehearsal_play(r, &plan.deeds, seed, tries % 4 == 3);
        defeats += playtest_global(r->test, "world_outcome", 1) == GAME_LOST;
        frames += playtest_frames(r->test) - began;
        if (played && rehearsal_look(r, &after) && went_well(a, aim, leg, &after) &&
            health_percent() >= best_health) {
            best_health = health_percent();
            a->lucky_seed = seeks_fight ? seed : a->lucky_seed;
            rehearsal_discard(r, &best);
            best = rehearsal_keep(r);
            last = best_health >= fit || after.situation.phase == PHASE_WON
                       ? 0
                       : MIN(last, tries + SEEDS_FOR_HEALTH);
        }
        rehearsal_rewind(r, &start);
        began = playtest_frames(r->test);
    }
    if (best.machine.count) {
        rehearsal_rewind(r, &best);
    } else if (!aim->mark) {
        Strings steps = word_steps(a->space->cx, a->space->facts->game, &plan.deeds);
        a->stuck_at = *VEC_LAST(&steps);
    }
    leg = best.machine.count ? leg : LEG_FAILED;
    a->here.values = best.machine.count ? plan.values : a->here.values;
    rehearsal_look(r, &a->here);
    rehearsal_discard(r, &best);
    rehearsal_discard(r, &start);
    return leg;
}

static bool run_errand(Author *a, const Aim *aim)
{
    Leg leg;
    while ((leg = play_leg(a, aim)) == LEG_NEARER) {
    }
    return leg == LEG_ARRIVED;
}

static Aim find_errand(const Author *a, MarkKind kind)
{
    BDD *goal = space_new_sets(a->space);
    space_add_marked(a->space, kind, 0, goal);
    for (size_t i = 0; i < a->space->nodes.count; i++) {
        set_put(&goal[i], bdd_and(goal[i], a->win->sets[i]));
    }
    return (Aim){
        guide_find_way(a->space,
                       (Quest){.goal = goal, .within = a->win->sets, .always_wins = true, .peaceful = true},
                       WORK_OF_WAY),
        MARK(kind, 0)};
}

/* The first time it only heals. Returns whether the party is any better off. */
static bool train(Author *a, uint32_t round)
{
    if (!a->heal.mark) {
        a->heal = find_errand(a, MARK_HEAL);
        a->fight = find_errand(a, MARK_FIGHT);
    }
    if (round == 0 && health_percent() < 100 && run_errand(a, &a->heal)) {
        return true;
    }
    uint32_t fights = 0;
    for (; fights < 4 * (round + 1) && can_gain_level() && run_errand(a, &a->fight); fights++) {
        if (health_percent() < FIT_PERCENT) {
            run_errand(a, &a->heal);
        }
    }
    return (health_percent() < 100 && run_errand(a, &a->heal)) || fights > 0;
}

/* A way from every state lets the party stray to train. Where the verdict could not work that out, one from a
 * new game has to do. */
static const Guide *find_win(Space *space, bool from_start)
{
    const BDD *goal = goal_of_winning(space);
    Quest quests[] = {
        {.goal = goal, .sure = true, .always_wins = true}, {.goal = goal, .sure = true}, {.goal = goal}};
    for (size_t i = 0; i < COUNT_OF(quests); i++) {
        quests[i].from_start = from_start;
        Guide *guide = guide_find_way(space, quests[i], WORK_OF_WAY);
        if (guide && guide->sets[NODE_NEW_GAME] != SET_EMPTY) {
            return guide;
        }
        guide_free(guide);
    }
    return NULL;
}

static bool play_to_win(Author *a)
{
    rehearsal_line(a->rehearsal,
                   "# Written by `cartwright check --walkthrough`. The seeds make the dice fall right.");
    rehearsal_line(a->rehearsal, "seed 1");
    rehearsal_line(a->rehearsal, "skills on");
    uint32_t trainings = 0;
    uint32_t furthest = UINT32_MAX; /* the time of the ring at which it last got stuck */
    while (a->here.situation.phase != PHASE_WON) {
        if (play_leg(a, &(Aim){a->win, 0}) != LEG_FAILED) {
            continue;
        }
        const Ring *ring = trail_ring(a->win, &a->here.situation, a->here.values);
        if (!ring || a->here.situation.phase == PHASE_NEW_GAME) {
            return false;
        }
        trainings = ring->time < furthest ? 0 : trainings;
        furthest = MIN(furthest, ring->time);
        if (trainings == MOST_TRAININGS || !train(a, trainings++)) {
            return false;
        }
    }
    return rehearsal_line(a->rehearsal, "expect win");
}

const char *check_walkthrough(Context *cx, const RpgGame *game, const Findings *findings)
{
    if (findings->winnable == ANSWER_NO) {
        diag_error(cx, NOWHERE, "there is no walkthrough, since the game cannot be won");
        return NULL;
    }
    Facts *facts = facts_survey(cx, game);
    facts_set_focus(facts, findings->focus);
    Space *space = space_explore(cx, facts, NULL, WORK_OF_VERDICT);
    Author author = {.space = space,
                     .win = find_win(space, findings->ran_out),
                     .here = trail_begin(space->cx, space->facts)};
    author.rehearsal = author.win ? rehearsal_new(space->cx, space) : NULL;
    const char *text = NULL;
    if (author.rehearsal && play_to_win(&author)) {
        text = str_copy(cx, (const char *)author.rehearsal->text.items, author.rehearsal->text.count);
    } else if (author.stuck_at) {
        diag_error(cx, NOWHERE,
                   "there is no walkthrough: the ROM could not be made to do this step: %s\n"
                   "A walkthrough trains in random fights, but puts on no equipment. A battle that takes "
                   "more needs a playtest of your own.",
                   author.stuck_at);
    } else if (author.rehearsal || !author.win) {
        diag_error(cx, NOWHERE, "there is no walkthrough: no way to win was found");
    }
    progress_clear();
    space_free(space);
    return text;
}
