#include "sound/score.h"

#include <glib.h>

enum { MOST_WARNINGS = 20 };

Score *score_new(Context *cx, Location at)
{
    Score *score = NEW(cx, Score);
    *score = (Score){
        .cx = cx,
        .at = at,
        .tick_length = TICK_OF_A_FRAME,
        .waves.size = WAVE_BYTES,
        .warned.size = sizeof(CellAt),
    };
    score->now[TRACK_WAVE].values[WAVE_NUMBER] = NO_WAVE;
    score->now[TRACK_MIXER].values[MIXER_VOLUME] = FULL_VOLUME;
    score->now[TRACK_MIXER].values[MIXER_PANNING] = ALL_PANNED_CENTRE;
    return score;
}

/* The driver switches the wave channel off and on at each trigger, so a step writes NR30 only to stop it. */
static void write_wave_switch(Score *score, bool on)
{
    Step *now = &score->now[TRACK_WAVE];
    score->wave_is_on = on;
    if (!on) {
        now->written |= 1 << NRX0;
        now->needed |= 1 << NRX0;
        now->values[NRX4] &= (uint8_t)~NRX4_TRIGGER;
    }
}

void score_write(Score *score, uint32_t track, uint32_t reg, uint32_t value)
{
    Step *now = &score->now[track];
    if (track == TRACK_WAVE && reg == NRX0) {
        write_wave_switch(score, value & NR30_ON);
        return;
    }
    if (reg == NRX4) {
        value &= NRX4_TRIGGER | NRX4_LENGTH | 7;
        if (track == TRACK_WAVE && !score->wave_is_on) {
            value &= ~(uint32_t)NRX4_TRIGGER;
        } else if (track == TRACK_WAVE && (value & NRX4_TRIGGER)) {
            now->written &= (uint8_t) ~(1 << NRX0);
        }
        value |= now->values[NRX4] & NRX4_TRIGGER;
        now->needed |= value & NRX4_TRIGGER ? 1 << NRX4 : 0;
        now->needed |= value & NRX4_LENGTH ? 1 << NRX1 : 0;
    }
    /* A sweep changes the period behind the player's back. */
    if (track == TRACK_PULSE_1 && (now->values[NRX0] & NRX0_SWEEP_PACE)) {
        now->needed |= 1 << NRX3 | 1 << NRX4;
    }
    now->written |= (uint8_t)(1 << reg);
    now->values[reg] = (uint8_t)value;
}

void score_write_period(Score *score, uint32_t track, uint32_t period, uint32_t control)
{
    score_write(score, track, NRX3, period);
    score_write(score, track, NRX4, period >> 8 | control);
}

void score_load_wave(Score *score, const uint8_t wave[WAVE_BYTES])
{
    write_wave_switch(score, false);
    score_write(score, TRACK_WAVE, WAVE_NUMBER, records_add(score->cx, &score->waves, wave));
}

void score_end_tick(Score *score)
{
    for (size_t track = 0; track < TRACK_COUNT; track++) {
        Step *now = &score->now[track];
        if (now->written) {
            now->tick = score->ticks;
            VEC_PUSH(score->cx, &score->tracks[track], *now);
            now->written = now->needed = 0;
            now->values[NRX4] &= (uint8_t)~NRX4_TRIGGER;
        }
    }
    score->ticks++;
}

bool score_begin_row(Score *score, uint32_t order, uint32_t row, uint32_t *first_tick)
{
    if (!score->row_ticks) {
        score->row_ticks = NEW_ARRAY(score->cx, uint32_t, (size_t)MOST_ORDERS * PATTERN_ROWS);
    }
    uint32_t *began = &score->row_ticks[order * PATTERN_ROWS + row];
    if (score->ticks - score->loop_tick > LONGEST_SONG_TICKS) {
        diag_error(score->cx, score->at, "the song lasts over %d ticks, which is half an hour of frames\n%s",
                   LONGEST_SONG_TICKS,
                   "Shorten it, and look for an F00, which makes each row last 256 ticks.");
        return false;
    }
    if (*began > score->loop_tick) {
        if (score->loop_tick) {
            return false;
        }
        score->loop_tick = score->ticks;
        *first_tick = *began - 1;
    }
    *began = score->ticks + 1;
    return true;
}

void score_warn(Score *score, CellAt cell, const char *format, ...)
{
    uint32_t before = score->warned.count;
    if (before > MOST_WARNINGS || records_add(score->cx, &score->warned, &cell) != before) {
        return;
    }
    if (before == MOST_WARNINGS) {
        diag_warning(score->cx, score->at,
                     "there is more that cannot be played; only the first %d are listed", MOST_WARNINGS);
        return;
    }
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    diag_warning(score->cx, score->at, "pattern %u, row %u, channel %u: %s", cell.pattern, cell.row,
                 cell.channel + 1, text);
    g_free(text);
}

uint16_t note_period(uint32_t note)
{
    static const uint16_t periods[][12] = {
        {44, 156, 262, 363, 457, 547, 631, 710, 786, 854, 923, 986},
        {1046, 1102, 1155, 1205, 1253, 1297, 1339, 1379, 1417, 1452, 1486, 1517},
        {1546, 1575, 1602, 1627, 1650, 1673, 1694, 1714, 1732, 1750, 1767, 1783},
        {1798, 1812, 1825, 1837, 1849, 1860, 1871, 1881, 1890, 1899, 1907, 1915},
        {1923, 1930, 1936, 1943, 1949, 1954, 1959, 1964, 1969, 1974, 1978, 1982},
        {1985, 1988, 1992, 1995, 1998, 2001, 2004, 2006, 2009, 2011, 2013, 2015},
    };
    _Static_assert(COUNT_OF(periods) * 12 == NOTE_COUNT, "a period for each note");
    note = MIN(note, NOTE_COUNT - 1U);
    return periods[note / 12][note % 12];
}

uint8_t note_noise(uint8_t note)
{
    uint8_t depth = (uint8_t)(HIGHEST_NOISE - note);
    if (depth < 7) {
        return depth;
    }
    /* Above the highest note the shift overflows into the low bits. Songs use the sounds that this makes. */
    uint8_t shift = depth / 4 - 1;
    return (uint8_t)(shift << 4 | shift >> 4 | (depth % 4 + 4));
}
