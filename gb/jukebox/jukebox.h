/* The program behind `convert music`. It plays a song, or an effect at power-on and again at each press of A.
 */
#pragma once

#include "gb/lib/compiler.h"

enum { NO_EFFECT = 255 };

typedef struct PACKED {
    uint8_t song, effect;
} Jukebox;
