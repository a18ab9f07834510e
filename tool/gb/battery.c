#include "gb/battery.h"

#include "gb/lib/save/battery.h"

#include <string.h>

BatteryCursor battery_cursor;
uint8_t battery_verdict;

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
    battery_verdict = 0;
}

void battery_cut_after(size_t count)
{
    battery.last_write = battery.writes + count;
}

size_t battery_writes(void)
{
    return battery.writes;
}

/* Moves the cursor past as much of `left` as lies in its block, and takes that off. NULL past the RAM's end.
 */
static uint8_t *next_piece(uint16_t *left, uint16_t *size)
{
    BatteryCursor *cursor = &battery_cursor;
    size_t offset = cursor->at % SAVE_BLOCK;
    size_t at = ((size_t)cursor->at / SAVE_BLOCK * cursor->areas + cursor->area) * SAVE_BLOCK + offset;
    *size = (uint16_t)MIN(*left, SAVE_BLOCK - offset);
    *left -= *size;
    cursor->at += *size;
    return at + *size <= battery.size ? battery.bytes + at : NULL;
}

void battery_read(void *to, uint16_t size)
{
    for (uint16_t piece = 0; size; to = (uint8_t *)to + piece) {
        const uint8_t *from = next_piece(&size, &piece);
        if (from) {
            memcpy(to, from, piece);
        } else {
            memset(to, 0xFF, piece);
        }
    }
}

void battery_write(const void *from, uint16_t size)
{
    for (uint16_t piece = 0; size; from = (const uint8_t *)from + piece) {
        uint8_t *to = next_piece(&size, &piece);
        if (to && battery.writes < battery.last_write) {
            memcpy(to, from, MIN(piece, battery.last_write - battery.writes));
        }
        battery.writes += piece;
    }
}

void battery_write_far(const Far *from, uint16_t size)
{
    uint8_t block[SAVE_BLOCK];
    for (uint16_t at = 0, piece = 0; at < size; at += piece) {
        piece = (uint16_t)MIN(size - at, SAVE_BLOCK);
        far_copy(block, from, at, piece);
        battery_write(block, piece);
    }
}

void battery_pass_same_keys(const Far *with, uint16_t size, uint8_t gap)
{
    uint8_t key[SAVE_KEY], own[SAVE_KEY];
    for (uint16_t at = 0; size; size -= SAVE_KEY, at += (uint16_t)(SAVE_KEY + gap)) {
        battery_read(key, sizeof key);
        far_copy(own, with, at, sizeof own);
        if (!SAVE_SAME_FOUR(key, own)) {
            battery_cursor.at -= SAVE_KEY;
            return;
        }
    }
}

uint8_t battery_count_repeats(void)
{
    uint8_t sample[BATTERY_SAMPLE];
    uint8_t repeats = 0;
    battery_read(sample, sizeof sample);
    for (size_t at = 1; at < sizeof sample; at++) {
        repeats = (uint8_t)(repeats + (sample[at] == sample[at - 1]));
    }
    return repeats;
}

void battery_sum_bytes(const uint8_t *bytes, size_t size, SaveSum *sum)
{
    uint16_t total = sum->bytes, running = sum->running;
    for (size_t at = 0; at < size; at++) {
        total += bytes[at];
        running += total;
    }
    *sum = (SaveSum){total, running};
}

void battery_sum(SaveSum *sum, uint16_t size)
{
    uint8_t block[SAVE_BLOCK];
    for (uint16_t piece = 0; size; size -= piece) {
        piece = MIN(size, SAVE_BLOCK);
        battery_read(block, piece);
        battery_sum_bytes(block, piece, sum);
    }
}
