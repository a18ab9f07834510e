/* Saving and continuing, on the console. All but saves_resume use the scratch RAM, so no map may show. */
#pragma once

#include "gb/lib/compiler.h"

/* Whether any slot can be continued. */
bool saves_exist(void) BANKED;
/* From and to a screen that is faded out: has the player pick a slot, and loads it. False if they back out.
 */
bool saves_continue(void) BANKED;
/* The page for saving, between page_enter and page_leave. */
void saves_page(void) BANKED;

/* Starts the clock of a new game. */
void saves_new_game(void) BANKED;
/* Moves a hero who has no map, or no free cell, to where heroes arrive. With `needs_way_out`, also one who
 * is walled in. */
void saves_land(bool needs_way_out) BANKED;
/* Once a loaded game's map shows: brings back its song, and goes on with the script that saved. */
void saves_resume(void) BANKED;
