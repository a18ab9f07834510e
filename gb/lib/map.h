/* A map of any size and any number of tiles, streamed into the background as the view moves:
 *
 *     map_open(&town, NULL);
 *     map_show(x, y);                       with the screen off or faded out
 *     for (;;) { ...; map_scroll(x, y); frame_wait(); }
 *
 * While it shows it has TILE_MAP_0, the map's tiles (vram.h), the background's palettes and scratch.h. */
#pragma once

#include "gb/lib/map_layout.h"

extern Map map_header;
/* The map's pixel at the top left of the screen. They are negative around a map smaller than the screen. */
extern int16_t map_x, map_y;

/* Where the view would stop on the way there, on a map that does not wrap. */
int16_t map_stop_x(int16_t x);
int16_t map_stop_y(int16_t y);

/* `map` is in RAM, and points at a Map. `looks` has a byte for each of its sites, or is NULL; it is kept. */
void map_open(const Far *map, uint8_t *looks) BANKED;
/* Draws the whole view, as near to `x, y` as the edges allow. */
void map_show(int16_t x, int16_t y) BANKED;
/* Moves the view likewise, and animates. Call it once a frame. It is seamless at up to 8 pixels a frame. */
void map_scroll(int16_t x, int16_t y) BANKED;
/* Whether that had an edge to draw, which makes it a bad frame for other long work. */
extern bool map_has_drawn;
/* Whether it would have, if the view or its port were moved over the map by that many pixels. */
bool map_would_draw(int8_t across, int8_t down) BANKED;
/* A new edge of the view can take most of a frame to load. A game that sets `map_may_lag` lets most of that
 * be put off until just ahead of the LCD's beam, and must call map_catch_up first thing after each frame_wait
 * that finds `map_behind` set. */
extern bool map_may_lag;
extern uint8_t map_behind;
void map_catch_up(void) BANKED;
/* While this is set as well, changed sites and animated tiles wait. */
extern bool map_is_hurried;
/* For shaking: shifts the picture by up to 8 pixels, past an edge too, and leaves `map_y` as it is. The
 * shifts must add up to 0. What is drawn of a port stays the same, so move that with the picture. */
void map_jolt(int8_t down) BANKED;
/* For the torch: if `size` is not 0, only this square of the screen is drawn, and the rest of the tile map is
 * dark. It may move in any frame, before map_scroll. A change of size needs map_show. */
typedef struct {
    uint8_t left, top; /* modulo 256 */
    uint8_t size;
} MapPort;
extern MapPort map_port;
/* Fills rows of a tile map with the dark tile. From the next map_show, that is the last of the map's tiles,
 * in its eighth palette. */
void map_darken(uint8_t *at, uint8_t rows) BANKED;
/* Another screen takes over. The map stays open. */
void map_hide(void) BANKED;

/* CELL_FREE and so on. The cell must be on the map. */
uint8_t map_cell(uint16_t x, uint16_t y) BANKED;
/* A cell's entry in any table that is laid out as Map.kinds. `table` is in RAM. */
uint8_t map_two_bits(const Far *table, uint16_t x, uint16_t y) BANKED;
/* Gives a site another look; 0 is the map's own. With `map_may_lag`, map_scroll redraws it, at most a row a
 * frame. */
void map_set_look(uint8_t number, uint8_t look) BANKED;
