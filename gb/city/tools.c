/* The build menu. */
#include "gb/lib/banked.h"

#include "gb/lib/vram.h"
#include "ui.h"
#include "view.h"

enum { PANEL_ROWS = 12, FUNDS_X = 12, PRICE_X = 10, PICTURE_X = 14, PICTURE_FIRST_TILE = 64, NOTE_Y = 9 };

#define PURPOSE_OF(kind, column, row, variants, group, seasons, purpose, ...) [kind] = (purpose),
#define PURPOSE(...) KIND_FROM_COLUMN(PURPOSE_OF, __VA_ARGS__)
static const char *const purposes[KIND_COUNT] = {[KIND_ROAD] = "Joins homes to work",
                                                 [KIND_LINE] = "Carries power over gaps",
                                                 [KIND_RAIL] = "Carries four roads' traffic",
                                                 [TOOL_BULLDOZER] = "Clears what is there",
                                                 [KIND_HOMES] = "People move in",
                                                 [KIND_SHOPS] = "Clean jobs",
                                                 [KIND_INDUSTRY] = "More jobs, but smoky",
                                                 [KIND_FOREST] = "Cleans the air",
                                                 EACH_BUILDING(PURPOSE)};

static ToolMenu menu;
static uint8_t note_tile;

static bool is_available(Kind tool)
{
    return tool == TOOL_BULLDOZER || city_is_unlocked(tool);
}

static void print_page(uint8_t row)
{
    const ToolPage *page = &menu.pages[ui_page];
    ui_text("< ");
    words_group(page->group);
    text_add_string(" >");
    ui_open(PANEL_ROWS);
    text_clear();
    words_money(city.funds);
    window_print(FUNDS_X, 0, UI_COLUMNS - 1 - FUNDS_X, WINDOW_TIGHT | WINDOW_RIGHT);
    for (uint8_t i = 0; i < page->count; i++) {
        Kind tool = page->tools[i];
        uint8_t style = is_available(tool) ? 0 : TEXT_DIM;
        text_clear();
        words_tool(tool);
        window_print(2, i + 2, PRICE_X - 2, style);
        text_clear();
        text_add_signed(tool_price(tool));
        window_print(PRICE_X, i + 2, PICTURE_X - PRICE_X, style | WINDOW_RIGHT);
    }
    note_tile = window.tile;
    ui_list_open(2, page->count, row, false);
}

/* The window cannot reach the map's tiles, so it gets copies. */
static void draw_picture(Kind tool)
{
    uint8_t width = kind_width[tool], height = kind_height[tool], tile = PICTURE_FIRST_TILE;
    uint8_t *row = TILE_MAP_AT(TILE_MAP_1, PICTURE_X + (LARGEST_SIDE + 1 - width) / 2,
                               2 + (LARGEST_SIDE + 1 - height) / 2);
    Look first = (Look)(look_first(tool) + (look_variants(tool) == 16 ? LOOK_RUNS_ACROSS : 0));
    window_fill(PICTURE_X, 2, LARGEST_SIDE, LARGEST_SIDE + 1);
    for (; height; height--, row += TILE_MAP_SIDE, first += SHEET_COLUMNS) {
        for (uint8_t x = 0; x < width; x++) {
            looks[x] = first + x;
        }
        view_find_tiles(width);
        window_pace();
        VBK = 1;
        for (uint8_t x = 0; x < width; x++) {
            uint8_t from = view_tiles[x];
            uint16_t number = view_attributes[x] & ATTRIBUTE_BANK_1
                                  ? ART_TILES_IN_BANK_0 + (uint8_t)(from - ART_FIRST_TILE_IN_BANK_1)
                                  : (uint8_t)(from - ART_FIRST_TILE);
            vram_copy_far(VRAM_TILE(tile), &city_layout.tiles, number * TILE_BYTES, TILE_BYTES);
            vram_put(row + x, view_attributes[x] | ATTRIBUTE_BANK_1);
            view_tiles[x] = tile++;
        }
        VBK = 0;
        vram_copy(row, view_tiles, width);
    }
}

static void compose_figures(Kind tool)
{
    uint8_t unlock = kind_unlock[tool];
    if (!is_available(tool)) {
        if (unlock < RANK_COUNT) {
            text_add_string("Unlocked at: ");
            words_rank(unlock);
        } else {
            text_add_string("Needs a university's research");
        }
        return;
    }
    if (city_tariff.capacity[tool] && !KIND_IS_ZONE(tool)) {
        text_add_number(city_tariff.capacity[tool]);
        text_add_string(" MW, ");
    } else if (kind_reach[tool]) {
        text_add_string("Reach ");
        text_add_number(kind_reach[tool]);
        text_add_string(", ");
    }
    if (text_start != text_end || city_tariff.upkeep[tool]) {
        words_money(city_tariff.upkeep[tool]);
        text_add_string(" a year");
    }
}

static void describe(Kind tool)
{
    draw_picture(tool);
    window.tile = note_tile;
    ui_text(purposes[KIND_IS_ZONE(tool) ? KIND_ZONE(tool) : tool]);
    window_print(1, NOTE_Y, UI_COLUMNS - 2, 0);
    text_clear();
    compose_figures(tool);
    window_print(1, NOTE_Y + 1, UI_COLUMNS - 2, TEXT_DIM);
}

void tools_run(void) BANKED
{
    if (!menu.count) {
        tool_menu_lay(&menu);
    }
    tool_menu_find(&menu, play_tool);
    ui_page = menu.page;
    print_page(menu.row);
    for (uint8_t event = LIST_MOVED; event != LIST_CANCELLED;) {
        if (event == LIST_SIDEWAYS) {
            ui_page = ui_turn((uint8_t)ui_page, menu.count);
            print_page(0);
        }
        Kind tool = menu.pages[ui_page].tools[ui_list.at];
        if (event == LIST_CHOSEN) {
            if (is_available(tool)) {
                play_tool = tool;
                return;
            }
            sound_play(SOUND_MISS);
        } else if (event != LIST_IDLE) {
            describe(tool);
        }
        event = ui_step(SCREEN_TOOLS);
        if (ui_last_keys & KEY_SELECT) {
            return;
        }
    }
}
