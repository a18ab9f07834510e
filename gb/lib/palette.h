/* Shades on the DMG, colours on the CGB, and fades on both. Changes show with the next frame. */
#pragma once

#include "gb/lib/far.h"

/* Each channel is from 0 to 31. */
#define RGB(red, green, blue) ((uint16_t)((red) | (green) << 5 | (blue) << 10))

enum { PALETTE_COLORS = 4, FIRST_SPRITE_PALETTE = 8, PALETTE_COUNT = 16 };

/* The CGB's: eight for the background, then eight for sprites. At first they are greys. */
extern uint16_t palette_colors[PALETTE_COUNT][PALETTE_COLORS];

/* The DMG's BGP, OBP0 and OBP1. At first they are what the build makes art for. */
typedef struct {
    uint8_t bgp, obp0, obp1;
} Shades;
extern Shades palette_shades;

/* Call it after changing any of the above. */
void palette_update(void) BANKED;
/* Copies palettes from ROM and updates. `from` is in RAM. */
void palette_load(uint8_t first, const Far *from, uint8_t count) BANKED;

/* The same for up to eight background palettes from the first, for art that a window may cover. The eighth is
 * kept apart, and stands in for WINDOW_PALETTE above the screen's split for as long as
 * `palette_shares_window` is set. */
void palette_load_under_window(const Far *from, uint8_t count) BANKED;
/* Makes that eighth palette black. */
void palette_blacken_under_window(void) BANKED;
extern bool palette_shares_window;
/* That art leaves SPARE_PALETTE unused, so the window may have it too. It is never set on the DMG. */
extern bool palette_has_spare;
enum { SPARE_PALETTE = 6 };

/* A fade has a level from 0 (none) to FADE_FULL, and any of these options. */
enum {
    FADE_FULL = 4,
    FADE_LEVEL = 0x07,
    FADE_BLACK = 0x00,
    FADE_WHITE = 0x80,
    FADE_SPARES_WINDOW = 0x40, /* what is below the screen's split, or in WINDOW_PALETTE, stays as it is */
};

extern uint8_t palette_fade;
void fade_set(uint8_t fade) BANKED;
/* These take 8 frames. */
void fade_out(uint8_t options) BANKED;
void fade_in(void) BANKED;
