/* Searching back from a goal, and then walking to it with the facts' real values. Going backwards, whatever
 * the goal does not depend on never comes into the sets, so no order of side quests is ever tried. */
#pragma once

#include "engines/rpg/check/space.h"

typedef enum {
    WAY_NONE, /* only the states are wanted */
    WAY_ANY,
    WAY_SHORTEST,
} Way;

typedef struct {
    const BDD *goal;   /* by node */
    const BDD *within; /* NULL for all that is reached */
    Way way;
    bool sure;           /* it must get there however each doubt falls out */
    const bool *excused; /* by move: those whose doubts are taken to fall out well. It may be NULL. */
    bool always_wins;    /* and without losing or fleeing a battle */
    bool peaceful;       /* or having any that a script starts */
    bool from_start;     /* it may end once the way from a new game is known */
} Quest;

/* A node's states as they stood when they last grew. */
typedef struct {
    BDD set;
    uint32_t steps, time; /* the goal's own time is 0 */
} Ring;

typedef VEC(Ring) Rings;

typedef struct {
    Space *space;
    Way way;
    BDD *sets;    /* by node: the states from which the goal can be reached */
    Rings *rings; /* by node */
} Guide;

/* NULL if work runs out. */
Guide *guide_search(Space *space, const Quest *quest);
/* The shortest way if that takes no more than `work`, or else any. */
Guide *guide_find_way(Space *space, Quest quest, uint64_t work);
void guide_free(Guide *guide);
/* The states from which the move leads into `sets`: perhaps, or else for sure. The result is not held. */
BDD move_leads_into(const Space *space, const Move *move, const BDD *sets, bool sure);

/* A game as it is really played. */
typedef struct {
    Situation situation;
    int16_t *values;
    Deeds deeds;
    bool guessed;   /* see Turn */
    Numbers blamed; /* the facts in doubt behind a guess, or that made a turn only seem possible */
} Trail;

Trail trail_begin(Context *cx, const Facts *facts);
/* Goes on by a path from its state. */
void trail_take(Trail *trail, const Turn *path);
/* NULL if the guide knows no way from there. */
const Ring *trail_ring(const Guide *guide, const Situation *situation, const int16_t *values);

/* Which turns may be taken. Those that it lets through need not get any nearer. */
typedef struct {
    uint32_t cause; /* or NO_CAUSE */
    uint32_t mark;  /* if there is no cause */
} Errand;

/* Takes the turn that gets nearest to the goal. `errand` may be NULL. False if there is none. */
bool trail_turn(Trail *trail, const Guide *guide, const Errand *errand);
/* False if the real values do not go the way that the guide thought they might. */
bool trail_follow(Trail *trail, const Guide *guide);
