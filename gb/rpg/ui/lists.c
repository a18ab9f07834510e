#include "gb/lib/banked.h"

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
    return ui_keys;
}

uint8_t ui_list_step(List *list) BANKED
{
    return list_step(list, ui_wait(list->at, list->count));
}
