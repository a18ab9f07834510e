/* RAM that a map (map.h) uses while it shows. At other times it belongs to whichever screen has taken over,
 * and holds nothing in particular to begin with. It starts on a multiple of 256. */
#pragma once

#include "gb/lib/compiler.h"

enum { SCRATCH_SIZE = 8 * 256 };

extern uint8_t scratch[SCRATCH_SIZE];
