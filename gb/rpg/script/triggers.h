/* What the overworld and the menu call to run the game's scripts.
 *
 * Each script_on_* runs a trigger's handlers to their end, frames and all, and returns whether any of them
 * ran. The hero may be on another map by then. A place is given by its number on the map that the hero is on.
 * A trigger without handlers costs one look into a table. */
#pragma once

#include "gb/lib/far.h"

bool script_on_start(void) BANKED;
/* For arrivals by a door or at the start. `go` runs the handlers of the map that it leads to by itself. */
bool script_on_enter(void) BANKED;
bool script_on_step(uint8_t place) BANKED;
/* The handlers of `on step` that name no place. */
bool script_on_any_step(void) BANKED;
bool script_on_talk(uint8_t place) BANKED;
bool script_on_use(uint8_t item) BANKED;
/* Runs the machine from where it stands, as after a loaded game has set it up. */
bool script_go_on(void) BANKED;

bool script_has_use(uint8_t item) BANKED;

/* Whether an actor's `if` holds: true for one that has none. It takes no frame, and may be asked while a
 * script runs. */
bool script_actor_is_there(uint8_t place) BANKED;
