#include "gb/lib/banked.h"

#include "gb/lib/sound.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/menu/page.h"
#include "gb/rpg/rules/party/shop.h"

_Static_assert(WORD_leave - WORD_buy == COUNTER_LEAVE, "the counter's words are in its order");

static void print_gold(void)
{
    TEXT_SET_NUMBER(0, party.gold);
    words_compose(WORD_gold_amount);
    page_title();
}

/* Those that the party cannot afford are dim. Returns the highest price of the rest. */
static uint16_t print_wares(uint8_t shop)
{
    uint16_t dearest = 0;
    for (uint8_t row = 0, rows = page_clear_list(); row < rows; row++) {
        Item record;
        uint8_t item = shop_item(shop, (uint8_t)(page_list.top + row));
        window_pace();
        database_item(item, &record);
        uint8_t style = record.price > party.gold ? TEXT_DIM : 0;
        if (style == 0 && record.price > dearest) {
            dearest = record.price;
        }
        text_clear();
        words_add(TEXTS_ITEMS, item);
        page_row(row, style);
        text_clear();
        text_add_number(record.price);
        page_row_value(row, style);
    }
    return dearest;
}

/* Equipment is compared for each member. Left or Right shows its description instead. */
static void print_panel(uint8_t item, bool described)
{
    Item record;
    panel_clear();
    database_item(item, &record);
    window_pace();
    TEXT_SET_NUMBER(0, bags_count(item));
    words_compose(WORD_held);
    page_note();
    if (ITEM_IS_EQUIPMENT(record.type) && !described) {
        panel_members(MEMBERS_COMPARE, item);
    } else {
        describe_item(item);
    }
}

static void buy(uint8_t item)
{
    Item record;
    database_item(item, &record);
    uint8_t most = shop_most_to_buy(item);
    if (most == 0) {
        panel_message(record.price > party.gold ? WORD_too_dear : WORD_no_room);
        return;
    }
    uint8_t count = panel_quantity(WORD_buy_how_many, most, record.price);
    if (count != 0) {
        shop_buy(item, count);
        sound_play(SOUND_COIN);
    }
}

/* Takes and returns what print_wares last did. */
static uint16_t browse(uint8_t shop, uint16_t dearest)
{
    bool described = false;
    list_open(&page_list);
    for (uint8_t event = LIST_MOVED; event != LIST_CANCELLED; event = page_step(PAGE_WARES)) {
        uint8_t item = shop_item(shop, page_list.at);
        if (event == LIST_CHOSEN) {
            buy(item);
            print_gold();
            list_cursor(&page_list, WINDOW_TILE_CURSOR);
        }
        if (event == LIST_TURNED || party.gold < dearest) {
            dearest = print_wares(shop);
        }
        if (event != LIST_IDLE) {
            described ^= event == LIST_SIDEWAYS;
            print_panel(item, described);
        }
    }
    list_cursor(&page_list, WINDOW_TILE_PAPER);
    text_clear();
    page_note();
    return dearest;
}

void shop_sell_slot(uint8_t hero, uint8_t slot) BANKED
{
    Item record;
    const Slot *held = &party.heroes[hero].bag[slot];
    database_item(held->item, &record);
    if (record.sell == 0) {
        panel_message(WORD_not_wanted);
        return;
    }
    uint16_t most = (uint16_t)(MOST_GOLD - party.gold) / record.sell;
    if (most == 0) {
        panel_message(WORD_purse_full);
        return;
    }
    uint8_t count = panel_quantity(WORD_sell_how_many, (uint8_t)MIN(most, held->count), record.sell);
    if (count != 0) {
        shop_sell(hero, slot, count);
        sound_play(SOUND_COIN);
    }
}

static uint16_t show_wares(uint8_t shop)
{
    page_begin();
    print_gold();
    page_list.count = shop_size(shop);
    uint16_t dearest = print_wares(shop);
    list_cursor(&page_list, WINDOW_TILE_PAPER);
    return dearest;
}

static uint8_t ask_at_counter(uint8_t entry)
{
    panel_clear();
    for (uint8_t line = 0; line < COUNTER_ENTRIES; line++) {
        words_compose((uint8_t)(WORD_buy + line));
        panel_print(line, 2, PANEL_COLUMNS - 1, 0);
    }
    panel_list.count = COUNTER_ENTRIES;
    panel_list.at = entry;
    return ui_list_choose(&panel_list, PAGE_COUNTER) ? panel_list.at : COUNTER_LEAVE;
}

void menu_shop(uint8_t shop) BANKED
{
    page_enter(UI_SHOP);
    ui_status.entry = shop;
    uint16_t dearest = show_wares(shop);
    for (uint8_t entry = ask_at_counter(0); entry != COUNTER_LEAVE; entry = ask_at_counter(entry)) {
        if (entry == COUNTER_SELL) {
            bag_page(true);
            dearest = show_wares(shop);
        } else if (page_list.count != 0) {
            dearest = browse(shop, dearest);
        }
    }
    page_leave();
}
