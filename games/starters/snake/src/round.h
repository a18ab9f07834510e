/* One game, from the first move to a crash or a full field. */
#pragma once

#include "gb/lib/compiler.h"

enum { SPEEDS = 5 };
enum { STATE_TITLE, STATE_READY, STATE_PLAYING, STATE_PAUSED, STATE_CRASHED, STATE_WON };

extern uint8_t state;
extern uint16_t score; /* apples eaten */

/* Begins with the screen faded out. Returns in STATE_CRASHED or STATE_WON. */
void round_play(uint8_t speed, uint16_t best);
