/* A hero's stats and equipment. */
#include "gb/lib/banked.h"

#include "gb/rpg/menu/page.h"

enum { LABEL_COLUMNS = 6 };

static void print_equipment(uint8_t line, uint8_t item)
{
    words_compose((uint8_t)(WORD_weapon + line));
    panel_print(line, 1, LABEL_COLUMNS, TEXT_DIM);
    text_clear();
    words_add(item == NO_ID ? TEXTS_WORDS : TEXTS_ITEMS, item == NO_ID ? WORD_none : item);
    panel_print(line, 1 + LABEL_COLUMNS, PANEL_COLUMNS - LABEL_COLUMNS, 0);
}

static void print_hero(uint8_t hero)
{
    const Hero *state = &party.heroes[hero];
    uint8_t stats[STAT_COUNT];
    page_tab_title(TEXTS_HEROES, hero, party.count);
    TEXT_SET_NUMBER(0, state->level);
    words_compose(WORD_level_short);
    page_note();

    hero_stats(hero, stats);
    window_pace();
    page_list.count = 0;
    page_clear_list();
    for (uint8_t stat = 0; stat < STAT_COUNT; stat++) {
        words_compose((uint8_t)(WORD_strength + stat));
        page_row(stat, 0);
        text_clear();
        if (stat == STAT_VITALITY) {
            describe_fraction(state->hp, stats[stat]);
        } else {
            text_add_number(stats[stat]);
        }
        page_row_value(stat, 0);
    }
    words_compose(WORD_experience);
    page_row(STAT_COUNT, 0);
    text_clear();
    text_add_number(state->xp);
    uint16_t to_go = hero_xp_to_go(hero);
    if (to_go != 0) {
        text_add_code('/');
        text_add_number((uint16_t)(state->xp + to_go));
    }
    page_row_value(STAT_COUNT, 0);

    panel_clear();
    print_equipment(0, state->weapon);
    print_equipment(1, state->armor);
}

void status_page(void) BANKED
{
    uint8_t member = 0;
    page_begin();
    print_hero(party.members[0]);
    ui_status.page = PAGE_STATUS;
    ui_status.tab = 0;
    while (!(ui_wait(0, 1) & (KEY_A | KEY_B))) {
        if ((ui_keys & (KEY_LEFT | KEY_RIGHT)) && party.count > 1) {
            ui_status.tab = member = page_next_tab(member, party.count);
            print_hero(party.members[member]);
        }
    }
}
