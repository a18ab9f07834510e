/* gb/rpg/rules/saves/loops.h on the host. */
#include "gb/rpg/rules/saves/loops.h"

Record host_record;

void loops_merge_shifted(uint8_t *to, uint8_t last, uint8_t shift)
{
    for (size_t at = 0; at <= last; at++) {
        for (unsigned bits = (unsigned)RECORD.batch[at] << shift, next = 0; bits; bits >>= 8, next++) {
            if ((uint8_t)bits) {
                to[at + next] |= (uint8_t)bits;
            }
        }
    }
}

void loops_pair_up(uint8_t *numbers, uint8_t count)
{
    for (size_t at = 0; at < count; at++) {
        numbers[RECORD.batch[at]] = RECORD.batch[at + RECORD_BATCH / 2];
    }
}

Slot *loops_renumber(Slot *slots, uint8_t size, uint8_t holder)
{
    for (; size && slots->count && RECORD.holders[RECORD.items[slots->item]] == holder; size--, slots++) {
        slots->item = RECORD.items[slots->item];
    }
    return slots;
}
