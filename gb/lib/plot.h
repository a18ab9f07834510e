/* Drawing by the pixel, in four colours. A canvas is 128 pixels wide and up to 128 high, and lies in RAM as
 * tiles, sixteen to a row, ready to be copied to VRAM:
 *
 *     plot_canvas = buffer;
 *     plot_clear(4);
 *     plot_line(0, 31, 127, 0, 3);
 *     vram_copy(VRAM_TILE(128), buffer, 4 * PLOT_ROW_BYTES);
 *     plot_place(TILE_MAP_AT(TILE_MAP_0, 2, 1), 4, 128, 0);
 *
 * Nothing is clipped. */
#pragma once

#include "gb/lib/compiler.h"

enum { PLOT_SIDE = 128, PLOT_COLUMNS = 16, PLOT_ROW_BYTES = 256, PLOT_BLOCKS = 64 };

extern uint8_t *plot_canvas;

/* Sets that many rows of tiles to colour 0. */
void plot_clear(uint8_t rows) BANKED;
void plot_pixel(uint8_t x, uint8_t y, uint8_t color) BANKED;
/* Both ends are drawn. */
void plot_line(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, uint8_t color) BANKED;
/* Fills 16 by `rows` cells of a tile map with tile numbers from `first_tile` up, and on the CGB with
 * attributes. */
void plot_place(uint8_t *at, uint8_t rows, uint8_t first_tile, uint8_t attributes) BANKED;

/* An ink is a block of 2x2 pixels, so it can mix colours. */
#define PLOT_PAIR(left, right) (((left)&1) << 3 | ((right)&1) << 2 | ((left)&2) | (right) >> 1)
#define PLOT_INK(top_left, top_right, bottom_left, bottom_right) \
    ((uint8_t)(PLOT_PAIR(top_left, top_right) * 16U + PLOT_PAIR(bottom_left, bottom_right)))
#define PLOT_SOLID(color) PLOT_INK(color, color, color, color)

/* Draws the `row`th line of blocks, in PLOT_BLOCKS inks. */
void plot_blocks(uint8_t row, const uint8_t *inks);
