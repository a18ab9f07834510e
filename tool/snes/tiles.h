/* The Super Nintendo's picture formats: 15-bit colours, planar tiles, and the entries of a tile map. */
#pragma once

#include "snes/kernel.h"

enum {
    SNES_TILE_MASK = 0x3FF,
    SNES_PALETTE_SHIFT = 10,
    SNES_FLIP_SHIFT = 14,
    SNES_FLIP_X = 1,
    SNES_FLIP_Y = 2,
    SNES_FLIPS = 4,
    SNES_MOST_PALETTES = 8,
    SNES_COLOURS = 256,
};

/* The nearest of the 32 levels that the console shows. */
static inline uint8_t snes_snap(uint32_t value)
{
    uint32_t level = (value * 31 + 127) / 255;
    return channel_from_5_bits(level);
}

uint16_t snes_colour_pack(Rgba colour);
Rgba snes_colour_unpack(const uint8_t bytes[2]);

/* Where pixel `i` of a tile is once the tile is flipped. */
static inline uint32_t snes_flipped(uint32_t i, uint32_t flip)
{
    return i ^ (flip & SNES_FLIP_X ? 7U : 0U) ^ (flip & SNES_FLIP_Y ? 56U : 0U);
}

/* A tile takes 8 bytes for each bit of depth. */
void snes_tile_pack(const uint8_t indices[CELL_PIXELS], uint32_t depth, uint8_t *tile);

/* Draws as the console would the map entry at a cell of the picture. `colours` are the bytes of CGRAM. Pixels
 * of index 0 are colour 0 with `backdrop`, and are left alone without it. */
typedef struct {
    const uint8_t *tiles, *colours;
    uint32_t depth;
    bool backdrop;
} SnesVideoMemory;
void snes_draw(const SnesVideoMemory *memory, uint16_t entry, Image *image, uint32_t cell);

/* Cuts a picture into cells, row after row. Sides are rounded up with clear pixels, and any alpha from 128 up
 * is solid. */
uint32_t snes_cell_count(const Image *image);
void snes_cut(const Image *image, Cell *cells);
