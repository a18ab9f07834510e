/* Which colours some tiles have, and how much of each: what shades and palettes are chosen from. */
#pragma once

#include "gfx/tiles.h"

/* One colour of one tile. */
typedef struct {
    uint32_t color; /* its number in the census */
    uint32_t pixels;
} Swatch;

enum { CENSUS_CLEAR = TILE_PIXELS };

typedef struct {
    uint8_t swatch_at[TILE_PIXELS]; /* counted from `first`, or CENSUS_CLEAR */
    uint32_t first, count;          /* its swatches */
    float weight;                   /* grows more slowly than its uses, so that rare tiles have a say */
} CensusTile;

typedef struct {
    CensusTile *tiles;
    size_t tile_count;
    VEC(Swatch) swatches;
    const Rgba *colors; /* opaque and distinct, in order of arrival */
    uint32_t color_count;
} Census;

typedef enum {
    CENSUS_SPRITES = 1, /* an alpha below 128 is clear; without this, the art lies on white */
    CENSUS_15_BITS = 2, /* colours are as the CGB shows them */
} CensusFlags;

/* `uses` may be NULL. */
Census census_take(Context *cx, const ColorTile *tiles, const uint32_t *uses, size_t count, unsigned flags);

static inline const Swatch *census_swatches(const Census *census, const CensusTile *tile)
{
    return tile->count ? &census->swatches.items[tile->first] : NULL;
}

/* The tile with `indices[n]` for its swatch n, and 0 where it is clear. */
Tile census_encode(const CensusTile *tile, const uint8_t *indices);
