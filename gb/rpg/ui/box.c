#include "gb/lib/banked.h"

#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/rpg/ui/box.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/ui/words.h"
#include "gb/rpg/world/world.h"

enum { ROLL_SPEED = 8, ARROW_X = BOX_WIDTH - 3, BLINK_BIT = 0x20, FIRST_BUSY_UNTIL = 16 };

Box box;

static void take_window(void)
{
    window.wait = box_frame;
    window.busy_until = FIRST_BUSY_UNTIL;
    uint8_t *map = world_text_map();
    window_pace();
    /* Under the torch VRAM is shut on too many lines to load the skin in a frame, so the world has done that.
     */
    if (map == TILE_MAP_1 || window.map != map) {
        window_begin(map, VRAM_FIRST_WINDOW_TILE, 0);
    }
    window.keys = 0;
    window.wait = box_frame;
    window.busy_until = FIRST_BUSY_UNTIL;
}

static void load_portrait_colors(void)
{
    uint16_t *colors = palette_colors[SPARE_PALETTE];
    window_pace();
    far_copy(colors, &box.portrait, offsetof(Portrait, colors), sizeof palette_colors[0]);
    if (far_byte(&box.portrait, offsetof(Portrait, on_paper))) {
        colors[0] = palette_colors[WINDOW_PALETTE][0];
    }
    palette_update();
    /* They show with the next frame, and tiles at once. */
    if (box.height != 0) {
        window_wait();
    }
}

static void draw_portrait(void)
{
    enum { ROW_BYTES = PORTRAIT_SIDE * TILE_BYTES };
    uint8_t tile = BOX_PORTRAIT_TILE;
    uint16_t at = offsetof(Portrait, shaded);
    if (palette_has_spare) {
        load_portrait_colors();
        at = offsetof(Portrait, colored);
    }
    for (uint8_t y = 0; y < PORTRAIT_SIDE; y++, at += ROW_BYTES) {
        uint8_t cells[PORTRAIT_SIDE];
        uint8_t *row = TILE_MAP_AT(window.map, 1, y + 1);
        window_pace();
        vram_copy_far(VRAM_TILE(tile), &box.portrait, at, ROW_BYTES);
        if (palette_has_spare) {
            VBK = 1;
            vram_fill(row, SPARE_PALETTE, PORTRAIT_SIDE);
            VBK = 0;
        }
        for (uint8_t x = 0; x < PORTRAIT_SIDE; x++) {
            cells[x] = tile++;
        }
        vram_copy(row, cells, PORTRAIT_SIDE);
    }
}

void box_prepare(const Far *portrait) BANKED
{
    Far wanted = {0, 0};
    if (portrait) {
        wanted = *portrait;
    }
    if (ui_status.screen == UI_NONE) {
        ui_status.screen = UI_DIALOGUE;
    }
    if (box.height == 0) {
        take_window();
        box.rows = 0;
    } else if (box.height > BOX_ROWS * 8) {
        box_roll(BOX_ROWS);
    }
    box.left = wanted.address ? 1 + PORTRAIT_COLUMNS : 1;
    window.last_tile = wanted.address ? BOX_PORTRAIT_TILE - 1 : BOX_END_TILE - 1;
    if (box.rows == BOX_ROWS && wanted.address == box.portrait.address && wanted.bank == box.portrait.bank) {
        box_clear_page(0);
        return;
    }
    window_frame(0, 0, BOX_WIDTH, BOX_ROWS);
    box.rows = BOX_ROWS;
    box.lines = 0;
    box.portrait = wanted;
    window.tile = BOX_TEXT_TILE;
    if (wanted.address) {
        draw_portrait();
    }
}

void box_clear_page(uint8_t kept) BANKED
{
    uint8_t columns = (uint8_t)(BOX_WIDTH - 1 - box.left);
    window_fill(box.left, (uint8_t)(1 + kept), columns, (uint8_t)(BOX_ROWS - 2 - kept));
    window.tile = kept ? (uint8_t)(BOX_TEXT_TILE + columns) : BOX_TEXT_TILE;
    box.lines = kept;
}

void box_roll(uint8_t rows) BANKED
{
    uint8_t height = (uint8_t)(rows << 3);
    while (box.height != height) {
        box.height = (uint8_t)(box.height < height ? box.height + ROLL_SPEED : box.height - ROLL_SPEED);
        window_show(box.height);
        window_wait();
    }
}

void box_wait_for_key(void) BANKED
{
    uint8_t frames = 0;
    window.keys = 0;
    ui_status.waits = WAITS_PAGE;
    do {
        window_mark(ARROW_X, BOX_ROWS - 1,
                    frames++ & BLINK_BIT ? WINDOW_TILE_BOTTOM : WINDOW_TILE_MORE_BELOW);
    } while (!(window_take_keys() & (KEY_A | KEY_B)));
    ui_status.waits = WAITS_NOT;
    window_mark(ARROW_X, BOX_ROWS - 1, WINDOW_TILE_BOTTOM);
}

void box_tell(void) BANKED
{
    box_prepare(NULL);
    while (
        window_print_lines(1, BOX_LINE_ROW(box.lines), DIALOGUE_COLUMNS, 1, box.lines & 1 ? TEXT_LOW : 0)) {
        if (++box.lines == DIALOGUE_LINES) {
            box_roll(BOX_ROWS);
            box_wait_for_key();
            box_clear_page(0);
        }
    }
    box.lines++;
    box_roll(BOX_ROWS);
}

void dialogue_open(void) BANKED
{
    box.held = true;
    if (box.height == 0) {
        box_prepare(NULL);
        box_roll(BOX_ROWS);
        ui_status.screen = UI_NONE;
    }
}

void dialogue_close(void) BANKED
{
    box.held = false;
    box_roll(0);
}

void dialogue_rest(void) BANKED
{
    if (!box.held) {
        box_roll(0);
    }
}

void dialogue_drop(void) BANKED
{
    box.held = false;
    box.height = 0;
    window_show(0);
}
