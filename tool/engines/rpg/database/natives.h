/* A game's native skills, on the host. */
#pragma once

#include "engines/rpg/game.h"

/* Compiles them, if the game has any, so that the host's battle rules can call them while the game's context
 * lasts. Until then each of them misses. */
bool natives_load(const RpgGame *game);
