/* Name entry: a grid of letters, with a row of commands under it. */
#include "gb/lib/banked.h"

#include "gb/lib/vram.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/menu/page.h"

#include <string.h>

enum {
    FIELD_HEIGHT = 3,
    FIELD_X = 11,
    FIELD_COLUMNS = 8,
    GRID_Y = FIELD_HEIGHT + 1,
    COMMAND_CELLS = LETTER_COLUMNS / LETTERS_COMMANDS,
    FIELD_TILE = PAGE_FIRST_TILE,
    LETTER_TILE = FIELD_TILE + FIELD_COLUMNS,
    WORD_TILE = LETTER_TILE + LETTERS_ON_PAGE,
};

typedef struct {
    uint8_t hero;
    uint8_t page, x, y;
    uint8_t length;
    uint8_t name[HERO_NAME_SIZE];
} Entry;

/* Gives a string of one letter, which is empty past the last. */
static void read_letter(uint8_t page, uint8_t number, char letter[3])
{
    far_copy(letter, &ui_data.letters, (uint16_t)(2 * (page * LETTERS_ON_PAGE + number)), 2);
    letter[2] = TEXT_END;
}

/* Each letter has a tile of its own, so none of window_print's work is needed. */
static void draw_letters(uint8_t page)
{
    char letters[2 * LETTER_COLUMNS];
    uint16_t offset = (uint16_t)(2 * page * LETTERS_ON_PAGE);
    uint8_t tile = LETTER_TILE;
    text_pen.style = 0;
    for (uint8_t y = 0; y < LETTER_ROWS; y++, offset += sizeof(letters)) {
        uint8_t *cell = TILE_MAP_AT(TILE_MAP_1, 2, GRID_Y + 2 * y);
        far_copy(letters, &ui_data.letters, offset, sizeof(letters));
        text_clear();
        for (const char *letter = letters; letter != letters + sizeof(letters); letter += 2, cell += 2) {
            text_pen.next = text_end;
            text_add_code((uint8_t)letter[0]);
            if (letter[1]) {
                text_add_code((uint8_t)letter[1]);
            }
            text_pen.cell = cell;
            text_pen.tile = tile++;
            text_pen.columns = 1;
            text_pen.shift = 0;
            text_draw(text_end, WINDOW_NEVER_WAITS);
            text_pen.shift = 1;
            text_end_line();
            window_pace();
        }
    }
}

/* Until a letter is typed, it shows the name that the hero would keep. */
static void draw_name(const Entry *entry)
{
    text_clear();
    if (entry->length == 0) {
        words_add(TEXTS_HEROES, entry->hero);
    } else {
        text_add_string((const char *)entry->name);
        text_add_code('_');
    }
    window.tile = FIELD_TILE;
    window_print(FIELD_X, 1, FIELD_COLUMNS, entry->length == 0 ? TEXT_DIM : 0);
}

static void draw_page(const Entry *entry)
{
    window_frame(0, 0, PAGE_WIDTH, FIELD_HEIGHT);
    window_frame(0, FIELD_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT - FIELD_HEIGHT);
    page_reveal();
    draw_name(entry);
    window.tile = WORD_TILE;
    words_compose(WORD_name);
    window_print(2, 1, FIELD_X - 2, WINDOW_TIGHT | TEXT_DIM);
    draw_letters(0);
    for (uint8_t command = 0; command < LETTERS_COMMANDS; command++) {
        if (command != LETTERS_MORE || ui_data.letter_pages > 1) {
            words_compose((uint8_t)(WORD_erase + command));
            window_print((uint8_t)(2 + command * (2 * COMMAND_CELLS)), GRID_Y + 2 * LETTER_ROWS,
                         2 * COMMAND_CELLS - 1, WINDOW_TIGHT);
        }
    }
}

static void erase(Entry *entry)
{
    while (entry->length != 0) {
        entry->name[--entry->length] = TEXT_END;
        if (entry->length == 0 || entry->name[entry->length - 1] >= TEXT_FIRST_GLYPH) {
            return;
        }
    }
}

