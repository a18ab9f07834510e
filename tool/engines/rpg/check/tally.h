/* A count that many quests add to ties each of them to all the others, and sets that hold it grow with every
 * sum that they can make. So it is tallied instead: each statement that changes it has a fact, its share,
 * which says whether it has run, and the count is worked out from those only where a script asks for it.
 *
 * That is exact unless the count spills: a statement runs twice, takes more than there is, or has no share.
 * A path that spills ends the game, so a search that comes by one is of no use. */
#pragma once

#include "engines/rpg/check/turn.h"

/* Adds the shares of each count that is worth tallying. It is the last step of the survey. */
void tally_survey(Context *cx, Facts *facts);
/* Tallies those of the blamed facts that can be, and returns whether there were any. A round with a tally is
 * dear, so this waits until no new fact of another kind is blamed. */
bool tally_begin(Facts *facts, const Numbers *blamed);
/* `seen` are the marks of a search that spilled. Follows more facts, which may show that the statements run
 * only once, or else gives up tallying and goes back to the focus from `before`. */
void tally_recover(Facts *facts, const Records *seen, const uint8_t *before);

/* The share by which the running script adds that amount, or NOT_FOUND. */
int32_t tally_find_share(const Facts *facts, uint32_t count, int32_t amount);

static inline bool fact_is_tallied(const Fact *fact)
{
    return fact->focus == FOCUS_TALLIED;
}
