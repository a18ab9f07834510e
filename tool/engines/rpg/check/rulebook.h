/* Every turn of a game, as a rule that needs some atoms and gives others. An atom is a situation, or one
 * value of a followed fact that is not a count. */
#pragma once

#include "engines/rpg/check/turn.h"

/* In the units of sets.h. */
enum { WORK_OF_TURN = 4 };

typedef struct {
    uint32_t needs; /* how many atoms */
    Numbers gives;
    Numbers spends; /* the values that it needs, and then changes */
    VEC(Span) spans;
    uint32_t gains; /* how many of those rise */
} Rule;

typedef struct {
    Context *cx;
    const Facts *facts;
    uint32_t *first_values; /* by fact */
    uint32_t first_situation, win;
    Records situations;
    VEC(Rule) rules;
    VEC(Numbers) needed_by; /* by atom */
} Rulebook;

/* Every count that the terrain's facts follow is FOCUS_BOUNDED. It adds to `*work`, and is NULL if that
 * passes `limit`. */
Rulebook *rulebook_new(Context *cx, Terrain *terrain, uint64_t *work, uint64_t limit);
/* These give atoms. The second is NOT_FOUND where only a wild turn leads. */
uint32_t rulebook_value(const Rulebook *book, uint32_t fact, int32_t value);
int32_t rulebook_situation(const Rulebook *book, const Situation *situation);
/* Whether one turn may lead from one to the other, needing nothing and changing nothing. */
bool rulebook_has_free_way(const Rulebook *book, const Situation *from, const Situation *to);

static inline bool fact_has_atoms(const Fact *fact)
{
    return fact->followed && !fact->counts;
}
