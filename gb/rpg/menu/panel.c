#include "gb/lib/banked.h"

#include "gb/lib/sound.h"
#include "gb/rpg/menu/page.h"

enum { MEMBER_COLUMNS = 7, QUANTITY_LEAP = 10, QUANTITY_COLUMNS = 8 };

List panel_list;

void panel_print(uint8_t line, uint8_t x, uint8_t columns, uint8_t style) BANKED
{
    list_print(&panel_list, line, x, columns, style | WINDOW_TIGHT);
}

uint8_t panel_paragraph(void) BANKED
{
    static const uint8_t rows[PANEL_LINES] = {PANEL_Y + 1, PANEL_Y + 2, PANEL_Y + 4};
    uint8_t line = 0;
    for (; line < PANEL_LINES && text_start != text_end; line++) {
        window_print_lines(1, rows[line], PANEL_COLUMNS, 1,
                           line & 1 ? WINDOW_TIGHT | TEXT_LOW : WINDOW_TIGHT);
    }
    return line;
}

void panel_message(uint8_t word) BANKED
{
    panel_clear();
    words_compose(word);
    panel_paragraph();
    panel_wait();
}

void panel_wait(void) BANKED
{
    window_mark(PAGE_WIDTH - 3, PAGE_HEIGHT - 1, WINDOW_TILE_MORE_BELOW);
    ui_status.page = PAGE_MESSAGE;
    ui_status.waits = WAITS_PAGE;
    while (!(window_take_keys() & (KEY_A | KEY_B))) {
    }
    ui_status.waits = WAITS_NOT;
    window_mark(PAGE_WIDTH - 3, PAGE_HEIGHT - 1, WINDOW_TILE_BOTTOM);
}

void panel_healed(uint16_t amount) BANKED
{
    if (amount != 0) {
        sound_play(SOUND_HEAL);
    }
    TEXT_SET_NUMBER(0, amount);
    panel_message(amount != 0 ? WORD_healed : WORD_no_effect);
}

static uint8_t next_quantity(uint8_t quantity, uint8_t most)
{
    if (ui_keys & KEY_UP) {
        return quantity == most ? 1 : (uint8_t)(quantity + 1);
    }
    if (ui_keys & KEY_DOWN) {
        return quantity == 1 ? most : (uint8_t)(quantity - 1);
    }
    if (ui_keys & KEY_RIGHT) {
        return (uint8_t)MIN(quantity + QUANTITY_LEAP, most);
    }
    if (ui_keys & KEY_LEFT) {
        return quantity > QUANTITY_LEAP ? (uint8_t)(quantity - QUANTITY_LEAP) : 1;
    }
    return quantity;
}

uint8_t panel_quantity(uint8_t question, uint8_t most, uint16_t price) BANKED
{
    enum { Y = PANEL_Y + 3 };
    panel_clear();
    words_compose(question);
    panel_print(0, 1, PANEL_COLUMNS, 0);
    if (most > 1) {
        window_mark(2, Y, WINDOW_TILE_MORE_ABOVE);
        window_mark(2, Y + 1, WINDOW_TILE_MORE_BELOW);
    }
    uint8_t first_tile = window.tile;
    ui_status.page = PAGE_QUANTITY;
    for (uint8_t quantity = 1;; quantity = next_quantity(quantity, most)) {
        window.tile = first_tile;
        TEXT_SET_NUMBER(0, quantity);
        words_compose(WORD_quantity);
        window_print(3, Y, QUANTITY_COLUMNS, TEXT_LOW | WINDOW_PADDED);
        if (price != 0) {
            window.tile = (uint8_t)(first_tile + 2 * QUANTITY_COLUMNS);
            TEXT_SET_NUMBER(0, (uint16_t)(price * quantity));
            words_compose(WORD_gold_amount);
            window_print(3 + QUANTITY_COLUMNS, Y, QUANTITY_COLUMNS - 1, TEXT_LOW | WINDOW_RIGHT);
        }
        if (ui_wait((uint8_t)(quantity - 1), most) & (KEY_A | KEY_B)) {
            return ui_keys & KEY_B ? 0 : quantity;
        }
    }
}

void panel_members(uint8_t shown, uint8_t item) BANKED
{
    uint8_t x = shown == MEMBERS_COMPARE ? 1 : 2;
    for (uint8_t member = 0; member < party.count; member++) {
        uint8_t hero = party.members[member];
        text_clear();
        words_add(TEXTS_HEROES, hero);
        panel_print(member, x, MEMBER_COLUMNS, 0);
        text_clear();
        if (shown == MEMBERS_COMPARE) {
            describe_change(hero, item);
        } else if (shown == MEMBERS_BAGS) {
            describe_fraction(bag_used(hero), BAG_SLOTS);
        } else {
            words_add(TEXTS_WORDS, WORD_hp);
            text_add_code(' ');
            describe_hp(hero);
        }
        panel_print(member, (uint8_t)(x + MEMBER_COLUMNS), (uint8_t)(PAGE_WIDTH - 1 - MEMBER_COLUMNS - x),
                    WINDOW_RIGHT);
    }
}

uint8_t panel_pick_member(uint8_t question, uint8_t shown, uint8_t member) BANKED
{
    panel_clear();
    words_compose(question);
    page_note();
    panel_members(shown, NO_ID);
    panel_list.count = party.count;
    panel_list.at = member;
    bool chosen = ui_list_choose(&panel_list, PAGE_MEMBERS);
    text_clear();
    page_note();
    return chosen ? party.members[panel_list.at] : NO_ID;
}
