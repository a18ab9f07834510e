#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/vram.h"
#include "gb/rpg/menu/page.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/world/world.h"

enum {
    LIST_TILE = PAGE_FIRST_TILE + PANEL_COLUMNS,
    PANEL_TILE = LIST_TILE + 9 * 16, /* half of the rows are set low */
    /* The numbers go round, through the sprites' tiles. */
    LAST_TILE = VRAM_FIRST_WINDOW_TILE - 1,
    TITLE_COLUMNS = 9,
    NAME_X = 2,
    ROW_COLUMNS = 16,
};
_Static_assert(PAGE_FIRST_TILE == VRAM_FIRST_WINDOW_TILE + WINDOW_SKIN_TILES, "text follows the skin");

List page_list;

static uint8_t fade_before;

void page_enter(uint8_t ui_screen) BANKED
{
    ui_status.screen = ui_screen;
    dialogue_drop();
    world_leave(false);
    window_begin(TILE_MAP_1, VRAM_FIRST_WINDOW_TILE, 0);
    window.last_tile = LAST_TILE;
    fade_before = palette_fade;
}

void page_reveal(void) BANKED
{
    screen.lcdc = LCDC_BG_ON | LCDC_OBJ_8X16 | LCDC_TILES_8000 | LCDC_BG_MAP_1 | LCDC_WINDOW_MAP_1;
    screen.scx = screen.scy = 0;
    if (palette_fade != 0) {
        fade_set(0);
    }
    window.still = true;
}

void page_leave(void) BANKED
{
    window.still = false;
    screen_off();
    screen.lcdc = LCDC_BG_ON | LCDC_OBJ_ON | LCDC_OBJ_8X16 | LCDC_WINDOW_MAP_1;
    fade_set(fade_before);
    world_return();
    ui_status.screen = UI_NONE;
}

/* Freshly drawn frames need no clearing. */
static bool list_is_clear, panel_is_clear;

void page_begin(void) BANKED
{
    window_frame(0, 0, PAGE_WIDTH, PANEL_Y);
    window_frame(0, PANEL_Y, PAGE_WIDTH, PAGE_HEIGHT - PANEL_Y);
    page_reveal();
    list_is_clear = panel_is_clear = true;
    page_list.x = 1;
    page_list.y = 5;
    page_list.pitch = LIST_PITCH_EASY;
    page_list.rows = PAGE_LIST_ROWS;
    page_list.at = 0;
}

/* Each cell of the first line has its own tile, and the other areas keep theirs. */
static void print_heading(uint8_t first, uint8_t columns, uint8_t style)
{
    uint8_t tile = window.tile;
    uint8_t last_tile = window.last_tile;
    window.tile = (uint8_t)(PAGE_FIRST_TILE + first);
    window.last_tile = LIST_TILE - 1;
    if (!list_is_clear) {
        window_fill((uint8_t)(1 + first), 1, columns, 1);
    }
    window_print((uint8_t)(1 + first), 1, columns, style | WINDOW_TIGHT | TEXT_DIM);
    window.tile = tile;
    window.last_tile = last_tile;
}

void page_title(void) BANKED
{
    print_heading(0, TITLE_COLUMNS, 0);
}

void page_note(void) BANKED
{
    print_heading(TITLE_COLUMNS, PANEL_COLUMNS - TITLE_COLUMNS, WINDOW_RIGHT);
}

void page_tab_title(uint8_t table, uint8_t number, uint8_t tabs) BANKED
{
    if (tabs > 1) {
        words_argument(0, table, number);
        words_compose(WORD_tab);
    } else {
        text_clear();
        words_add(table, number);
    }
    page_title();
}

uint8_t page_next_tab(uint8_t tab, uint8_t tabs) BANKED
{
    if (ui_keys & KEY_LEFT) {
        return (uint8_t)((tab == 0 ? tabs : tab) - 1);
    }
    return ++tab == tabs ? 0 : tab;
}

uint8_t page_clear_list(void) BANKED
{
    if (!list_is_clear) {
        window_fill(1, 2, PANEL_COLUMNS, PANEL_Y - 3);
    }
    list_is_clear = false;
    window.tile = LIST_TILE;
    window.last_tile = (uint8_t)(PANEL_TILE - 1);
    list_open(&page_list);
    if (page_list.count > PAGE_LIST_ROWS) {
        list_arrows(&page_list, PAGE_WIDTH - 2);
    }
    uint8_t left = (uint8_t)(page_list.count - page_list.top);
    return MIN(left, PAGE_LIST_ROWS);
}

/* As list_print would have them, which is too slow for a whole page. */
static const uint8_t row_ys[PAGE_LIST_ROWS] = {2, 4, 5, 7, 8, 10};
#define ROW_STYLE(row) ((row)&1 ? WINDOW_TIGHT : WINDOW_TIGHT | TEXT_LOW)

void page_row(uint8_t row, uint8_t style) BANKED
{
    window_print(NAME_X, row_ys[row], ROW_COLUMNS, style | ROW_STYLE(row));
}

void page_row_suffix(uint8_t row) BANKED
{
    uint8_t x = (uint8_t)((uintptr_t)text_pen.cell % TILE_MAP_SIDE);
    window_print(x, row_ys[row], (uint8_t)(NAME_X + ROW_COLUMNS - x),
                 ROW_STYLE(row) | WINDOW_PADDED | TEXT_DIM);
}

void page_row_value(uint8_t row, uint8_t style) BANKED
{
    window_print(NAME_X, row_ys[row], ROW_COLUMNS, style | ROW_STYLE(row) | WINDOW_RIGHT);
}

uint8_t page_step(uint8_t page) BANKED
{
    ui_status.page = page;
    uint8_t event = ui_list_step(&page_list);
    if (event == LIST_CHOSEN) {
        list_cursor(&page_list, WINDOW_TILE_RESTING);
    }
    return event;
}

void panel_clear(void) BANKED
{
    if (!panel_is_clear) {
        window_fill(1, PANEL_Y + 1, PANEL_COLUMNS, PAGE_HEIGHT - PANEL_Y - 2);
    }
    panel_is_clear = false;
    window.tile = PANEL_TILE;
    window.last_tile = LAST_TILE;
    panel_list.x = 1;
    panel_list.y = 2 * (PANEL_Y + 1);
    panel_list.pitch = LIST_PITCH_EASY;
    panel_list.rows = PANEL_LINES;
}
