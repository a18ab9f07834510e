/* The Start menu's first page: its entries, the party, the map's name and the gold. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/vram.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/menu/page.h"
#include "gb/rpg/saves/saves.h"
#include "gb/rpg/script/triggers.h"
#include "gb/rpg/world/world.h"

#include <string.h>

enum {
    ENTRIES_WIDTH = 9,
    UPPER_HEIGHT = PAGE_HEIGHT - 3,
    MEMBER_X = ENTRIES_WIDTH + 2,
    MEMBER_COLUMNS = PAGE_WIDTH - 1 - MEMBER_X,
    MEMBER_ROWS = 4,
    MAP_NAME_COLUMNS = 13,
    BAR_COLUMNS = MEMBER_COLUMNS,
    EMPTY_TILE = PAGE_FIRST_TILE,
    FULL_TILE,
    BAR_PALETTE = 5, /* and the next for little HP */
};
_Static_assert(WORD_leader - WORD_items == MAIN_LEADER, "the entries' words are in their order");

static List entries;

/* A bar is in colour 2, on a track in colour 1. */
static void make_bar_tile(uint8_t tile, uint8_t fill)
{
    uint8_t rows[TILE_BYTES] = {0};
    rows[2] = rows[4] = rows[6] = (uint8_t)~fill;
    rows[3] = rows[5] = rows[7] = fill;
    window_pace();
    vram_copy(VRAM_TILE(tile), rows, TILE_BYTES);
}

static void prepare_bars(void)
{
    static const uint16_t fills[] = {RGB(6, 21, 9), RGB(28, 6, 6)};
    make_bar_tile(EMPTY_TILE, 0);
    make_bar_tile(FULL_TILE, 0xFF);
    if (!is_cgb) {
        return;
    }
    for (uint8_t i = 0; i < COUNT_OF(fills); i++) {
        uint16_t *colors = palette_colors[BAR_PALETTE + i];
        colors[0] = palette_colors[WINDOW_PALETTE][0];
        colors[1] = RGB(22, 22, 21);
        colors[2] = fills[i];
    }
    window_pace();
    palette_update();
}

static void draw_bar(uint8_t y, uint8_t hp, uint8_t most)
{
    uint8_t cells[BAR_COLUMNS];
    uint8_t pixels = (uint8_t)((uint16_t)(hp * (BAR_COLUMNS * 8) + most - 1) / most);
    memset(cells, EMPTY_TILE, BAR_COLUMNS);
    memset(cells, FULL_TILE, pixels >> 3);
    if (pixels & 7) {
        cells[pixels >> 3] = window.tile;
        make_bar_tile(window.tile++, (uint8_t) ~(0xFF >> (pixels & 7)));
    }
    uint8_t *cell = TILE_MAP_AT(TILE_MAP_1, MEMBER_X, y);
    window_pace();
    vram_copy(cell, cells, BAR_COLUMNS);
    if (is_cgb) {
        VBK = 1;
        vram_fill(cell, hp <= most >> 2 ? BAR_PALETTE + 1 : BAR_PALETTE, BAR_COLUMNS);
        VBK = 0;
    }
}

/* The name is set low, the level and the HP follow on the next whole row, and the bar is under them. */
static void draw_member(uint8_t hero, uint8_t y)
{
    const Hero *state = &party.heroes[hero];
    text_clear();
    words_add(TEXTS_HEROES, hero);
    window_print(MEMBER_X, y, MEMBER_COLUMNS, WINDOW_TIGHT | TEXT_LOW);
    uint8_t most = hero_stat(hero, STAT_VITALITY);
    uint8_t first_tile = window.tile;
    text_clear();
    describe_fraction(state->hp, most);
    window_print(MEMBER_X, (uint8_t)(y + 2), MEMBER_COLUMNS, WINDOW_TIGHT | WINDOW_RIGHT);
    /* In a wide font there may be no room for the level. */
    uint8_t room = (uint8_t)(MEMBER_COLUMNS - (uint8_t)(window.tile - first_tile));
    TEXT_SET_NUMBER(0, state->level);
    words_compose(WORD_level_short);
    if (text_width() <= (uint8_t)(room << 3)) {
        window_print(MEMBER_X, (uint8_t)(y + 2), room, WINDOW_TIGHT | TEXT_DIM);
    }
    draw_bar((uint8_t)(y + 3), state->hp, most);
}

