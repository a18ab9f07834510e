#include "engines/rpg/play/menus.h"

#include <string.h>

Party menus_party(Playtest *test)
{
    Party state = {0};
    playtest_read(test, "party", &state, sizeof(state));
    return state;
}

uint8_t menus_number(Playtest *test, SectionKind kind, const PlayValue *value)
{
    return (uint8_t)names_find(&rpg_game(test)->database->sections[kind].names, value->text);
}

void menus_check(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    static const struct {
        const char *placeholder, *noun;
        SectionKind kind;
    } kinds[] = {{"ITEM", "item", SECTION_ITEMS},
                 {"SKILL", "skill", SECTION_SKILLS},
                 {"HERO", "hero", SECTION_HEROES}};
    const RpgGame *game = cartridge->game;
    const PlayValue *value = step->values;
    for (const char *word = step->command->usage; *word; word += strcspn(word, " ")) {
        word += strspn(word, " [");
        if (*word < 'A' || *word > 'Z') {
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(kinds) && value->text; i++) {
            if (strncmp(word, kinds[i].placeholder, strlen(kinds[i].placeholder)) == 0) {
                names_require(cx, &game->database->sections[kinds[i].kind].names, value->text, kinds[i].noun,
                              value->at);
            }
        }
        value++;
    }
}

bool menus_press(Playtest *test, Buttons buttons)
{
    return rpg_press(test, buttons) && rpg_settle(test);
}

bool menus_pick(Playtest *test, uint8_t entry)
{
    return rpg_pick(test, entry) && rpg_settle(test);
}

bool menus_press_until(Playtest *test, Buttons buttons, bool (*done)(Playtest *test), const char *what)
{
    for (int presses = 0; !done(test); presses++) {
        if (presses == MOST_PRESSES) {
            return playtest_fail(test, "expected %s within %d presses", what, MOST_PRESSES);
        }
        if (!menus_press(test, buttons)) {
            return false;
        }
    }
    return !playtest_failed(test);
}

bool menus_is_on(Playtest *test, uint8_t page)
{
    UiStatus ui = rpg_ui(test);
    return (ui.screen == UI_MENU || ui.screen == UI_SHOP) && ui.page == page;
}

bool menus_go_to_tab(Playtest *test, uint8_t tab)
{
    for (uint8_t i = 0; i < tab; i++) {
        menus_press(test, BUTTON_RIGHT);
    }
    return !playtest_failed(test);
}

bool menus_find_member(Playtest *test, const PlayValue *hero, uint8_t *member)
{
    Party state = menus_party(test);
    const uint8_t *found = memchr(state.members, menus_number(test, SECTION_HEROES, hero), SIDE_SIZE);
    if (!found) {
        return playtest_fail(test, "expected %s to be in the party", hero->text);
    }
    *member = (uint8_t)(found - state.members);
    return true;
}

bool menus_find_item(Playtest *test, const PlayValue *item, const PlayValue *holder, Holding *found)
{
    Party state = menus_party(test);
    uint8_t number = menus_number(test, SECTION_ITEMS, item);
    uint8_t first = 0;
    bool is_named = holder && holder->text;
    if (is_named && !menus_find_member(test, holder, &first)) {
        return false;
    }
    for (uint8_t tab = first; tab <= (is_named ? first : state.count); tab++) {
        bool is_pouch = tab == state.count;
        const Slot *slots = is_pouch ? state.pouch : state.heroes[state.members[tab]].bag;
        for (uint8_t slot = 0; slot < (is_pouch ? POUCH_SLOTS : BAG_SLOTS); slot++) {
            if (slots[slot].count != 0 && slots[slot].item == number) {
                *found = (Holding){tab, slot, slots[slot].count};
                return true;
            }
        }
    }
    return playtest_fail(test, "expected %s to have %s, but there is none",
                         is_named ? holder->text : "the party", item->text);
}

bool menus_give_quantity(Playtest *test, int32_t count, const char *verb)
{
    int32_t most = menus_is_on(test, PAGE_QUANTITY) ? rpg_ui(test).count : 0;
    if (count < 1 || count > most) {
        return playtest_fail(test, "expected to %s %d, but the game allows %d", verb, count, most);
    }
    for (int32_t left = count - 1; left > 0; left -= left >= 10 ? 10 : 1) {
        menus_press(test, left >= 10 ? BUTTON_RIGHT : BUTTON_UP);
    }
    return menus_press(test, BUTTON_A);
}
