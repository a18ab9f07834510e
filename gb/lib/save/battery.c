#include "gb/lib/banked.h"

#include "gb/lib/hardware.h"
#include "gb/lib/save/battery.h"

#include <string.h>

enum { BLOCKS_IN_BANK = 8 };

/* sum.s */
void battery_sum_rows(const uint8_t *from, SaveSum *sum, uint16_t rows);

static uint8_t *turn_on(const BatterySpan *span)
{
    RAMB = span->block / BLOCKS_IN_BANK;
    RAMG = RAMG_ON;
    return BATTERY_RAM + (uint8_t)(span->block & (BLOCKS_IN_BANK - 1)) * SAVE_BLOCK + span->offset;
}

void battery_read(const BatterySpan *span, void *to) BANKED
{
    memcpy(to, turn_on(span), span->size);
    RAMG = RAMG_OFF;
}

void battery_write(const BatterySpan *span, const void *from) BANKED
{
    memcpy(turn_on(span), from, span->size);
    RAMG = RAMG_OFF;
}

void battery_write_far(const BatterySpan *span, const Far *from, uint16_t at) BANKED
{
    far_copy(turn_on(span), from, at, span->size);
    RAMG = RAMG_OFF;
}

void battery_sum(const BatterySpan *span, SaveSum *sum) BANKED
{
    battery_sum_rows(turn_on(span), sum, span->size / SAVE_ROW);
    RAMG = RAMG_OFF;
}
