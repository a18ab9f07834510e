/* A picture as its distinct tiles and a grid of their numbers. A map takes a sixtieth of the memory that its
 * pixels would. Tiles are numbered in reading order, so the same pixels give the same tiling from any source.
 */
#pragma once

#include "gfx/memo.h"
#include "gfx/tiles.h"

typedef struct {
    uint32_t width, height; /* in pixels. What the last tiles have beyond them is clear. */
    ColorTiles tiles;
    TileGrid grid;
} Tiling;

/* One that is yet to be filled, row by row. */
Tiling tiling_new(Context *cx, uint32_t width, uint32_t height);
/* Fills a row of the grid from the tiles whose tops are at `y` in a picture of the same width. */
void tiling_cut_row(Context *cx, Tiling *tiling, uint32_t row, const Image *image, uint32_t y);
Tiling tiling_of_image(Context *cx, const Image *image);

/* `cells` picks one of the `count` pictures for each cell. Those are squares of one size, a multiple of 8. */
Tiling tiling_of_cells(Context *cx, const TileGrid *cells, const Image *pictures, size_t count);
/* The same for cells of one tile. */
Tiling tiling_of_tiles(Context *cx, const TileGrid *cells, ColorTile *tiles, size_t count);

/* Lays the picture over white. */
void tiling_flatten(Context *cx, Tiling *tiling);

/* As memo_recall and memo_keep, for a result whose size is not known beforehand. */
bool tiling_recall(Context *cx, MemoKey key, Tiling *tiling);
void tiling_keep(MemoKey key, const Tiling *tiling);

static inline Rgba tiling_pixel(const Tiling *tiling, uint32_t x, uint32_t y)
{
    uint32_t number = tiling->grid.numbers[y / TILE_SIDE * tiling->grid.width + x / TILE_SIDE];
    return color_tiles_items(&tiling->tiles)[number].pixels[y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE];
}
