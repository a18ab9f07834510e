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

enum { WAVE_BYTES = 16 };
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

/* The low byte of NR10's address. */
enum { FIRST_PORT = 0x10 };

typedef struct PACKED {
    uint8_t wait; /* ticks until the next command */
    Far at;
    uint8_t left;                       /* 1 more than the commands left in a copy, or 0 outside one */
    uint8_t port;                       /* the low byte of the address that it writes NRx0 to */
    uint8_t registers[TRACK_REGISTERS]; /* as it last wrote them */
} Voice;

typedef struct PACKED {
    Voice voice;
    uint8_t returns[DEEPEST_COPY][3]; /* the `left` and address that each open copy goes back to */
} SongVoice;

/* A song in play. */
typedef struct PACKED {
    uint8_t song, wave;
    Far waves;
    SongVoice tracks[TRACK_COUNT];
    uint16_t tick;
    uint8_t channels;
} Music;

/* One that is switched off points at nothing. */
typedef struct PACKED {
    Far commands;
    uint8_t track, priority;
} EffectEntry;

typedef struct PACKED {
    Far songs; /* a Music for each, as it begins */
    Far effects;
    uint8_t song_count, effect_count;
} SoundTables;
