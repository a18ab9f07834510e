#include "gb/lib/banked.h"

#include "gb/lib/sound.h"
#include "gb/rpg/ui/lists.h"
#include "gb/rpg/ui/words.h"

uint8_t ui_keys;

uint8_t ui_wait(uint8_t at, uint8_t count) BANKED
{
    ui_status.at = at;
    ui_status.count = count;
    ui_status.waits = WAITS_CHOICE;
    do {
        ui_keys = window_take_keys();
    } while (ui_keys == 0);
    ui_status.waits = WAITS_NOT;
    sound_play(SOUND_MENU);
    return ui_keys;
}

uint8_t ui_list_step(List *list) BANKED
{
    return list_step(list, ui_wait(list->at, list->count));
}

bool ui_list_choose(List *list, uint8_t page) BANKED
{
    ui_status.page = page;
    uint8_t event = list_open(list);
    while (event < LIST_CHOSEN) {
        event = ui_list_step(list);
    }
    return event == LIST_CHOSEN;
}
