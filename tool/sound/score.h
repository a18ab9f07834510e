/* A record of what a player writes to the sound registers, tick by tick. The build plays each song and effect
 * into one, by the rules of its format, so the console's driver needs to know no format. */
#pragma once

#include "base/names.h"
#include "formats/tracker.h"
#include "gb/lib/sound/format.h"

/* The number of the wave in wave RAM is kept as if it were a sixth register of the wave track. */
enum { WAVE_NUMBER = TRACK_REGISTERS, SCORE_REGISTERS, NO_WAVE = 255 };
/* Half an hour of frames. */
enum { LONGEST_SONG_TICKS = 108000 };

/* All that one tick does to one track. */
typedef struct {
    uint32_t tick;
    uint8_t written;                 /* a bit for each register */
    uint8_t needed;                  /* those that do something even if they had that value already */
    uint8_t values[SCORE_REGISTERS]; /* as the tick leaves them */
} Step;

typedef VEC(Step) Steps;

typedef struct {
    Context *cx;
    Location at;
    uint32_t tick_length; /* as in SongHeader, but it may be longer */
    uint32_t ticks;
    uint32_t loop_tick; /* where it goes on after its last tick; 0 until that is known */
    Steps tracks[TRACK_COUNT];
    Records waves;

    Step now[TRACK_COUNT];
    bool wave_is_on;
    uint32_t *row_ticks; /* 1 more than the tick at which each row last began */
    Records warned;
} Score;

Score *score_new(Context *cx, Location at);
void score_write(Score *score, uint32_t track, uint32_t reg, uint32_t value);
/* NRx3, and NRx4 with any bits of `control`. */
void score_write_period(Score *score, uint32_t track, uint32_t period, uint32_t control);
static inline uint8_t score_read(const Score *score, uint32_t track, uint32_t reg)
{
    return score->now[track].values[reg];
}
/* This stops the channel, as it must on the hardware. */
void score_load_wave(Score *score, const uint8_t wave[WAVE_BYTES]);
void score_end_tick(Score *score);

/* Call it as each row begins, and stop if it returns false. It has the part that loops played twice, since
 * the second time begins with the speed, volumes and notes that the first left. As that begins it sets
 * `*first_tick` to when the same row first began. */
bool score_begin_row(Score *score, uint32_t order, uint32_t row, uint32_t *first_tick);

typedef struct {
    uint32_t pattern, row, channel;
} CellAt;
/* Warns once for each cell, and for the first few cells only. */
void score_warn(Score *score, CellAt cell, const char *format, ...) PRINTF_LIKE(3);

/* NRx3 and NRx4's period for a note, as both players tune it. Past the last note it is that of the last. */
uint16_t note_period(uint32_t note);
/* NR43 for one of hUGETracker's noise notes: 63 is the highest, and four steps make an octave. */
uint8_t note_noise(uint8_t note);
enum { HIGHEST_NOISE = 63, NR43_SEVEN_BIT = 0x08 };
