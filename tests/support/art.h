/* Made-up art for the tests of tiles, shades, palettes and views. */
#pragma once

#include "gfx/tiles.h"

/* Noise that has each of the colours. */
ColorTile art_noise(uint64_t *seed, const Rgba *colors, uint32_t count);
/* Noise in all four indices. */
Tile art_tile(uint64_t *seed);
/* One of 32,768 distinct colours that the CGB shows exactly. */
Rgba art_color(uint32_t number);
