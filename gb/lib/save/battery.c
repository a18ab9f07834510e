#include "gb/lib/banked.h"

#include "gb/lib/hardware.h"
#include "gb/lib/save/battery.h"

#include <string.h>

enum { BLOCKS_IN_BANK = 8 };

/* rows.s */
void battery_copy_rows(void *to, const Far *from, uint16_t offset, uint16_t size);
void battery_compare_bytes(const uint8_t *bytes, const Far *with, uint16_t offset, uint16_t size);
extern const uint8_t *battery_differs;
void battery_sum_rows(const uint8_t *from, SaveSum *sum, uint16_t rows);

static inline void switch_to(uint8_t state)
{
    /* cppcheck-suppress nullPointer ; the register is at address 0 */
    RAMG = state;
}

static uint8_t *turn_on(const BatterySpan *span)
{
    uint8_t block = span->block;
    RAMB = block / (uint8_t)BLOCKS_IN_BANK;
    switch_to(RAMG_ON);
    return BATTERY_RAM + (uint8_t)(block & (BLOCKS_IN_BANK - 1)) * SAVE_BLOCK + span->offset;
}

void battery_read(const BatterySpan *span, void *to) BANKED
{
    memcpy(to, turn_on(span), span->size);
    switch_to(RAMG_OFF);
}

void battery_write(const BatterySpan *span, const void *from) BANKED
{
    memcpy(turn_on(span), from, span->size);
    switch_to(RAMG_OFF);
}

void battery_write_far(const BatterySpan *span, const Far *from, uint16_t at) BANKED
{
    battery_copy_rows(turn_on(span), from, at, span->size);
    switch_to(RAMG_OFF);
}

uint16_t battery_compare_far(const BatterySpan *span, const Far *with, uint16_t at) BANKED
{
    const uint8_t *bytes = turn_on(span);
    battery_differs = NULL;
    battery_compare_bytes(bytes, with, at, span->size);
    switch_to(RAMG_OFF);
    return battery_differs ? (uint16_t)(battery_differs - bytes) : span->size;
}

void battery_sum(const BatterySpan *span, SaveSum *sum) BANKED
{
    battery_sum_rows(turn_on(span), sum, span->size / SAVE_ROW);
    switch_to(RAMG_OFF);
}
