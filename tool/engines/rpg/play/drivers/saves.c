/* Saving and continuing, through the menus. */
#include "engines/rpg/play/menus.h"
#include "gb/rpg/rules/saves/format.h"
#include "gb/rpg/ui/title.h"

static uint8_t slot_of(const PlayStep *step)
{
    return (uint8_t)(playtest_number_or(step->values, 1) - 1);
}

static void check_slot(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    const PlayValue *slot = &step->values[0];
    (void)cartridge;
    if (slot->text && (slot->number < 1 || slot->number > SAVES_SLOTS)) {
        diag_error(cx, slot->at, "there is no slot %s\nThey go from 1 to %d.", slot->text, SAVES_SLOTS);
    }
}

static bool reach_slots(Playtest *test)
{
    return rpg_settle(test) && (menus_is_on(test, PAGE_SLOTS) ||
                                (rpg_expect(test, DOING_CONTROL, "to open the menu") &&
                                 menus_press(test, BUTTON_START) && menus_pick(test, MAIN_SAVE)));
}

static bool save(Playtest *test, const PlayStep *step)
{
    enum { YES = 1 };
    if (!reach_slots(test) || !menus_pick(test, slot_of(step)) ||
        (menus_is_on(test, PAGE_CONFIRM) && !menus_pick(test, YES)) || !menus_press(test, BUTTON_A)) {
        return false;
    }
    return !menus_is_on(test, PAGE_MAIN) || menus_press(test, BUTTON_B);
}

static bool continue_game(Playtest *test, const PlayStep *step)
{
    if (!rpg_reach_title(test)) {
        return false;
    }
    if (rpg_ui(test).count <= TITLE_CONTINUE) {
        return playtest_fail(test, "expected a game to continue, but there is no save");
    }
    if (!menus_pick(test, TITLE_CONTINUE) || !menus_pick(test, slot_of(step)) ||
        (menus_is_on(test, PAGE_MESSAGE) && !menus_press(test, BUTTON_A))) {
        return false;
    }
    return !menus_is_on(test, PAGE_SLOTS) ||
           playtest_fail(test, "expected a game to continue, but slot %d has none", slot_of(step) + 1);
}

static const PlayCommand rows[] = {
    {"save", "[N]",
     "Saves in a slot, the first by default: through the menu, or where a script's `save` shows the slots.",
     save, check_slot},
    {"continue", "[N]", "Powers on, and continues the game in a slot, the first by default.", continue_game,
     check_slot},
    {0},
};

const PlayDriver rpg_saves_driver = {.commands = rows};
