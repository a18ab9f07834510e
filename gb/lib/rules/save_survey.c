#include "gb/lib/banked.h"

#include "gb/lib/save/battery.h"
#include "gb/lib/save/survey.h"

#include <string.h>

typedef enum { VERDICT_NONE, VERDICT_BLANK, VERDICT_IN_USE } Verdict;

/* Emulators and flash carts begin with one byte all through, or with noise, in which a byte seldom equals the
 * one before. A save is neither. The first bank is searched whole, since a save there may be a few bytes. */
static bool looks_blank(uint8_t kib)
{
    enum { BANK_END = 0x2000, MOST_KIB = 32, MOST_REPEATS_IN_NOISE = 7, MAGIC_SIZE = 4, FILL = 1, NOISE = 2 };
    uint8_t start[2];
    uint8_t seen = 0;
    memset(&battery_cursor, 0, sizeof battery_cursor);
    battery_cursor.areas = 1;
    battery_read(start, sizeof start);
    /* The power may have failed within the first bytes that save.c ever wrote. */
    battery_cursor.at = start[1] == 'W' ? MAGIC_SIZE : 0;
    for (uint16_t next = 0, end = (uint16_t)(MIN(kib, MOST_KIB) * (unsigned)SAVE_BLOCK); next != end;) {
        uint8_t repeats = battery_count_repeats();
        seen |= repeats == BATTERY_SAMPLE - 1      ? FILL
                : repeats <= MOST_REPEATS_IN_NOISE ? NOISE
                                                   : FILL | NOISE;
        if (seen == (FILL | NOISE)) {
            return false;
        }
        next = (uint16_t)(next < BANK_END ? next + BATTERY_SAMPLE : next + SAVE_BLOCK);
        battery_cursor.at = next;
    }
    return true;
}

bool survey_finds_data(uint8_t kib) BANKED
{
    if (battery_verdict == VERDICT_NONE) {
        battery_verdict = looks_blank(kib) ? VERDICT_BLANK : VERDICT_IN_USE;
    }
    return battery_verdict == VERDICT_IN_USE;
}
