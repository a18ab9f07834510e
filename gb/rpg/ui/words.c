#include "gb/rpg/ui/words.h"

#include "gb/lib/banks.h"
#include "gb/lib/window.h"
#include "gb/rpg/rules/party/party.h"

UiData ui_data;
UiStatus ui_status;

enum { END_OF_ROM = 0x8000 };

static Far found;

static void find(uint8_t table, uint8_t number)
{
    if (table == TEXTS_HEROES && party.heroes[number].name[0] != TEXT_END) {
        found.address = (uint16_t)(uintptr_t)party.heroes[number].name;
        found.bank = 1;
    } else {
        /* A table lies in one bank, and far_copy would take three times as long. */
        const Far *texts = &ui_data.tables[table];
        const Far *text = (const Far *)(uintptr_t)texts->address + number;
        uint16_t before = bank_switch(texts->bank);
        found.address = text->address;
        found.bank = text->bank;
        bank_switch(before);
    }
}

void words_add(uint8_t table, uint8_t number)
{
    window_pace();
    find(table, number);
    if (found.address >= END_OF_ROM) {
        text_add(&found);
    } else {
        text_add_drawn(&found);
    }
}

void words_compose(uint8_t word)
{
    text_clear();
    words_add(TEXTS_WORDS, word);
}

void words_argument(uint8_t argument, uint8_t table, uint8_t number)
{
    find(table, number);
    text_arguments[argument] = found;
}
