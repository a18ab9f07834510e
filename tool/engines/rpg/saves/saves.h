/* An RPG's saves on the host. */
#pragma once

#include "engines/rpg/game.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/rules/state.h"

/* Turns a game in progress in the build `from` into the same in `to`, as saving and continuing would. `to` is
 * the build that was packed last. The hero is left for the console's saves_land to put somewhere safe. */
void saves_carry(const RpgGame *from, const RpgGame *to, GameState *state, Party *heroes, uint8_t dice[4]);
