/* The patterns of a four-channel ProTracker module. Its samples stand for the Game Boy's own sounds, so they
 * are only checked for being there. */
#pragma once

#include "formats/tracker.h"

typedef struct {
    uint16_t period; /* the Amiga's, or 0 for no note */
    uint8_t sample, effect, value;
} ModCell;

typedef struct {
    uint32_t order_count;
    const uint8_t *orders;
    const uint8_t *patterns;
} Mod;

/* The module points into the file's bytes. */
bool mod_parse(Context *cx, Location at, const Bytes *file, Mod *mod);
ModCell mod_cell(const Mod *mod, uint32_t order, uint32_t row, uint32_t channel);
