/* Art in the CGB's palettes: exact to 15 bits and in the fewest palettes where the hardware can show it, and
 * otherwise with the least visible error. docs/colour.md gives the rules. Nothing here can fail. */
#pragma once

#include "gfx/tiles.h"

enum { MOST_PALETTES = 8 };

/* As palette RAM holds it: red in the low five bits, then green and blue. */
typedef uint16_t Rgb555;

typedef struct {
    Rgb555 colors[4];
} Palette;

/* Keeps the top five bits of each channel. */
static inline Rgb555 rgb555_from(Rgba color)
{
    return (Rgb555)(color.r >> 3 | (color.g >> 3) << 5 | (color.b >> 3) << 10);
}
Rgba rgb555_to_rgba(Rgb555 color);
void palette_colors(const Palette *palette, Rgba colors[4]);

/* Each field is part of the memo's key, in palettes_fit. */
typedef struct {
    const ColorTile *tiles;
    size_t count;
    const uint32_t *uses; /* how often each tile is shown, or NULL for once each */
    /* Tiles with the same unit number, which is below `count`, share a palette: the frames of an animated
     * tile, or of one half of a sprite. NULL leaves each tile on its own. */
    const uint32_t *units;
    /* For each tile, or NULL: bit `y * 8 + x` is set where the pixel should hide sprites. Background priority
     * hides them with every index but 0, so the colours are ordered to suit, as far as that costs nothing. */
    const uint64_t *above;
    uint8_t budget;       /* 1 to MOST_PALETTES */
    uint8_t exact_budget; /* if larger: the budget for art that is exact with that many, and not with fewer */
    /* Index 0 is for the pixels with an alpha below 128, and a palette has three colours. Otherwise a clear
     * pixel counts as white. */
    bool sprites;
} PaletteJob;

typedef struct {
    Palette palettes[MOST_PALETTES];
    uint8_t count;
    uint32_t colors; /* how many the art has, at 15 bits */
    bool exact;
    /* For a warning, where it is not exact: */
    double psnr;         /* in dB, weighted by use, against the art at 15 bits */
    uint32_t changed;    /* how many of the ColorTiles differ from the art */
    uint32_t worst_tile; /* the one that differs most */
    /* For each ColorTile. These come last, since the memo copies all before them. */
    Tile *tiles; /* equal ones are not merged */
    uint8_t *palette_of;
} Colored;

Colored palettes_fit(Context *cx, const PaletteJob *job);
