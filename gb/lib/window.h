/* Frames and text on a tile map, be it the hardware window's or the background's. Positions are in tiles.
 *
 *     window_begin(TILE_MAP_1, VRAM_FIRST_WINDOW_TILE, 0);
 *     window_frame(0, 0, 20, 3);
 *     ...compose with text.h...
 *     window_print(1, 1, 18, WINDOW_CENTRE);
 *     window_show(24);
 *
 * Text is drawn into tiles, which are taken from `window.tile` upwards, one for each column that has ink. To
 * print a field over and over, set `window.tile` to the same number before each time. Text that is set low
 * takes two for each column, and skips one where the numbers go round.
 *
 * A DMG draws about 30 glyphs in a frame. So that no frame is dropped, these functions call window_wait when
 * they find that the frame is nearly over. */
#pragma once

#include "gb/lib/frame.h"
#include "gb/lib/text.h"
#include "gb/lib/window_layout.h"

typedef struct {
    uint8_t *map;
    uint8_t first_tile; /* of the skin */
    uint8_t tile;       /* the next that text may take */
    uint8_t last_tile;  /* text that would need more is cut off; numbers go round from 255 to 0 */
    uint8_t addressing; /* TEXT_SIGNED, or 0 for tiles at $8000 */
    uint8_t attributes; /* that window_frame and window_fill give their cells on the CGB */
    /* Ends a frame: frame_wait, or a function in bank 0 that animates and then calls it. It may not draw with
     * these. */
    Hook wait;
    uint8_t busy_until; /* the line of the LCD from which drawing leaves the rest of the frame to `wait` */
    uint8_t keys;       /* presses that nobody has taken yet */
    /* Set it while nothing on the screen moves, and there is no split. Drawing then goes on through the end
     * of each frame (frame_submit), and is quicker still if sprites and the hardware window are off. */
    bool still;
} Window;

extern Window window;
extern WindowSkin window_skin;

enum { WINDOW_BUSY_UNTIL = 130, WINDOW_NEVER_WAITS = 144 };

/* Loads the skin's WINDOW_SKIN_TILES at `first_tile`, and its colours to WINDOW_PALETTE. Sets up `window`,
 * with VRAM_WINDOW_TILES in all, and frame_wait. */
void window_begin(uint8_t *map, uint8_t first_tile, uint8_t addressing) BANKED;

/* Shows the hardware window in the bottom `height` lines of the screen, with its tiles at $8000 and no
 * sprites over it. 0 hides it. */
void window_show(uint8_t height) BANKED;

/* A frame with paper inside. Each side is 2 or more. */
void window_frame(uint8_t x, uint8_t y, uint8_t width, uint8_t height) BANKED;
/* Its top side alone, which wipes out a title, and all but that, which can make a frame taller. */
void window_frame_top(uint8_t x, uint8_t y, uint8_t width) BANKED;
void window_frame_rest(uint8_t x, uint8_t y, uint8_t width, uint8_t height) BANKED;
/* Paper. */
void window_fill(uint8_t x, uint8_t y, uint8_t width, uint8_t height) BANKED;
/* One of the skin's tiles, such as WINDOW_TILE_MORE_BELOW. */
void window_mark(uint8_t x, uint8_t y, uint8_t mark) BANKED;

/* A style is any of these, TEXT_DIM and TEXT_LOW. */
enum {
    WINDOW_RIGHT = 0x10,
    WINDOW_CENTRE = 0x20,
    WINDOW_TIGHT = 0x40,  /* leaves the cells that the text does not reach as they are, instead of paper */
    WINDOW_PADDED = 0x80, /* starts three pixels in */
};

/* Shows the composed text on one line, `columns` wide. */
void window_print(uint8_t x, uint8_t y, uint8_t columns, uint8_t style) BANKED;
/* Shows it on `lines` lines that are 12 pixels apart, so two take three rows and three take four. It breaks
 * where the build did, and else at the last space that fits. Moves `text_start` past what it showed, and
 * returns whether any is left. */
bool window_print_lines(uint8_t x, uint8_t y, uint8_t columns, uint8_t lines, uint8_t style) BANKED;

/* Ends the frame through `window.wait`, and adds the new presses to `window.keys`. */
void window_wait(void);
/* Does so only if the frame is nearly over. Call it during long work of your own. */
void window_pace(void);
/* Ends the frame, and takes the presses since the last call, with repeats of held directions. */
uint8_t window_take_keys(void);
