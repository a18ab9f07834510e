/* What the files that draw conclusions from a Space share. Their results are in `cx`, and outlive the space.
 */
#pragma once

#include "engines/rpg/check/check.h"
#include "engines/rpg/check/guide.h"

#define WORK_OF_VERDICT 20000000U
#define WORK_OF_PLAYING 40000000U
#define WORK_OF_RULEBOOK 400000U /* out of that */
#define WORK_OF_MORE 1500000U    /* softlocks, once playing has found one */
#define WORK_OF_WAY 4000000U     /* a shortest one */
#define WORK_OF_LOOK 500000U     /* for what is out of reach */

/* check.c: the states in which the game is won; and those in which it is over, or the player has control. */
BDD *goal_of_winning(const Space *space);
BDD *goal_of_ending(const Space *space);

/* softlocks.c: adds the deeds that lead from `good` states to others, and to `blamed` the facts that kept
 * their steps from being played. With `sure`, the others are merely the states that cannot be shown to win.
 * Returns whether there are any others, or ANSWER_UNKNOWN if work ran out. */
Answer softlocks_find(Context *cx, Space *space, const BDD *good, bool sure, Findings *findings,
                      Numbers *blamed);
/* NULL if none has that cause. */
Softlock *softlocks_named(const Findings *findings, const char *cause);
/* Whether each script that perhaps ends surely does. */
bool softlocks_agree_on_endings(Space *space);

/* spills.c: whether a state that is reached may spill. */
bool spills_may_happen(Space *space);

/* doubts.c */
void doubts_list(Context *cx, const Space *space, const Numbers *blamed, Findings *findings);

/* unreached.c */
void unreached_list(Context *cx, const Space *space, Findings *findings);
/* Lists again, following more facts than the verdict needed. `seen` is what its search came by. */
void unreached_look_closer(Context *cx, Facts *facts, Records seen, bool wants_graph, Findings *findings);

/* graph.c */
const char *graph_draw(Context *cx, Space *space);

/* wording.c */
const char *word_line(Context *cx, Location at);
/* Its line, and the text from there to the end of that or of the block. */
const char *word_statement(Context *cx, Location at);
const char *word_place(Context *cx, const World *world, PlaceId id);
const char *word_quote(Context *cx, const char *text);
const char *word_cause(Context *cx, const RpgGame *game, uint32_t cause);
/* Where to mend it, or NULL. */
const char *word_advice(Context *cx, const Facts *facts, uint32_t cause);
Strings word_steps(Context *cx, const RpgGame *game, const Deeds *deeds);
/* As a condition would say it: "has key", "not met". */
const char *word_fact(Context *cx, const Facts *facts, const Fact *fact, int32_t value);
/* Where the trail ends, and how its values differ from those `before`. */
const char *word_outcome(Context *cx, const Facts *facts, const int16_t *before, const Trail *trail);
