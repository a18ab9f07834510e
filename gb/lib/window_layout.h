/* A window's frame and marks, as tool/gb/text.h packs them. Colour 0 is the paper and colour 3 the ink. */
#pragma once

#include "gb/lib/far.h"

/* These tiles follow one another in VRAM. A mark that can be set low has its two halves after it. */
enum {
    WINDOW_TILE_TOP_LEFT, /* three rows of three */
    WINDOW_TILE_LEFT = 3,
    WINDOW_TILE_PAPER,
    WINDOW_TILE_BOTTOM_LEFT = 6,
    WINDOW_TILE_BOTTOM,
    WINDOW_TILE_CURSOR = 9,
    WINDOW_TILE_RESTING = WINDOW_TILE_CURSOR + 3, /* the cursor of a list that has lost the keys */
    WINDOW_TILE_MORE_BELOW = WINDOW_TILE_RESTING + 3,
    WINDOW_TILE_MORE_ABOVE,
    WINDOW_SKIN_TILES,
};

typedef struct PACKED {
    Far tiles;
    Far palette;
} WindowSkin;
