/* The Start menu's first page: its entries, the party, the map's name and the gold. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/vram.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/menu/page.h"
#include "gb/rpg/script/triggers.h"
#include "gb/rpg/world/world.h"

enum {
    ENTRIES_WIDTH = 9,
    UPPER_HEIGHT = PAGE_HEIGHT - 3,
    MEMBER_X = ENTRIES_WIDTH + 2,
    MEMBER_COLUMNS = PAGE_WIDTH - 1 - MEMBER_X,
    MEMBER_ROWS = 4,
    MAP_NAME_COLUMNS = 13,
    BAR_COLUMNS = MEMBER_COLUMNS,
    BAR_PALETTE = 5, /* and the next for little HP */
};
_Static_assert(WORD_leader - WORD_items == MAIN_LEADER, "the entries' words are in their order");

static List entries;

static void set_bar_colors(void)
{
    static const uint16_t fills[] = {RGB(7, 22, 9), RGB(28, 6, 6)};
    for (uint8_t i = 0; i < COUNT_OF(fills); i++) {
        uint16_t *colors = palette_colors[BAR_PALETTE + i];
        colors[0] = palette_colors[WINDOW_PALETTE][0];
        colors[2] = fills[i];
        colors[3] = palette_colors[WINDOW_PALETTE][3];
    }
    palette_update();
}

/* Makes the next tile a piece of a bar. The masks have a bit for each pixel of its fill and of its ends. */
static uint8_t add_bar_tile(uint8_t fill, uint8_t ends)
{
    uint8_t rows[TILE_BYTES] = {0};
    rows[0] = rows[1] = rows[8] = rows[9] = (uint8_t)~ends;
    rows[2] = rows[4] = rows[6] = ends;
    rows[3] = rows[5] = rows[7] = fill | ends;
    window_pace();
    vram_copy(VRAM_TILE(window.tile), rows, TILE_BYTES);
    return window.tile++;
}

static void draw_bar(uint8_t y, uint8_t hp, uint8_t most)
{
    uint8_t cells[BAR_COLUMNS];
    uint8_t pixels = (uint8_t)(2 + (uint16_t)(hp * (BAR_COLUMNS * 8 - 3)) / most);
    uint8_t last_fill = 0;
    for (uint8_t x = 0; x < BAR_COLUMNS; x++) {
        uint8_t fill = pixels >= 8 ? 0xFF : (uint8_t) ~(0xFF >> pixels);
        uint8_t ends = x == 0 ? 0x80 : x == BAR_COLUMNS - 1;
        cells[x] = x > 1 && ends == 0 && fill == last_fill ? cells[x - 1] : add_bar_tile(fill, ends);
        last_fill = fill;
        pixels = pixels >= 8 ? (uint8_t)(pixels - 8) : 0;
    }
    uint8_t *cell = TILE_MAP_AT(TILE_MAP_1, MEMBER_X, y);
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
    TEXT_SET_NUMBER(0, state->level);
    words_compose(WORD_level_short);
    window_print(MEMBER_X, (uint8_t)(y + 2), MEMBER_COLUMNS, WINDOW_TIGHT | TEXT_DIM);
    uint8_t most = hero_stat(hero, STAT_VITALITY);
    text_clear();
    describe_fraction(state->hp, most);
    window_print(MEMBER_X, (uint8_t)(y + 2), MEMBER_COLUMNS, WINDOW_TIGHT | WINDOW_RIGHT);
    draw_bar((uint8_t)(y + 3), state->hp, most);
}

static void draw_page(void)
{
    window_frame(0, 0, ENTRIES_WIDTH, UPPER_HEIGHT);
    window_frame(ENTRIES_WIDTH, 0, PAGE_WIDTH - ENTRIES_WIDTH, UPPER_HEIGHT);
    window_frame(0, UPPER_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT - UPPER_HEIGHT);
    page_reveal();
    if (is_cgb) {
        set_bar_colors();
    }
    window.tile = PAGE_FIRST_TILE;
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
    world_refresh();
    if (used != NO_ID) {
        script_on_use(used);
    }
}
