/* Items and figures in words. */
#include "gb/lib/banked.h"

#include "gb/rpg/menu/page.h"

#include <string.h>

void describe_fraction(uint8_t part, uint8_t whole) BANKED
{
    text_add_number(part);
    text_add_code('/');
    text_add_number(whole);
}

void describe_hp(uint8_t hero) BANKED
{
    window_pace();
    describe_fraction(party.heroes[hero].hp, hero_stat(hero, STAT_VITALITY));
    window_pace();
}

static void add_dice(const Dice *dice)
{
    if (dice->count == 0 || dice->sides == 0) {
        text_add_signed(dice->bonus);
        return;
    }
    text_add_number(dice->count);
    words_add(TEXTS_WORDS, WORD_die);
    text_add_number(dice->sides);
    if (dice->bonus > 0) {
        text_add_code('+');
    }
    if (dice->bonus != 0) {
        text_add_signed(dice->bonus);
    }
}

/* Adds the figure of a piece of equipment, or of having none. Returns twice its mean. */
static int16_t add_figure(uint8_t item, bool is_armor)
{
    Item record;
    window_pace();
    if (item == NO_ID) {
        memset(&record, 0, sizeof(record));
        record.dice.count = 1;
        record.dice.sides = 2;
    } else {
        database_item(item, &record);
    }
    if (is_armor) {
        text_add_number(record.amount);
        return record.amount;
    }
    add_dice(&record.dice);
    window_pace();
    uint8_t count = record.dice.sides != 0 ? record.dice.count : 0;
    return (int16_t)(count * record.dice.sides + count + 2 * record.dice.bonus);
}

void describe_change(uint8_t hero, uint8_t item) BANKED
{
    Item record;
    window_pace();
    database_item(item, &record);
    if (!ITEM_SUITS(record, hero)) {
        words_add(TEXTS_WORDS, WORD_cannot_use);
        return;
    }
    bool is_armor = record.type == ITEM_ARMOR;
    uint8_t worn = is_armor ? party.heroes[hero].armor : party.heroes[hero].weapon;
    if (worn == item && ui_status.screen == UI_SHOP) {
        words_add(TEXTS_WORDS, WORD_equipped);
        return;
    }
    int16_t before = add_figure(worn, is_armor);
    words_add(TEXTS_WORDS, WORD_becomes);
    int16_t after = add_figure(worn == item ? NO_ID : item, is_armor);
    if (after != before) {
        words_add(TEXTS_WORDS, after > before ? WORD_better : WORD_worse);
    }
}

static void compose_figures(const Item *record)
{
    if (record->type == ITEM_BOOST) {
        words_argument(0, TEXTS_WORDS, (uint8_t)(WORD_strength + record->stat));
        TEXT_SET_NUMBER(1, record->amount);
        words_compose(WORD_boosts);
        return;
    }
    if (record->type == ITEM_SCROLL) {
        words_argument(0, TEXTS_SKILLS, record->skill);
        words_compose(WORD_casts);
        return;
    }
    if (record->type == ITEM_POTION) {
        words_compose(record->revive ? WORD_revives : WORD_heals);
    } else {
        words_compose(record->type == ITEM_ARMOR ? WORD_armor : WORD_damage);
    }
    text_add_code(' ');
    if (record->type == ITEM_ARMOR) {
        text_add_number(record->amount);
        return;
    }
    if (record->type == ITEM_AMMO) {
        text_add_code('+');
    }
    add_dice(&record->dice);
    if (record->type == ITEM_RANGED && record->ammo != NO_ID) {
        text_add_string(" + ");
        words_add(TEXTS_ITEMS, record->ammo);
    } else if (record->type == ITEM_VAMPIRIC) {
        words_add(TEXTS_WORDS, WORD_drains);
    }
}

uint8_t describe_item(uint8_t item) BANKED
{
    Item record;
    text_clear();
    words_add(TEXTS_ITEM_DESCRIPTIONS, item);
    uint8_t line = panel_paragraph();
    database_item(item, &record);
    if (line < PANEL_LINES && record.type != ITEM_QUEST) {
        window_pace();
        compose_figures(&record);
        panel_print(line, 1, PANEL_COLUMNS, line != 0 ? TEXT_DIM : 0);
        line++;
    }
    return line;
}
