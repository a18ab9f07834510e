/* What can be done with an item. */
#include "gb/lib/banked.h"

#include "gb/rpg/menu/page.h"
#include "gb/rpg/script/triggers.h"

enum { ACTION_COLUMNS = 6, EFFECT_X = 2 + ACTION_COLUMNS, EFFECT_COLUMNS = PAGE_WIDTH - 1 - EFFECT_X };
_Static_assert(WORD_drop - WORD_equip == ACTION_DROP, "the actions' words are in their order");

typedef struct {
    uint8_t hero, slot, item, count;
    Item record;
    uint8_t actions[ACTION_COUNT];
} Subject;

static uint8_t list_actions(Subject *subject)
{
    uint8_t *action = subject->actions;
    uint8_t type = subject->record.type;
    if (ITEM_IS_EQUIPMENT(type) && ITEM_SUITS(subject->record, subject->hero)) {
        *action++ =
            bag_worn_instead(subject->hero, subject->item) == subject->item ? ACTION_UNEQUIP : ACTION_EQUIP;
    }
    if (type >= ITEM_BOOST || script_has_use(subject->item)) {
        *action++ = ACTION_USE;
    }
    if (subject->hero != NO_ID) {
        if (party.count > 1) {
            *action++ = ACTION_HAND_OVER;
        }
        *action++ = ACTION_DROP;
    }
    return (uint8_t)(action - subject->actions);
}

static void print_actions(const Subject *subject)
{
    panel_clear();
    list_open(&panel_list);
    for (uint8_t row = 0, at = panel_list.top; row < PANEL_LINES && at < panel_list.count; row++, at++) {
        words_compose((uint8_t)(WORD_equip + subject->actions[at]));
        panel_print(row, 2, ACTION_COLUMNS, 0);
    }
    list_arrows(&panel_list, PAGE_WIDTH - 2);
    if (ITEM_IS_EQUIPMENT(subject->record.type)) {
        words_compose(subject->record.type == ITEM_ARMOR ? WORD_armor : WORD_damage);
        panel_print(0, EFFECT_X, EFFECT_COLUMNS - 1, WINDOW_RIGHT | TEXT_DIM);
        text_clear();
        describe_change(subject->hero, subject->item);
        panel_print(1, EFFECT_X, EFFECT_COLUMNS, WINDOW_RIGHT);
    }
}

static void use(const Subject *subject)
{
    if (subject->record.type != ITEM_POTION) {
        panel_message(subject->record.type == ITEM_QUEST ? WORD_no_effect : WORD_battle_only);
        return;
    }
    uint8_t target = panel_pick_member(WORD_on_whom, MEMBERS_HP, ui_status.tab);
    if (target != NO_ID) {
        panel_healed(bag_use(subject->hero, subject->slot, target));
    }
}

static void hand_over(const Subject *subject)
{
    uint8_t target = panel_pick_member(WORD_to_whom, MEMBERS_BAGS, ui_status.tab == 0);
    if (target == NO_ID || target == subject->hero) {
        return;
    }
    uint8_t count = subject->count > 1 ? panel_quantity(WORD_give_how_many, subject->count, 0) : 1;
    if (count != 0 && bag_hand_over(subject->hero, subject->slot, count, target) != count) {
        words_argument(0, TEXTS_HEROES, target);
        panel_message(WORD_bag_full);
    }
}

static uint8_t choose_action(Subject *subject)
{
    panel_list.count = list_actions(subject);
    panel_list.at = 0;
    ui_status.page = PAGE_ACTIONS;
    uint8_t event = LIST_TURNED;
    while (event < LIST_CHOSEN) {
        if (event == LIST_TURNED) {
            print_actions(subject);
        }
        ui_status.entry = subject->actions[panel_list.at];
        event = ui_list_step(&panel_list);
    }
    return event == LIST_CHOSEN ? subject->actions[panel_list.at] : ACTION_COUNT;
}

uint8_t item_actions(uint8_t hero, uint8_t slot) BANKED
{
    Subject subject;
    const Slot *held = hero == NO_ID ? &party.pouch[slot] : &party.heroes[hero].bag[slot];
    subject.hero = hero;
    subject.slot = slot;
    subject.item = held->item;
    subject.count = held->count;
    database_item(subject.item, &subject.record);
    if (hero == NO_ID && subject.record.type != ITEM_QUEST) {
        words_argument(0, TEXTS_HEROES, party.members[0]);
        panel_message(WORD_bag_full);
        return NO_ID;
    }
    switch (choose_action(&subject)) {
    case ACTION_EQUIP:
        bag_equip(hero, subject.item);
        break;
    case ACTION_UNEQUIP:
        bag_unequip(hero, subject.item);
        break;
    case ACTION_USE:
        if (script_has_use(subject.item)) {
            return subject.item;
        }
        use(&subject);
        break;
    case ACTION_HAND_OVER:
        hand_over(&subject);
        break;
    case ACTION_DROP:
        bag_drop(hero, slot, panel_quantity(WORD_drop_how_many, subject.count, 0));
        break;
    default:
        break;
    }
    window_pace();
    return NO_ID;
}
