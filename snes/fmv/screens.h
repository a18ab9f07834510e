/* The engine's own screens. The argument of level_complete_class is the FmvOutcome that follows it. */
#ifndef SNES_SCREENS_H
#define SNES_SCREENS_H

#include "../core/rules/coroutine.h"
#include "rules/points.h"

extern const Class title_class, hall_of_fame_class, score_entry_class, game_over_class, level_complete_class;

/* The abstract screen: opens the whole picture with a background and text, and fades it in once it has
 * loaded. */
void screen_open(uint8_t background);
/* Prints the score in large digits, in the middle of a row. */
void screen_print_score(uint8_t row);
/* It has faded in, and takes keys. */
extern bool screen_ready;
/* Whether the player has pressed A or Start, which then clicks. */
bool screen_confirmed(void);

/* Loads the scores from battery RAM, or makes the first ones. */
void hall_of_fame_start(void);
bool hall_of_fame_wants(const Points *score);

/* Stops everything and shows a message, whose lines end in '\n'. It does not return. */
void screen_of_fault(const char *message);

#endif
