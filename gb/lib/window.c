/* Frames, marks and the hardware window. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/vram.h"
#include "gb/lib/window.h"

enum { WINDOW_LEFT = 7 };

WindowSkin window_skin;

void window_begin(uint8_t *map, uint8_t first_tile, uint8_t addressing) BANKED
{
    window.map = map;
    window.first_tile = first_tile;
    window.tile = (uint8_t)(first_tile + WINDOW_SKIN_TILES);
    window.last_tile = (uint8_t)(first_tile + VRAM_WINDOW_TILES - 1);
    window.addressing = addressing;
    window.attributes = WINDOW_PALETTE;
    window.wait = frame_wait;
    window.busy_until = WINDOW_BUSY_UNTIL;
    window.keys = 0;
    window.still = false;
    uint16_t number = addressing && first_tile < 128 ? first_tile + 256U : first_tile;
    vram_copy_far(VRAM_TILE(number), &window_skin.tiles, 0, WINDOW_SKIN_TILES * TILE_BYTES);
    if (is_cgb) {
        palette_load(WINDOW_PALETTE, &window_skin.palette, 1);
    }
}

void window_show(uint8_t height) BANKED
{
    if (height == 0) {
        screen.lcdc &= (uint8_t)~LCDC_WINDOW_ON;
        screen.split = NO_SPLIT;
        return;
    }
    screen.lcdc |= LCDC_WINDOW_ON;
    screen.wx = WINDOW_LEFT;
    screen.wy = screen.split = (uint8_t)(SCREEN_HEIGHT - height);
    screen.split_lcdc = (uint8_t)((screen.lcdc | LCDC_TILES_8000) & ~LCDC_OBJ_ON);
}

/* window_row.s: writes a row with these tiles at its left, in between and at its right. */
extern uint8_t window_row_tiles[3];
void window_row(uint8_t *cell, uint8_t width);

static uint8_t *cell;
static uint8_t row_width;

/* Draws downwards from `cell`. `step` is 1 for the skin's three tiles from `tile` on, and 0 for that one
 * alone. */
static void draw_rows(uint8_t count, uint8_t tile, uint8_t step)
{
    window_row_tiles[0] = tile += window.first_tile;
    window_row_tiles[1] = tile += step;
    window_row_tiles[2] = (uint8_t)(tile + step);
    for (; count != 0; count--) {
        window_pace();
        window_row(cell, row_width);
        if (is_cgb) {
            VBK = 1;
            vram_fill(cell, window.attributes, row_width);
            VBK = 0;
        }
        cell += TILE_MAP_SIDE;
    }
}

void window_frame_rest(uint8_t x, uint8_t y, uint8_t width, uint8_t height) BANKED
{
    cell = TILE_MAP_AT(window.map, x, y);
    row_width = width;
    draw_rows((uint8_t)(height - 1), WINDOW_TILE_LEFT, 1);
    draw_rows(1, WINDOW_TILE_BOTTOM_LEFT, 1);
}

void window_frame(uint8_t x, uint8_t y, uint8_t width, uint8_t height) BANKED
{
    window_frame_top(x, y, width);
    window_frame_rest(x, (uint8_t)(y + 1), width, (uint8_t)(height - 1));
}

void window_frame_top(uint8_t x, uint8_t y, uint8_t width) BANKED
{
    cell = TILE_MAP_AT(window.map, x, y);
    row_width = width;
    draw_rows(1, WINDOW_TILE_TOP_LEFT, 1);
}

void window_fill(uint8_t x, uint8_t y, uint8_t width, uint8_t height) BANKED
{
    cell = TILE_MAP_AT(window.map, x, y);
    row_width = width;
    draw_rows(width != 0 ? height : 0, WINDOW_TILE_PAPER, 0);
}

void window_mark(uint8_t x, uint8_t y, uint8_t mark) BANKED
{
    vram_put(TILE_MAP_AT(window.map, x, y), (uint8_t)(window.first_tile + mark));
}
