/* Sets of states, as binary decision diagrams (BuDDy). Forty quests that have nothing to do with one another
 * make 3^40 states, but a diagram of only a few hundred nodes.
 *
 * A diagram survives the next operation only if it is held: keep each in a variable that set_put fills. The
 * library has one store, so there is one `Sets` at a time. */
#pragma once

#include "engines/rpg/check/turn.h"

#include <bdd.h>

enum { SET_EMPTY = 0, SET_ALL = 1 };

typedef struct Sets Sets;

/* The facts that a path writes. */
typedef struct {
    BDD before, after; /* their variables */
    BDD same;          /* each of them is after as before */
} Writes;

/* Work is counted in nodes made and operations done, so that a game gets the same answer on any machine. A
 * second is a few million. `ceiling` is for all that is done with these sets. */
Sets *sets_open(Context *cx, const Facts *facts, uint64_t ceiling);
void sets_close(Sets *sets);

uint64_t sets_work_done(const Sets *sets);
void sets_spend(Sets *sets, uint64_t work);
/* Allows so much more, as far as the ceiling. */
#define ALL_WORK UINT32_MAX
void sets_allow(Sets *sets, uint64_t work);
/* Whether that is used up. If it is for want of memory, no later result means anything, and this stays true.
 */
bool sets_exhausted(const Sets *sets);

void set_put(BDD *slot, BDD value);
/* Returns whether that added anything. */
bool set_add(BDD *slot, BDD more);
/* The states in which a followed fact has that value. They stay held. */
BDD set_where(Sets *sets, uint32_t fact, int32_t value);
/* The state of a new game. It is not held. */
BDD set_of_start(Sets *sets);
/* What sets_of_path gives may speak of tallied counts, which no state holds. This puts it in terms of their
 * shares, and returns whether it had to. */
bool set_untally(Sets *sets, BDD *slot);
/* This instead lets the counts be anything, and also each count of steps that the pairs change. */
void set_loosen(Sets *sets, BDD *slot, const Writes *writes);
/* As many shares as the states that are in both sets can have together, but for the `waived`, by fact. The
 * result is not held. */
BDD set_of_most_shares(Sets *sets, BDD set, BDD among, const bool *waived);
/* Whether they have a state in common. */
bool set_meets(BDD a, BDD b);
bool set_holds(const Sets *sets, BDD set, const int16_t *values);

/* Pairs of states, before and after. */
typedef struct {
    BDD pairs;
    const Writes *writes;
} Relation;

const Writes *sets_writes(Sets *sets, const Turn *path);
bool writes_are_none(const Writes *writes);
/* The states from which the path is taken; and those, paired with what it makes of them. */
void sets_of_path(Sets *sets, const Turn *path, BDD *guard, BDD *pairs);

/* image.c: `base`, and the states that the relation leads to; or those of `within` that it leads from. The
 * results are not held. */
BDD set_with_after(Sets *sets, BDD base, BDD before, const Relation *relation);
BDD set_with_before(Sets *sets, BDD base, BDD after, const Relation *relation, BDD within);
/* What was worked out is remembered, until the library frees nodes. */
void sets_forget_images(void);
