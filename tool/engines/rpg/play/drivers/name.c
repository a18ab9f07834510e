/* Name entry. */
#include "engines/rpg/play/menus.h"
#include "engines/rpg/text/texts.h"

#include <glib.h>

static bool type_letter(Playtest *test, uint32_t letter)
{
    int32_t number = texts_find_letter(rpg_game(test), letter);
    if (number == NOT_FOUND) {
        return playtest_fail(test, "expected name entry to have the letter U+%04X", letter);
    }
    int32_t cell = number % LETTERS_ON_PAGE;
    while (rpg_ui(test).tab != number / LETTERS_ON_PAGE && menus_press(test, BUTTON_SELECT)) {
    }
    for (int32_t at = rpg_ui(test).at; at != cell && !playtest_failed(test); at = rpg_ui(test).at) {
        int32_t rows = cell / LETTER_COLUMNS - at / LETTER_COLUMNS;
        menus_press(test, rows < 0    ? BUTTON_UP
                          : rows > 0  ? BUTTON_DOWN
                          : at < cell ? BUTTON_RIGHT
                                      : BUTTON_LEFT);
    }
    return menus_press(test, BUTTON_A) &&
           (rpg_ui(test).at == cell || playtest_fail(test, "expected the name to fit, but it is too long"));
}

static bool type(Playtest *test, const PlayStep *step)
{
    if (!rpg_read(test)) {
        return false;
    }
    if (rpg_ui(test).screen != UI_NAME) {
        return playtest_fail(test, "expected the game to ask for a name");
    }
    for (const char *next = step->values[0].text; *next; next = g_utf8_next_char(next)) {
        if (!type_letter(test, g_utf8_get_char(next))) {
            return false;
        }
    }
    return menus_press(test, BUTTON_START);
}

static const PlayCommand rows[] = {
    {"type", "\"TEXT\"", "Reads up to name entry, and types the name. An empty one keeps the old.", type,
     NULL},
    {0},
};

const PlayDriver rpg_name_driver = {.commands = rows};