static void draw_page(void)
{
    window_frame(0, 0, ENTRIES_WIDTH, UPPER_HEIGHT);
    window_frame(ENTRIES_WIDTH, 0, PAGE_WIDTH - ENTRIES_WIDTH, UPPER_HEIGHT);
    window_frame(0, UPPER_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT - UPPER_HEIGHT);
    page_reveal();
    prepare_bars();
    window.tile = FULL_TILE + 1;
    window.last_tile = VRAM_FIRST_WINDOW_TILE - 1;
    entries.x = 1;
    entries.y = 3;
    entries.pitch = LIST_PITCH_WIDE;
    entries.rows = MAIN_ENTRIES;
    entries.count = party.count > 1 ? MAIN_ENTRIES : MAIN_LEADER;
    for (uint8_t entry = 0; entry < entries.count; entry++) {
        words_compose((uint8_t)(WORD_items + entry));
        list_print(&entries, entry, 2, ENTRIES_WIDTH - 3, WINDOW_TIGHT);
    }
    list_open(&entries);
    for (uint8_t member = 0; member < party.count; member++) {
        draw_member(party.members[member], (uint8_t)(1 + member * MEMBER_ROWS));
    }
    text_clear();
    words_add(TEXTS_MAPS, game_state.hero.map);
    window_print(1, UPPER_HEIGHT + 1, MAP_NAME_COLUMNS, WINDOW_TIGHT | TEXT_DIM);
    TEXT_SET_NUMBER(0, party.gold);
    words_compose(WORD_gold_amount);
    window_print(1, UPPER_HEIGHT + 1, PANEL_COLUMNS, WINDOW_TIGHT | WINDOW_RIGHT);
}

static void pick_leader(void)
{
    List members = {.x = ENTRIES_WIDTH + 1, .y = 3, .pitch = 2 * MEMBER_ROWS, .rows = SIDE_SIZE};
    members.count = party.count;
    list_cursor(&entries, WINDOW_TILE_RESTING);
    if (!ui_list_choose(&members, PAGE_MEMBERS)) {
        return;
    }
    for (uint8_t place = members.at; place != 0; place--) {
        uint8_t hero = party.members[place];
        party.members[place] = party.members[place - 1];
        party.members[place - 1] = hero;
    }
}

/* Returns an item whose `on use` is to run, or else NO_ID. */
static uint8_t open_entry(uint8_t entry)
{
    if (entry == MAIN_ITEMS) {
        return bag_page(false);
    }
    if (entry == MAIN_SKILLS) {
        skills_page();
    } else if (entry == MAIN_STATUS) {
        status_page();
    } else if (entry == MAIN_SAVE) {
        saves_page();
    } else {
        pick_leader();
    }
    return NO_ID;
}

void menu_open(void) BANKED
{
    uint8_t used = NO_ID;
    page_enter(UI_MENU);
    entries.at = 0;
    draw_page();
    while (used == NO_ID) {
        ui_status.page = PAGE_MAIN;
        ui_status.entry = entries.at;
        uint8_t event = ui_list_step(&entries);
        if (event == LIST_CANCELLED || (ui_keys & KEY_START)) {
            break;
        }
        if (event == LIST_CHOSEN) {
            used = open_entry(entries.at);
            if (used == NO_ID) {
                draw_page();
            }
        }
    }
    page_leave();
    if (used != NO_ID) {
        world_refresh();
        script_on_use(used);
    }
}
