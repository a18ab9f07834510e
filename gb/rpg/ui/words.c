#include "gb/rpg/ui/words.h"

#include "gb/lib/window.h"
#include "gb/rpg/rules/party/party.h"

UiData ui_data;
UiStatus ui_status;

#define HAS_TYPED_NAME(table, number) ((table) == TEXTS_HEROES && party.heroes[number].name[0] != TEXT_END)

void words_add(uint8_t table, uint8_t number)
{
    window_pace();
    if (HAS_TYPED_NAME(table, number)) {
        text_add_string((const char *)party.heroes[number].name);
    } else {
        text_add_drawn(&ui_data.tables[table], number);
    }
}

void words_compose(uint8_t word)
{
    text_clear();
    words_add(TEXTS_WORDS, word);
}

void words_argument(uint8_t argument, uint8_t table, uint8_t number)
{
    Far *text = &text_arguments[argument];
    if (HAS_TYPED_NAME(table, number)) {
        text->address = (uint16_t)(uintptr_t)party.heroes[number].name;
        text->bank = 1;
    } else {
        far_copy(text, &ui_data.tables[table], number * sizeof(Far), sizeof(Far));
    }
}
