/* What the files that draw conclusions from a Space share. Their results are in `cx`, and outlive the space.
 */
#pragma once

#include "engines/rpg/check/check.h"
#include "engines/rpg/check/guide.h"

/* In the units of sets_allow, of which a second is some ten million. */
#define WORK_OF_SEARCH 100000000U
#define WORK_OF_WAY 6000000U

/* softlocks.c: adds the deeds that lead from `good` states to others. With `sure`, those are merely the
 * states that cannot be shown to win. Returns whether there are any others, or ANSWER_UNKNOWN if work ran
 * out. */
Answer softlocks_find(Context *cx, Space *space, const BDD *good, bool sure, bool wants_steps,
                      Findings *findings);

/* unreached.c */
void unreached_list(Context *cx, const Space *space, Findings *findings);

/* graph.c */
const char *graph_draw(Context *cx, Space *space);

/* wording.c */
const char *word_line(Context *cx, Location at);
const char *word_quote(Context *cx, const char *text);
const char *word_cause(Context *cx, const RpgGame *game, uint32_t cause);
Strings word_steps(Context *cx, const RpgGame *game, const Deeds *deeds);
/* As a condition would say it: "has key", "not met". */
const char *word_fact(Context *cx, const Facts *facts, const Fact *fact, int32_t value);

/* The states at NODE_WON, as a goal. */
BDD *goal_of_winning(const Space *space);
