/* Tiles to lay by hand, for a board that changes as the game goes. The build packs `tilesets` of game.yaml,
 * and tiles are numbered as they stand in the picture: from 0, row by row.
 *
 *     tileset_load(&board_tiles);
 *     tileset_put(TILE_MAP_AT(TILE_MAP_0, x, y), WALL);
 *
 * A tileset takes the place of a map or a picture: their tiles (vram.h) and the background's palettes. */
#pragma once

#include "gb/lib/picture.h"
#include "gb/lib/vram.h"

/* Loads it, and shows TILE_MAP_0 unscrolled. Fade out or turn the screen off first. */
void tileset_load(const Far *tileset) BANKED;
/* Safe at any time, as vram_put is. */
void tileset_put(uint8_t *at, uint8_t tile);
void tileset_fill(uint8_t *at, uint8_t width, uint8_t height, uint8_t tile) BANKED;

/* What goes in the tile map for each tile, and on the CGB in its attributes. */
extern uint8_t tileset_numbers[256], tileset_attributes[256];
