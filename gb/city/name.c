/* Naming a city. */
#include "gb/lib/banked.h"

#include "ui.h"

#include <string.h>

enum { NAME_Y = 1, GRID_Y = 3, GRID_COLUMNS = 9, GRID_ROWS = 7, GRID_CELLS = GRID_COLUMNS * GRID_ROWS };

static const char letters[] = "ABCDEFGHI"
                              "JKLMNOPQR"
                              "STUVWXYZ "
                              "abcdefghi"
                              "jklmnopqr"
                              "stuvwxyz-"
                              "123456789";
_Static_assert(sizeof letters == GRID_CELLS + 1, "the letters fill the grid");

static void mark(uint8_t at, uint8_t tile)
{
    window_mark((uint8_t)(1 + 2 * (at % GRID_COLUMNS)), (uint8_t)(GRID_Y + 2 * (at / GRID_COLUMNS)), tile);
}

static uint8_t move(uint8_t at, uint8_t keys)
{
    uint8_t step = keys & KEY_RIGHT  ? 1
                   : keys & KEY_DOWN ? GRID_COLUMNS
                   : keys & KEY_LEFT ? GRID_CELLS - 1
                                     : GRID_CELLS - GRID_COLUMNS;
    return (uint8_t)(at + step) % GRID_CELLS;
}

static void print_grid(void)
{
    ui_text("Name the city");
    ui_open(UI_ROWS);
    for (uint8_t at = 0; at < GRID_CELLS; at++) {
        text_clear();
        text_add_code(letters[at] == ' ' ? '_' : (uint8_t)letters[at]);
        window_print((uint8_t)(2 + 2 * (at % GRID_COLUMNS)), (uint8_t)(GRID_Y + 2 * (at / GRID_COLUMNS)), 1,
                     0);
    }
    ui_text("B: rub out   START: done");
    window_print(1, UI_ROWS - 1, UI_COLUMNS - 2, TEXT_DIM | WINDOW_TIGHT | WINDOW_CENTRE);
}

void name_run(void) BANKED
{
    char name[CITY_NAME_SIZE];
    memcpy(name, city.name, sizeof name);
    print_grid();
    uint8_t tile = window.tile, at = 0, length = (uint8_t)strlen(name), keys = KEY_SELECT;
    for (; !(keys & KEY_START); keys = ui_keys(SCREEN_NAME)) {
        if (!keys) {
            continue;
        }
        sound_play(SOUND_MENU);
        if (keys & KEYS_PAD) {
            mark(at, WINDOW_TILE_PAPER);
            at = move(at, keys);
        } else if ((keys & KEY_A) && length < CITY_NAME_SIZE - 1 && text_width() < CITY_NAME_WIDTH) {
            name[length++] = letters[at];
        } else if ((keys & KEY_B) && length) {
            /* A glyph beyond the font's first page takes two bytes. */
            length = (uint8_t)(length - (length > 1 && (name[length - 2] & 0xF0) == TEXT_LEAD ? 2 : 1));
        }
        memset(name + length, 0, sizeof name - length);
        mark(at, WINDOW_TILE_CURSOR);
        window.tile = tile;
        ui_text(name);
        text_add_code('_');
        window_print(2, NAME_Y, UI_COLUMNS - 3, TEXT_LOW);
    }
    if (length) {
        memcpy(city.name, name, sizeof name);
    }
}
