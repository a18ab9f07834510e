/* What the party has to decide, or hear, in the dialogue window. B backs out of none of it, because players
 * press B to hurry text. */
#include "gb/lib/banked.h"

#include "gb/lib/sound.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/menu/pages.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/rules/party/strays.h"
#include "gb/rpg/ui/box.h"
#include "gb/rpg/ui/words.h"

typedef struct {
    uint8_t count;
    Option options[BAG_SLOTS + 1];
} Options;
_Static_assert(BAG_SLOTS + 1 <= MOST_CHOICES, "box_choose takes a whole bag");

static void add_option(Options *list, uint8_t table, uint8_t number, uint8_t quantity)
{
    Option *option = &list->options[list->count++];
    option->table = table;
    option->number = number;
    option->quantity = quantity;
}

static void add_members(Options *list)
{
    for (uint8_t i = 0; i < party.count; i++) {
        add_option(list, TEXTS_HEROES, party.members[i], 0);
    }
}

static uint8_t ask(uint8_t page, uint8_t question, const Options *list)
{
    ui_status.screen = UI_PROMPT;
    ui_status.page = page;
    words_compose(question);
    box_tell();
    uint8_t chosen = box_choose(list->options, list->count);
    ui_status.screen = UI_NONE;
    return chosen;
}

static void announce(uint8_t word)
{
    words_compose(word);
    box_tell();
    box_wait_for_key();
    ui_status.screen = UI_NONE;
}

static void name_item(uint8_t item, uint16_t count)
{
    words_argument(0, TEXTS_ITEMS, item);
    TEXT_SET_NUMBER(1, count);
}

static void drop_from_bag(uint8_t hero, uint8_t item)
{
    Options list;
    list.count = 0;
    const Slot *bag = party.heroes[hero].bag;
    uint8_t used = bag_used(hero);
    for (uint8_t slot = 0; slot < used; slot++) {
        add_option(&list, TEXTS_ITEMS, bag[slot].item, bag[slot].count > 1 ? bag[slot].count : 0);
    }
    add_option(&list, TEXTS_WORDS, WORD_go_back, 0);
    name_item(item, 0);
    uint8_t slot = ask(PAGE_DROP_WHICH, WORD_drop_which, &list);
    if (slot < used) {
        bag_drop(hero, slot, bag[slot].count);
    }
}

/* Returns false if the player would rather leave the items. */
static bool make_room(uint8_t item, uint16_t count)
{
    Options list;
    list.count = 0;
    add_members(&list);
    add_option(&list, TEXTS_WORDS, WORD_leave_it, 0);
    name_item(item, count);
    uint8_t member = ask(PAGE_MAKE_ROOM, WORD_make_room, &list);
    if (member == party.count) {
        return false;
    }
    drop_from_bag(party.members[member], item);
    return true;
}

static void leave_behind(uint8_t item, uint16_t count)
{
    name_item(item, count);
    announce(WORD_left_behind);
}

void menu_give(uint8_t item, uint16_t count) BANKED
{
    Item record;
    database_item(item, &record);
    for (count = bags_give(item, count); count != 0; count = bags_give(item, count)) {
        /* Dropping makes no room in the pouch. */
        if (record.type == ITEM_QUEST || !make_room(item, count)) {
            leave_behind(item, count);
            return;
        }
    }
}

void menu_stow(uint8_t item, uint8_t count) BANKED
{
    for (count = strays_stow(item, count); count != 0; count = strays_stow(item, count)) {
        if (!make_room(item, count)) {
            leave_behind(item, count);
            return;
        }
    }
}

static void name_lesson(uint8_t hero, uint8_t skill)
{
    words_argument(0, TEXTS_HEROES, hero);
    words_argument(1, TEXTS_SKILLS, skill);
}

/* Returns whether the hero has learnt it. */
static bool teach(uint8_t hero, uint8_t skill)
{
    PartyResult result = hero_teach(hero, skill);
    if (result != PARTY_MUST_CHOOSE) {
        return result == PARTY_DONE;
    }
    Options list;
    list.count = 0;
    for (uint8_t slot = 0; slot < MOST_SKILLS; slot++) {
        add_option(&list, TEXTS_SKILLS, party.heroes[hero].skills.known[slot], 0);
    }
    add_option(&list, TEXTS_SKILLS, skill, 0);
    name_lesson(hero, skill);
    uint8_t slot = ask(PAGE_FORGET, WORD_forget_which, &list);
    if (slot < MOST_SKILLS) {
        hero_replace_skill(hero, slot, skill);
    }
    return slot < MOST_SKILLS;
}

void menu_teach(uint8_t hero, uint8_t skill) BANKED
{
    teach(hero, skill);
}

void menu_join(uint8_t hero) BANKED
{
    if (party_join(hero) != PARTY_MUST_CHOOSE) {
        return;
    }
    Options list;
    list.count = 0;
    add_members(&list);
    add_option(&list, TEXTS_HEROES, hero, 0);
    words_argument(0, TEXTS_HEROES, hero);
    uint8_t member = ask(PAGE_WHO_STAYS, WORD_who_stays, &list);
    if (member < party.count) {
        party_leave(party.members[member]);
        party_join(hero);
    }
}

void menu_level_up(void) BANKED
{
    for (uint8_t member = 0; member < party.count; member++) {
        uint8_t hero = party.members[member];
        uint8_t before = party.heroes[hero].level;
        while (hero_level_up(hero)) {
            window_pace();
        }
        if (party.heroes[hero].level != before) {
            words_argument(0, TEXTS_HEROES, hero);
            TEXT_SET_NUMBER(1, party.heroes[hero].level);
            sound_play(SOUND_LEVEL);
            announce(WORD_level_up);
        }
        for (uint8_t skill = 0; hero_next_lesson(hero, &skill);) {
            if (teach(hero, skill)) {
                name_lesson(hero, skill);
                announce(WORD_learns);
            }
        }
    }
}
