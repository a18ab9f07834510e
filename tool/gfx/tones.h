/* Hand controls for photographs and paintings: brightness, contrast and dithering. */
#pragma once

#include "gfx/tiles.h"

enum { TONES_MOST = 100 };

/* Each is from -TONES_MOST to TONES_MOST, and 0 changes nothing. */
typedef struct {
    int32_t brightness, contrast;
} Tones;

/* Lays the tiles on white and adjusts them. With `grey`, only their brightness is left. */
void tones_adjust(ColorTile *tiles, size_t count, Tones tones, bool grey);

/* An opaque tile in the nearest of four colours. Dithering is ordered, and lined up with the tile, so that
 * equal tiles stay equal and no error crosses into a tile with another palette. */
Tile tones_map(const ColorTile *tile, const Rgba colors[4], bool dither);
