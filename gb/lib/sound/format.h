/* Songs and effects as the build packs them and driver.s plays them. docs/sound.md describes the same. */
#pragma once

#include "gb/lib/far.h"

/* A song has a track for each of these. Track N writes five registers, from NR10 + 5 * N. */
enum { TRACK_PULSE_1, TRACK_PULSE_2, TRACK_WAVE, TRACK_NOISE, TRACK_MIXER, TRACK_COUNT };
enum { NRX0, NRX1, NRX2, NRX3, NRX4, TRACK_REGISTERS };
enum { MIXER_VOLUME, MIXER_PANNING }; /* NR50 and NR51 */
enum { FULL_VOLUME = 0x77, BOTH_SIDES = 0x11, ALL_PANNED_CENTRE = 0xFF };
enum { NRX0_SWEEP_PACE = 0x70, NRX4_LENGTH = 0x40, NRX4_TRIGGER = 0x80, NR30_ON = 0x80 };

/* A track is a run of commands. In a step, bit N of the first byte says that a value for NRxN follows, and
 * the top three bits are the ticks to wait afterwards. If they are 0, the ticks follow in a byte. */
enum { STEP_WAIT_SHIFT = 5, STEP_LONGEST_SHORT_WAIT = 7 };
enum {
    COMMAND_COPY = 0x20, /* a count and a distance: plays that many commands from there, and comes back */
    COMMAND_JUMP = 0x40, /* a signed count of banks, and a distance */
    COMMAND_WAVE = 0x60, /* the number of a wave, which goes in wave RAM */
    COMMAND_END = 0x80,  /* of an effect */
};
/* A distance is 16 bits, added to the address of the next command. Copies nest this deep. */
enum { DEEPEST_COPY = 2 };

enum { WAVE_BYTES = 16, MOST_WAVES = 16 };
/* A tick's length is in 256ths of a count of the 4,096 Hz timer. */
enum { TICK_OF_A_FRAME = 70224 / 4, LONGEST_TICK = 0x7FFF };

typedef struct PACKED {
    uint16_t offset; /* from the song's own address */
    uint8_t banks;   /* past the song's own */
} TrackStart;

/* Its waves follow, and then its tracks. */
typedef struct PACKED {
    uint16_t tick;
    uint8_t channels; /* bit N is set if track N has notes */
    TrackStart starts[TRACK_COUNT];
} SongHeader;

/* Its one track follows. */
typedef struct PACKED {
    uint8_t track, priority;
} EffectHeader;

/* Each is a table of Far. An effect that is switched off points at nothing. */
typedef struct PACKED {
    Far songs, effects;
    uint8_t song_count, effect_count;
} SoundTables;
