#include "gb/rpg/ui/words.h"

#include "gb/rpg/rules/party/party.h"

UiData ui_data;
UiStatus ui_status;

static Far found;

static void find(uint8_t table, uint8_t number)
{
    if (table == TEXTS_HEROES && party.heroes[number].name[0] != TEXT_END) {
        found.address = (uint16_t)(uintptr_t)party.heroes[number].name;
        found.bank = 1;
    } else {
        far_copy(&found, &ui_data.tables[table], number * sizeof(Far), sizeof(Far));
    }
}

void words_add(uint8_t table, uint8_t number)
{
    find(table, number);
    text_add(&found);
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