static void go_to_done(Entry *entry)
{
    entry->x = LETTERS_DONE * COMMAND_CELLS;
    entry->y = LETTER_ROWS;
}

/* A letter that does not fit sends the cursor to Done. */
static void type(Entry *entry)
{
    char letter[3];
    read_letter(entry->page, (uint8_t)(entry->y * LETTER_COLUMNS + entry->x), letter);
    uint8_t size = (uint8_t)strlen(letter);
    if (entry->length == 0 && letter[0] == ' ') {
        return;
    }
    text_clear();
    text_add_string((const char *)entry->name);
    text_add_string(letter);
    if (entry->length + size >= HERO_NAME_SIZE || text_width() > NAME_COLUMNS * 8) {
        go_to_done(entry);
        return;
    }
    memcpy(entry->name + entry->length, letter, size);
    entry->length += size;
}

static uint8_t step_round(uint8_t at, uint8_t count, uint8_t back_key, uint8_t on_key)
{
    if (ui_keys & back_key) {
        return (uint8_t)((at == 0 ? count : at) - 1);
    }
    return ui_keys & on_key ? (uint8_t)(at + 1 == count ? 0 : at + 1) : at;
}

static void move(Entry *entry)
{
    entry->y = step_round(entry->y, LETTER_ROWS + 1, KEY_UP, KEY_DOWN);
    if (entry->y < LETTER_ROWS) {
        entry->x = step_round(entry->x, LETTER_COLUMNS, KEY_LEFT, KEY_RIGHT);
        return;
    }
    uint8_t command = step_round(entry->x / COMMAND_CELLS, LETTERS_COMMANDS, KEY_LEFT, KEY_RIGHT);
    if (command == LETTERS_MORE && ui_data.letter_pages == 1) {
        command = ui_keys & KEY_LEFT ? LETTERS_ERASE : LETTERS_DONE;
    }
    entry->x = (uint8_t)(command * COMMAND_CELLS);
}

/* Acts on `ui_keys`. Returns false when the name is done. */
static bool take_keys(Entry *entry)
{
    uint8_t command =
        entry->y == LETTER_ROWS && (ui_keys & KEY_A) ? entry->x / COMMAND_CELLS : LETTERS_COMMANDS;
    if (command == LETTERS_DONE || (ui_keys & KEY_START)) {
        return false;
    }
    if (command == LETTERS_MORE || (ui_keys & KEY_SELECT)) {
        entry->page = (uint8_t)(entry->page + 1 == ui_data.letter_pages ? 0 : entry->page + 1);
        draw_letters(entry->page);
    } else if (command == LETTERS_ERASE || (ui_keys & KEY_B)) {
        erase(entry);
        draw_name(entry);
    } else if (ui_keys & KEY_A) {
        type(entry);
        draw_name(entry);
    } else {
        move(entry);
    }
    return true;
}

static void draw_cursor(const Entry *entry, uint8_t mark)
{
    window_mark((uint8_t)(1 + 2 * entry->x), (uint8_t)(GRID_Y + 2 * entry->y), mark);
}

void menu_name(uint8_t hero) BANKED
{
    Entry entry;
    memset(&entry, 0, sizeof(entry));
    entry.hero = hero;
    page_enter(UI_NAME);
    draw_page(&entry);
    ui_status.page = PAGE_LETTERS;
    do {
        draw_cursor(&entry, WINDOW_TILE_CURSOR);
        ui_status.tab = entry.page;
        ui_wait((uint8_t)(entry.y * LETTER_COLUMNS + entry.x), LETTERS_ON_PAGE + LETTER_COLUMNS);
        draw_cursor(&entry, WINDOW_TILE_PAPER);
    } while (take_keys(&entry));
    if (entry.length != 0) {
        memcpy(party.heroes[hero].name, entry.name, HERO_NAME_SIZE);
    }
    page_leave();
}
