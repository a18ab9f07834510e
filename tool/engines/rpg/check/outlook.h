/* What may yet come of one real state, worked out in a moment by assuming the best.
 *
 * Each fact keeps every value that it has ever had, so that no deed rules out another. A count instead has a
 * ceiling: what it is now, and all that the deeds which are still open could add. That is finite where each
 * of them uses up something that nothing renews, or is paid for in something that is finite itself.
 *
 * So a game that the outlook cannot win is lost for certain. */
#pragma once

#include "engines/rpg/check/rulebook.h"

typedef struct Outlook Outlook;

/* Each question adds to `*work`. */
Outlook *outlook_new(const Rulebook *book, uint64_t *work);
/* The player has control. */
bool outlook_may_win(Outlook *outlook, const Situation *situation, const int16_t *values);
/* These tell more of the last answer, about a bounded count. Either may be UNBOUNDED. The means are the
 * ceiling if there is one, and else what can be had before meeting any price: endless gold beyond the sea is
 * no help in paying for the boat. They are only a hint. */
int32_t outlook_ceiling(const Outlook *outlook, uint32_t fact);
int32_t outlook_means(const Outlook *outlook, uint32_t fact);
