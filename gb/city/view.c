#include "gb/lib/banked.h"

#include "game.h"
#include "gb/lib/frame.h"
#include "gb/lib/palette.h"
#include "gb/lib/vram.h"
#include "view.h"

#include <string.h>

/* A cell takes two lines of the LCD to redraw. Stopping by this line leaves time for the rest of the frame.
 */
enum { REDRAW_UNTIL = 112, FRAMES_A_WAVE = 32, FRAMES_A_FLICKER = 8 };

static uint8_t beat;

void view_load_art(void) BANKED
{
    vram_copy_far(VRAM_TILE(ART_FIRST_TILE), &city_layout.tiles, 0, ART_TILES_IN_BANK_0 * TILE_BYTES);
    VBK = 1;
    vram_copy_far(VRAM_TILE(0), &city_layout.sprites, 0, SPRITE_COUNT * TILE_BYTES);
    vram_copy_far(VRAM_TILE(ART_FIRST_TILE_IN_BANK_1), &city_layout.tiles, ART_TILES_IN_BANK_0 * TILE_BYTES,
                  (ART_TILES - ART_TILES_IN_BANK_0) * TILE_BYTES);
    VBK = 0;
    palette_load(0, &city_layout.palettes, ART_PALETTES);
    palette_load(FIRST_SPRITE_PALETTE, &city_layout.sprite_colors, PALETTE_COUNT - FIRST_SPRITE_PALETTE);
}

static uint8_t *background_at(uint8_t x, uint8_t y)
{
    return TILE_MAP_AT(TILE_MAP_0, x % TILE_MAP_SIDE, y % TILE_MAP_SIDE);
}

/* Both wrap round at the edge of the tile map. */
static void write_row(uint8_t x, uint8_t y, const uint8_t *bytes, uint8_t count)
{
    uint8_t room = TILE_MAP_SIDE - x % TILE_MAP_SIDE;
    vram_copy(background_at(x, y), bytes, MIN(count, room));
    if (count > room) {
        vram_copy(background_at(0, y), bytes + room, (uint8_t)(count - room));
    }
}

static void write_column(uint8_t x, const uint8_t *bytes)
{
    uint8_t room = TILE_MAP_SIDE - view_top % TILE_MAP_SIDE;
    vram_copy_down(background_at(x, view_top), bytes, MIN(room, VIEW_ROWS));
    if (room < VIEW_ROWS) {
        vram_copy_down(background_at(x, 0), bytes + room, VIEW_ROWS - room);
    }
}

static void draw_row(uint8_t x, uint8_t y, uint8_t count)
{
    looks_find(CELL_AT(x, y), count, 1);
    view_find_tiles(count);
    write_row(x, y, view_tiles, count);
    VBK = 1;
    write_row(x, y, view_attributes, count);
    VBK = 0;
}

static void draw_column(uint8_t x)
{
    looks_find(CELL_AT(x, view_top), VIEW_ROWS, CITY_SIDE);
    view_find_tiles(VIEW_ROWS);
    write_column(x, view_tiles);
    VBK = 1;
    write_column(x, view_attributes);
    VBK = 0;
}

static uint8_t first_held(uint16_t pixel, uint8_t last)
{
    uint8_t cell = (uint8_t)(pixel >> 3);
    return cell == 0 ? 0 : cell > last ? last : cell - 1;
}

static uint16_t centred(uint8_t cell, uint8_t half, uint16_t last)
{
    uint16_t pixel = cell * 8U;
    return pixel < half ? 0 : MIN((uint16_t)(pixel - half), last);
}

void view_jump(uint16_t cell) BANKED
{
    view_x = centred(CELL_X(cell), SCREEN_WIDTH / 2, VIEW_LAST_X);
    view_y = centred(CELL_Y(cell), VIEW_HEIGHT / 2 - 8, VIEW_LAST_Y);
    view_left = first_held(view_x, CITY_SIDE - VIEW_COLUMNS);
    view_top = first_held(view_y, CITY_SIDE - VIEW_ROWS);
    memset(view_touched_end, 0, sizeof view_touched_end);
    for (uint8_t row = 0; row < VIEW_ROWS; row++) {
        draw_row(view_left, view_top + row, VIEW_COLUMNS);
    }
    screen.scx = (uint8_t)view_x;
    screen.scy = (uint8_t)view_y;
}

static bool follow_across(void)
{
    uint8_t wanted = first_held(view_x, CITY_SIDE - VIEW_COLUMNS);
    if (wanted == view_left) {
        return false;
    }
    draw_column(wanted < view_left ? --view_left : view_left++ + VIEW_COLUMNS);
    return true;
}

static bool follow_down(void)
{
    uint8_t wanted = first_held(view_y, CITY_SIDE - VIEW_ROWS);
    if (wanted == view_top) {
        return false;
    }
    draw_row(view_left, wanted < view_top ? --view_top : view_top++ + VIEW_ROWS, VIEW_COLUMNS);
    return true;
}

static void redraw_touched(void)
{
    for (uint8_t y = view_top, rows = VIEW_ROWS; rows; rows--, y++) {
        uint8_t row = y % TILE_MAP_SIDE, end = view_touched_end[row];
        if (!end) {
            continue;
        }
        uint8_t line = LY;
        if (line < SCREEN_HEIGHT && (uint8_t)(line + 2 * MIN((uint8_t)(end - view_touched_left[row]),
                                                             VIEW_COLUMNS)) >= REDRAW_UNTIL) {
            return;
        }
        view_touched_end[row] = 0;
        uint8_t left = MAX(view_touched_left[row], view_left), limit = view_left + VIEW_COLUMNS;
        end = MIN(end, limit);
        if (left < end) {
            draw_row(left, y, end - left);
        }
    }
    view_is_touched = false;
}

/* Fire and waves are the first two tiles. */
static void show_frame(uint8_t tile, bool second)
{
    vram_copy_far(VRAM_TILE(ART_FIRST_TILE + tile), &city_layout.frames,
                  (uint8_t)((tile * 2 + second) * TILE_BYTES), TILE_BYTES);
}

void view_update(void) BANKED
{
    screen.scx = (uint8_t)view_x;
    screen.scy = (uint8_t)view_y;
    /* One line a frame keeps up with the fastest diagonal, since the cell of margin lets the other wait. */
    if (++beat & 1) {
        if (!follow_across()) {
            follow_down();
        }
    } else if (!follow_down()) {
        follow_across();
    }
    if (view_is_touched) {
        redraw_touched();
    }
    if (beat % FRAMES_A_FLICKER == 0 && city_totals.count[KIND_FIRE]) {
        show_frame(0, beat & FRAMES_A_FLICKER);
    } else if (beat % FRAMES_A_WAVE == 1) {
        show_frame(1, beat & FRAMES_A_WAVE);
    }
}
