/* The bags and the pouch, in the menu and at a shop's counter. */
#include "gb/lib/banked.h"

#include "gb/rpg/menu/page.h"

static uint8_t tab, tabs;
static uint8_t hero; /* NO_ID for the pouch */
static const Slot *slots;

static void open_tab(bool selling)
{
    tabs = (uint8_t)(party.count + (!selling && party.pouch[0].count != 0));
    tab = tab < tabs ? tab : 0;
    ui_status.tab = tab;
    if (tab == party.count) {
        hero = NO_ID;
        slots = party.pouch;
        page_list.count = bags_pouch_used();
        page_tab_title(TEXTS_WORDS, WORD_pouch, tabs);
        return;
    }
    hero = party.members[tab];
    slots = party.heroes[hero].bag;
    page_list.count = bag_used(hero);
    page_tab_title(TEXTS_HEROES, hero, tabs);
    if (selling) {
        TEXT_SET_NUMBER(0, party.gold);
        words_compose(WORD_gold_amount);
    } else {
        text_clear();
        describe_fraction(page_list.count, BAG_SLOTS);
    }
    page_corner(0);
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

static void print_rows(void)
{
    uint8_t rows = page_clear_list();
    const Slot *slot = slots + page_list.top;
    if (rows == 0) {
        words_compose(WORD_empty);
        page_row(0, TEXT_DIM);
    }
    for (uint8_t row = 0; row < rows; row++, slot++) {
        bool in_use = is_in_use(slot);
        TEXT_SET_NUMBER(0, slot->count);
        text_clear();
        words_add(TEXTS_ITEMS, slot->item);
        if (in_use && slot->count > 1) {
            text_add_code(' ');
            words_add(TEXTS_WORDS, WORD_quantity);
        }
        page_row(row, 0);
        if (in_use || slot->count > 1) {
            words_compose(in_use ? WORD_equipped : WORD_quantity);
            page_row_value(row, in_use ? TEXT_DIM : 0);
        }
    }
}

static void print_panel(bool selling)
{
    panel_clear();
    if (page_list.count == 0) {
        return;
    }
    uint8_t item = slots[page_list.at].item;
    if (selling) {
        Item record;
        database_item(item, &record);
        if (record.sell != 0) {
            TEXT_SET_NUMBER(0, record.sell);
            words_compose(WORD_sells_for);
            page_corner(PANEL_Y);
        }
    }
    describe_item(item);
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
            page_clear_titles();
            open_tab(selling);
        }
        if (event != LIST_MOVED) {
            print_rows();
        }
        print_panel(selling);
    }
    return NO_ID;
}
