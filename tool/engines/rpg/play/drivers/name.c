/* Name entry. */
#include "engines/rpg/play/menus.h"
#include "engines/rpg/text/texts.h"

#include <glib.h>

static Buttons way_to(int32_t from, int32_t to)
{
    if (from / LETTER_COLUMNS != to / LETTER_COLUMNS) {
        return from < to ? BUTTON_DOWN : BUTTON_UP;
    }
    return from < to ? BUTTON_RIGHT : BUTTON_LEFT;
}

static bool type_letter(Playtest *test, uint32_t letter)
{
    int32_t number = texts_find_letter(rpg_game(test), letter);
    if (number == NOT_FOUND) {
        return playtest_fail(test, "expected name entry to have the letter U+%04X", letter);
    }
    int32_t page = number / LETTERS_ON_PAGE, cell = number % LETTERS_ON_PAGE;
    UiStatus ui = rpg_ui(test);
    for (int presses = 0; ui.tab != page || ui.at != cell; presses++, ui = rpg_ui(test)) {
        if (presses == MOST_PRESSES ||
            !menus_press(test, ui.tab != page ? BUTTON_SELECT : way_to(ui.at, cell))) {
            return playtest_fail(test, "the cursor does not reach the letter U+%04X", letter);
        }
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
