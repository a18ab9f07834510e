#include "gb/battery.h"

#include "gb/lib/save/battery.h"

#include <string.h>

static struct {
    uint8_t *bytes;
    size_t size, writes, last_write;
} battery;

void battery_use(uint8_t *bytes, size_t size)
{
    battery.bytes = bytes;
    battery.size = size;
    battery.writes = 0;
    battery.last_write = SIZE_MAX;
}

void battery_cut_after(size_t count)
{
    battery.last_write = battery.writes + count;
}

size_t battery_writes(void)
{
    return battery.writes;
}

static uint8_t *bytes_of(const BatterySpan *span)
{
    size_t at = (size_t)span->block * SAVE_BLOCK + span->offset;
    return at + span->size <= battery.size ? battery.bytes + at : NULL;
}

void battery_read(const BatterySpan *span, void *to)
{
    const uint8_t *from = bytes_of(span);
    if (from) {
        memcpy(to, from, span->size);
    } else {
        memset(to, 0xFF, span->size);
    }
}

void battery_write(const BatterySpan *span, const void *from)
{
    uint8_t *to = bytes_of(span);
    if (to && battery.writes < battery.last_write) {
        memcpy(to, from, MIN(span->size, battery.last_write - battery.writes));
    }
    battery.writes += span->size;
}

void battery_write_far(const BatterySpan *span, const Far *from, uint16_t at)
{
    uint8_t block[SAVE_BLOCK];
    far_copy(block, from, at, span->size);
    battery_write(span, block);
}

uint16_t battery_compare_far(const BatterySpan *span, const Far *with, uint16_t at)
{
    uint8_t block[SAVE_BLOCK], own[SAVE_BLOCK];
    battery_read(span, block);
    far_copy(own, with, at, span->size);
    uint16_t count = 0;
    while (count < span->size && block[count] == own[count]) {
        count++;
    }
    return count;
}

void battery_sum_bytes(const uint8_t *bytes, size_t size, SaveSum *sum)
{
    uint16_t total = sum->bytes;
    uint32_t running = sum->running;
    for (size_t at = 0; at < size; at++) {
        total = (uint16_t)(total + bytes[at]);
        running += total;
        running = (running & UINT16_MAX) + (running >> 16);
    }
    *sum = (SaveSum){total, (uint16_t)running};
}

void battery_sum(const BatterySpan *span, SaveSum *sum)
{
    uint8_t block[SAVE_BLOCK];
    battery_read(span, block);
    battery_sum_bytes(block, span->size, sum);
}
