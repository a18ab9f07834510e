/* What driver.s and control.c share. driver.inc has the same layouts, and format.h's. */
#pragma once

#include "gb/lib/sound/format.h"

/* Its `wait` is 0 while it is silent. */
typedef struct PACKED {
    Voice voice;
    uint8_t priority;
} EffectVoice;

typedef struct PACKED {
    uint8_t fraction, carried, reload; /* TMA is `reload`, less 1 whenever `carried` overflows */
    uint8_t counts, since_frame;       /* at 4,096 Hz: of a tick, and since effects and fades last moved on */
} SoundClock;

extern Music sound_music;
enum { EFFECT_TONE, EFFECT_NOISE, EFFECT_VOICES };
extern EffectVoice sound_effects[EFFECT_VOICES];
extern SoundClock sound_clock;
/* NR51's bits for the channels that effects have. */
extern uint8_t sound_borrowed;
extern bool sound_is_fading;
/* By how many of NR50's levels. */
extern uint8_t sound_faded;
/* A port in HRAM, for a voice that must keep time unheard. */
extern uint8_t sound_unheard[TRACK_REGISTERS];

/* driver.s: */
void sound_tick(void);
void sound_load_wave(void);
void sound_give_back(uint8_t port);
void sound_mix(void);

/* control.c, which sound_tick calls: */
void sound_fade(void) BANKED;
/* And which sound_play calls, to start the hardware and the timer when no song has them running. */
void sound_wake(void) BANKED;
