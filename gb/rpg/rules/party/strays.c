#include "gb/rpg/rules/party/strays.h"

#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/bags.h"

#include <stddef.h>

bool strays_may_wait;

uint8_t strays_stow(uint8_t item, uint8_t count) BANKED
{
    count = (uint8_t)bags_give(item, count);
    if (count == 0) {
        return 0;
    }
    uint8_t used = bags_pouch_used();
    Slot *slot = used < POUCH_SLOTS ? &party.pouch[used] : NULL;
    for (uint8_t i = 0; !slot && i < party.count; i++) {
        used = bag_used(party.members[i]);
        slot = used < BAG_SLOTS ? &party.heroes[party.members[i]].bag[used] : NULL;
    }
    if (slot) {
        slot->item = item;
        slot->count = count;
    }
    return slot ? 0 : count;
}

void strays_settle(void) BANKED
{
    Item record;
    uint8_t index = strays_may_wait ? bags_pouch_used() : 0;
    strays_may_wait = false;
    while (index) {
        const Slot *slot = &party.pouch[--index];
        database_item(slot->item, &record);
        if (record.type != ITEM_QUEST) {
            uint16_t left = bags_give(slot->item, slot->count);
            strays_may_wait |= left != 0;
            /* It takes from the pouch first. */
            bags_take(slot->item, slot->count - left);
        }
    }
}
