/* A pool of light on a dark map (map.h). docs/torch.md shows how it works.
 *
 *     torch_on(31, 15);                        with the screen off or faded out
 *     torch_move(x, y);
 *     map_show(...);
 *     for (;;) {
 *         torch_move(x, y);
 *         map_scroll(...);
 *         sprites_begin();  torch_draw();  ...your sprites...  sprites_end();
 *         frame_wait();
 *     }
 *
 * It takes the sprite tiles from TORCH_FIRST_TILE to 63, the last sprite palette, the hardware window, and on
 * the CGB the map's eighth palette. Sprites must be 8x16. */
#pragma once

#include "gb/lib/vram.h"

enum { TORCH_SMALLEST = 15, TORCH_LARGEST = 48, TORCH_FIRST_TILE = 30 };

/* What is below the screen's split is a window as usual, but it must be drawn here, in up to 14 rows. */
#define TORCH_TEXT_MAP TILE_MAP_AT(TILE_MAP_1, 0, SCREEN_HEIGHT / 8)

/* The scanline method: the whole map in a circle. If `inner` is less than `outer`, frames take turns between
 * the two radii, which leaves a half-lit ring. Call map_show afterwards. */
void torch_on(uint8_t outer, uint8_t inner) BANKED;
/* The same without a ring, which takes less RAM. */
void torch_on_plain(uint8_t radius) BANKED;
/* How many sprites torch_on may plan for. More save CPU time; a wide ring takes up to 34 whatever this says.
 */
enum {
    TORCH_FEWEST_SPRITES = 26,
    TORCH_MOST_SPRITES = 38 /* at first: room for one character, in the middle */
};
extern uint8_t torch_sprites;
/* The centre is the top left corner of this pixel of the screen. It is clean while the torch moves over the
 * map by up to 2 pixels a frame. */
void torch_move(uint8_t x, uint8_t y);
extern uint8_t torch_x, torch_y;
/* Once a frame, before any other sprite. */
void torch_draw(void);
/* Whether that will have to work its sprites out afresh, as after a move, which takes a fifth of a frame. */
bool torch_is_stale(void);
/* Whether that pixel of the screen is within the outer radius. */
bool torch_lights(uint8_t x, uint8_t y);
/* Ends it with the next frame. Call map_show before the map is seen again. */
void torch_off(void) BANKED;

/* The parts of the darkness. To show how it works, set this before torch_on. */
enum { TORCH_NO_TILES = 0x01, TORCH_NO_WINDOW = 0x02, TORCH_NO_SPRITES = 0x04 };
extern uint8_t torch_leaves_out;

/* The sprite-priority method, which needs no interrupt: the background's palettes go dark, and a disc of
 * sprites behind it shines through its colour 0. So the light shows two colours alone, and on the DMG it
 * hides any sprite that is not a multiple of 8 pixels from its centre. It takes OBP1. Call it after map_show;
 * to end it, put `palette_shades` back and call map_show again. */
enum { GLOW_LARGEST = 32 };
void glow_on(uint8_t radius, bool dimmed) BANKED;
/* Once a frame, after every other sprite. */
void glow_draw(uint8_t x, uint8_t y);
