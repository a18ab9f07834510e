/* Made-up maps with as many tiles as a test wants. */
#pragma once

#include "gfx/image.h"

typedef struct {
    uint32_t width, height; /* in tiles */
    /* Each square region of this many tiles draws on its own few tiles of noise, and on one plain tile. */
    uint32_t region, tiles_a_region;
    uint32_t plain_percent;
    uint32_t palettes; /* 0 for the DMG's four greys; with colour, tiles are flipped at random too */
    uint32_t seed;
} Mosaic;

Image mosaic_draw(Context *cx, const Mosaic *mosaic);
