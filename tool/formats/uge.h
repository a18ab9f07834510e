/* A song of hUGETracker's, versions 4 to 6. Older ones are brought up to version 6, as the tracker does. */
#pragma once

#include "formats/tracker.h"

enum { UGE_INSTRUMENTS = 15, UGE_WAVES = 16, UGE_WAVE_BYTES = 16, UGE_TABLE_ROWS = 32 };
/* In a table, the note that leaves the pitch as it is. */
enum { UGE_TABLE_SAME_NOTE = 36 };
enum { UGE_PULSE, UGE_WAVE, UGE_NOISE, UGE_KINDS };

typedef struct {
    uint8_t note;       /* or NO_NOTE. It may be past NOTE_COUNT. */
    uint8_t instrument; /* from 1, or 0 */
    uint8_t jump;       /* in a table, the next row, from 1; or 0 */
    uint8_t effect, value;
} UgeCell;

typedef struct {
    uint8_t sweep, length, volume; /* as NRx0, NRx1 and NRx2 take them */
    bool has_length, is_seven_bit, has_table;
    uint8_t wave;
    UgeCell table[UGE_TABLE_ROWS]; /* the tracker's subpattern */
} UgeInstrument;

typedef struct {
    uint32_t number;
    UgeCell rows[PATTERN_ROWS];
} UgePattern;

typedef struct {
    UgeInstrument instruments[UGE_KINDS][UGE_INSTRUMENTS];
    uint8_t waves[UGE_WAVES][UGE_WAVE_BYTES];
    uint8_t ticks_a_row;
    uint32_t timer_counts; /* of 4,096 Hz in a tick, or 0 if a tick is a frame */
    uint32_t order_count;
    const UgePattern *orders[TRACKER_CHANNELS][MOST_ORDERS];
} Uge;

bool uge_parse(Context *cx, Location at, const Bytes *file, Uge *uge);
