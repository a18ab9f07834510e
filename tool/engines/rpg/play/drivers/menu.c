/* The Start menu. Each command opens it, and closes it again. */
#include "engines/rpg/play/menus.h"

#include <string.h>

static bool has_closed(Playtest *test)
{
    return rpg_ui(test).screen != UI_MENU;
}

static bool close_menu(Playtest *test)
{
    return menus_press_until(test, BUTTON_B, has_closed, "the menu to close");
}

static bool open_entry(Playtest *test, uint8_t entry)
{
    return rpg_settle(test) && close_menu(test) && rpg_expect(test, DOING_CONTROL, "to open the menu") &&
           menus_press(test, BUTTON_START) && menus_pick(test, entry);
}

/* An item with a script closes the menu. Whatever else is done changes the party. */
static bool close_if_done(Playtest *test, const PlayStep *step, const Party *before)
{
    Party now = menus_party(test);
    if (!has_closed(test) && memcmp(&now, before, sizeof now) == 0) {
        return playtest_fail(test, "expected to %s %s, but the game refused", step->command->name,
                             step->values[0].text);
    }
    return close_menu(test);
}

static Party settled_party(Playtest *test)
{
    rpg_settle(test);
    return menus_party(test);
}

static bool act(Playtest *test, const PlayStep *step, const PlayValue *holder, uint8_t action)
{
    Holding holding;
    if (!rpg_settle(test) || !menus_find_item(test, &step->values[0], holder, &holding) ||
        !open_entry(test, MAIN_ITEMS) || !menus_go_to_tab(test, holding.tab) ||
        !menus_pick(test, holding.slot)) {
        return false;
    }
    for (uint8_t left = rpg_ui(test).count; left > 0; left--) {
        if (rpg_ui(test).entry == action) {
            return menus_press(test, BUTTON_A);
        }
        menus_press(test, BUTTON_DOWN);
    }
    return playtest_fail(test, "expected to %s %s, but the menu does not offer that", step->command->name,
                         step->values[0].text);
}

/* With no hero named, it takes the one under the cursor. */
static bool pick_member(Playtest *test, const PlayValue *hero)
{
    uint8_t member = rpg_ui(test).at;
    return !menus_is_on(test, PAGE_MEMBERS) ||
           ((!hero->text || menus_find_member(test, hero, &member)) && menus_pick(test, member));
}

static bool use(Playtest *test, const PlayStep *step)
{
    Party before = settled_party(test);
    return act(test, step, NULL, ACTION_USE) && pick_member(test, &step->values[1]) &&
           close_if_done(test, step, &before);
}

static bool equip(Playtest *test, const PlayStep *step)
{
    return act(test, step, &step->values[1], ACTION_EQUIP) && close_menu(test);
}

static bool unequip(Playtest *test, const PlayStep *step)
{
    return act(test, step, &step->values[1], ACTION_UNEQUIP) && close_menu(test);
}

static bool drop(Playtest *test, const PlayStep *step)
{
    return act(test, step, NULL, ACTION_DROP) &&
           menus_give_quantity(test, playtest_number_or(&step->values[1], 1), "drop") && close_menu(test);
}

static bool hand(Playtest *test, const PlayStep *step)
{
    int32_t count = playtest_number_or(&step->values[1], 1);
    Party before = settled_party(test);
    if (!act(test, step, NULL, ACTION_HAND_OVER) || !pick_member(test, &step->values[2])) {
        return false;
    }
    bool is_asked = count != 1 || menus_is_on(test, PAGE_QUANTITY);
    if (is_asked && !menus_give_quantity(test, count, "hand over")) {
        return false;
    }
    return menus_is_on(test, PAGE_MESSAGE)
               ? playtest_fail(test, "expected to hand %s over, but the bag of %s is full",
                               step->values[0].text, step->values[2].text)
               : close_if_done(test, step, &before);
}

static bool cast(Playtest *test, const PlayStep *step)
{
    Party state = settled_party(test);
    for (uint8_t member = 0; member < state.count; member++) {
        const SkillSet *skills = &state.heroes[state.members[member]].skills;
        const uint8_t *found =
            memchr(skills->known, menus_number(test, SECTION_SKILLS, &step->values[0]), skills->count);
        if (found) {
            return open_entry(test, MAIN_SKILLS) && menus_go_to_tab(test, member) &&
                   menus_pick(test, (uint8_t)(found - skills->known)) &&
                   pick_member(test, &step->values[1]) && close_if_done(test, step, &state);
        }
    }
    return playtest_fail(test, "expected a member of the party to know %s", step->values[0].text);
}

static bool lead(Playtest *test, const PlayStep *step)
{
    uint8_t member = 0;
    return rpg_settle(test) && menus_find_member(test, &step->values[0], &member) &&
           (member == 0 || (open_entry(test, MAIN_LEADER) && menus_pick(test, member) && close_menu(test)));
}

static const PlayCommand rows[] = {
    {"use", "ITEM [on HERO]", "Uses an item from the menu, on its holder unless a hero is named.", use,
     menus_check},
    {"equip", "ITEM [on HERO]", "Puts on a weapon or armor that is in the hero's bag.", equip, menus_check},
    {"unequip", "ITEM [from HERO]", "Takes it off.", unequip, menus_check},
    {"drop", "ITEM [N]", "Throws it away.", drop, menus_check},
    {"hand", "ITEM [N] to HERO", "Hands it over, from the first bag that has any.", hand, menus_check},
    {"cast", "SKILL [on HERO]", "Has the first member who knows the skill use it from the menu.", cast,
     menus_check},
    {"lead", "HERO", "Moves the hero to the front of the party.", lead, menus_check},
    {0},
};

const PlayDriver rpg_menu_driver = {.commands = rows};
