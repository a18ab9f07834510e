/* The map on the screen. The background holds the cells in sight and one more all round; each is worked out
 * as it scrolls in. */
#pragma once

#include "gb/lib/compiler.h"

enum { VIEW_HEIGHT = 120, VIEW_LAST_X = 512 - 160, VIEW_LAST_Y = 512 - VIEW_HEIGHT, VIEW_FASTEST = 4 };

/* The map's pixel at the top left of the screen. */
extern uint16_t view_x, view_y;

void view_load_art(void) BANKED;
/* Centres the view on a cell, and draws all of it. */
void view_jump(uint16_t cell) BANKED;
/* Once a frame: scrolls to view_x, view_y, which may have moved by up to VIEW_FASTEST, and redraws as much of
 * what was touched as there is time for. */
void view_update(void) BANKED;
/* Marks a rectangle to be redrawn. `size` is its height << 8 | its width. */
void view_touch(uint16_t cell, uint16_t size);

/* ---- Between view.c and view_tiles.c ---- */

enum { VIEW_COLUMNS = 23, VIEW_ROWS = 18 };
/* The first cell that the background holds. */
extern uint8_t view_left, view_top;
/* By row % 32: the first column to redraw, and the one after the last, or 0 if there is none. */
extern uint8_t view_touched_left[32], view_touched_end[32];
extern bool view_is_touched;

extern uint8_t view_tiles[VIEW_COLUMNS], view_attributes[VIEW_COLUMNS];
/* Fills those from the first `count` of `looks`. */
void view_find_tiles(uint8_t count);
