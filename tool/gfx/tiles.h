/* 8x8 tiles, as an artist drew them and as the Game Boy stores them. Pixel `x, y` is number `y * 8 + x`. */
#pragma once

#include "base/names.h"
#include "gfx/image.h"

enum { TILE_SIDE = 8, TILE_PIXELS = 64 };

typedef struct {
    Rgba pixels[TILE_PIXELS];
} ColorTile;

/* Two bits a pixel, in VRAM's order. */
typedef struct {
    uint8_t bytes[16];
} Tile;

/* The bits that OAM and the CGB's map attributes use. */
enum { FLIP_X = 0x20, FLIP_Y = 0x40 };

Tile tile_encode(const uint8_t indices[TILE_PIXELS]);
void tile_decode(const Tile *tile, uint8_t indices[TILE_PIXELS]);
Tile tile_flip(const Tile *tile, uint8_t flips);

/* The tile whose top left pixel is `x, y`. What lies outside the picture is clear. */
ColorTile color_tile_at(const Image *image, uint32_t x, uint32_t y);
/* The tile in the given colours. */
ColorTile tile_paint(const Tile *tile, const Rgba colors[4]);

/* Distinct ColorTiles, numbered in order of arrival, and how often each came. A zeroed set is empty. */
typedef struct {
    Records records;
    VEC(uint32_t) uses; /* its count is the number of tiles */
} ColorTiles;

/* Counts one use, and returns the tile's number. */
uint32_t color_tiles_add(Context *cx, ColorTiles *set, const ColorTile *tile);
/* All the tiles, as an array that moves when one is added. */
static inline const ColorTile *color_tiles_items(const ColorTiles *set)
{
    return (const ColorTile *)set->records.data.items;
}

/* Tile numbers, row after row. */
typedef struct {
    uint32_t width, height;
    uint32_t *numbers;
} TileGrid;

/* All zeros. */
TileGrid tile_grid_new(Context *cx, uint32_t width, uint32_t height);

/* Distinct Tiles, numbered in order of arrival. A zeroed set is empty. */
typedef struct {
    VEC(Tile) tiles;
    Records shared;
    VEC(uint32_t) shared_numbers;
} TileSet;

/* Tile `number` of a set, shown with `flips`. */
typedef struct {
    uint32_t number;
    uint8_t flips;
} TileUse;

/* `allowed_flips` are those that the hardware can undo: none for a DMG map. */
bool tile_set_find(const TileSet *set, const Tile *tile, uint8_t allowed_flips, TileUse *use);
/* Finds the tile, or adds it. */
TileUse tile_set_add(Context *cx, TileSet *set, const Tile *tile, uint8_t allowed_flips);
/* Adds a tile that nothing else will share, such as one whose picture changes. Returns its number. */
uint32_t tile_set_add_unshared(Context *cx, TileSet *set, const Tile *tile);
