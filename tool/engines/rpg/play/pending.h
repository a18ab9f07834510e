/* Parts that may not be in the program yet. */
#pragma once
#pragma GCC diagnostic ignored "-Waddress"
#pragma weak world_neighbour
#pragma weak world_door_landing
#pragma weak world_door_at
#pragma weak world_place
#pragma weak world_find_place
#pragma weak texts_glyphs
#pragma weak inspect_condition
#pragma weak inspect_holds
#pragma weak inspect_state
#pragma weak inspect_running_line
#pragma weak inspect_is_spinning
#pragma weak inspect_has_step
#include "engines/rpg/game.h"
#include "gb/rpg/rules/state.h"
bool inspect_has_step(const RpgGame *game, PlaceId place);
#define HAS_STEP(game, place) (inspect_has_step && inspect_has_step(game, place))
