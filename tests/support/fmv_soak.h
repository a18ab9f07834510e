/* A playtest of a video game that also fails if the game hangs, or if battery RAM ever loses a score. */
#pragma once

#include "playtest/playtest.h"

typedef struct {
    uint32_t seed;
    bool pal;
    /* Otherwise it runs on snes_bus.h, and also fails on what hardware forbids. Many saves there end in a
     * power cut. */
    bool in_bsnes;
} SoakOptions;

typedef struct {
    uint32_t power_ons, power_cuts, chapters, scores;
    uint32_t late_fields, spare_dots;
} SoakCounts;

/* From random RAM. NULL if the emulator cannot start. */
Playtest *soak_new(Context *cx, const PlayTarget *target, const SoakOptions *options);
SoakCounts soak_counts(Playtest *test);
