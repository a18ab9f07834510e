/* The torch's settings, and the keys that change them. */
#pragma once

#include "gb/lib/compiler.h"

enum { METHOD_SCANLINE, METHOD_GLOW, METHOD_DIM_GLOW, METHODS };

typedef struct {
    uint8_t method;
    uint8_t radius;
    bool ring;
    uint8_t layer; /* 0 for the whole mask, or else the one part of it that shows */
} Light;

extern Light light;

/* Changes a setting if a key asks for that, and composes a text (gb/lib/text.h) that says how. */
bool light_take_keys(void);
/* Draws the map anew in the present light. Do it while the screen is dark. */
void light_start(int16_t view_x, int16_t view_y);
