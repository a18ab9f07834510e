/* The bags and the pouch, in the menu and at a shop's counter. */
#include "gb/lib/banked.h"

#include "gb/rpg/menu/page.h"
#include "gb/rpg/rules/party/strays.h"

static uint8_t tab, tabs;
static uint8_t hero; /* NO_ID for the pouch */
static const Slot *slots;

static void open_tab(bool selling)
{
    strays_settle();
    tabs = (uint8_t)(party.count + (!selling && party.pouch[0].count != 0));
    tab = tab < tabs ? tab : 0;
    ui_status.tab = tab;
    text_clear();
    if (tab == party.count) {
        hero = NO_ID;
        slots = party.pouch;
        page_list.count = bags_pouch_used();
    } else {
        hero = party.members[tab];
        slots = party.heroes[hero].bag;
        page_list.count = bag_used(hero);
        if (selling) {
            TEXT_SET_NUMBER(0, party.gold);
            words_add(TEXTS_WORDS, WORD_gold_amount);
        } else {
            describe_fraction(page_list.count, BAG_SLOTS);
        }
    }
    page_note();
    page_tab_title(hero == NO_ID ? TEXTS_WORDS : TEXTS_HEROES, hero == NO_ID ? WORD_pouch : hero, tabs);
}

/* Of several stacks of one item, the first counts as the one in use. */
static bool is_in_use(const Slot *slot)
{
    if (hero == NO_ID ||
        (slot->item != party.heroes[hero].weapon && slot->item != party.heroes[hero].armor)) {
        return false;
    }
    const Slot *first = slots;
    while (first->item != slot->item) {
        first++;
    }
    return first == slot;
}

/* At the right stands the price, or that it is in use. The quantity goes there if neither does. */
static void print_row(uint8_t row, const Slot *slot, bool selling)
{
    bool in_use = is_in_use(slot);
    TEXT_SET_NUMBER(0, slot->count);
    text_clear();
    words_add(TEXTS_ITEMS, slot->item);
    page_row(row, 0);
    if ((selling || in_use) && slot->count > 1) {
        words_compose(WORD_quantity);
        page_row_suffix(row);
    }
    if (selling) {
        Item record;
        database_item(slot->item, &record);
        text_clear();
        text_add_number(record.sell);
        page_row_value(row, record.sell == 0 ? TEXT_DIM : 0);
    } else if (in_use || slot->count > 1) {
        words_compose(in_use ? WORD_equipped : WORD_quantity);
        page_row_value(row, in_use ? TEXT_DIM : 0);
    }
}

static void print_rows(bool selling)
{
    uint8_t rows = page_clear_list();
    if (rows == 0) {
        words_compose(WORD_empty);
        page_row(0, 0);
    }
    for (uint8_t row = 0; row < rows; row++) {
        print_row(row, &slots[(uint8_t)(page_list.top + row)], selling);
    }
}

static void print_panel(bool selling)
{
    panel_clear();
    if (page_list.count == 0) {
        return;
    }
    const Slot *slot = &slots[page_list.at];
    uint8_t line = describe_item(slot->item);
    if (selling && is_in_use(slot)) {
        words_compose(WORD_equipped);
        panel_print(MIN(line, PANEL_LINES - 1), PAGE_WIDTH - 5, 4, WINDOW_RIGHT | TEXT_DIM);
    }
}

uint8_t bag_page(bool selling) BANKED
{
    page_begin();
    tab = 0;
    open_tab(selling);
    for (uint8_t event = LIST_TURNED; event != LIST_CANCELLED; event = page_step(PAGE_BAG)) {
        if (event == LIST_CHOSEN && selling) {
            shop_sell_slot(hero, page_list.at);
        } else if (event == LIST_CHOSEN) {
            uint8_t used = item_actions(hero, page_list.at);
            if (used != NO_ID) {
                return used;
            }
        } else if (event == LIST_SIDEWAYS && tabs > 1) {
            tab = page_next_tab(tab, tabs);
            page_list.at = 0;
        } else if (event < LIST_MOVED) {
            continue;
        }
        if (event == LIST_CHOSEN || event == LIST_SIDEWAYS) {
            open_tab(selling);
        }
        if (event != LIST_MOVED) {
            print_rows(selling);
        }
        print_panel(selling);
    }
    return NO_ID;
}
