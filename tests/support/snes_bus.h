/* A Super Nintendo with no picture and no sound, which judges each access against the beam. bsnes cannot: its
 * core has no hooks, it forgives CGRAM written in the picture, and its MSU-1 is never busy.
 *
 * The timing and the rules are those of fullsnes. The sound CPU is only its handshakes, and the MSU-1 has
 * only the header of its data file. Both take a random time to answer, so that interrupts land all over the
 * code. */
#pragma once

#include "emulator/backend.h"

extern const Backend snes_bus_backend;

/* Since power-on. */
typedef struct {
    const char *fault; /* the first thing that hardware forbids, or NULL */
    bool off;
    uint32_t spare_dots; /* the fewest by which an edge of the picture came ahead of the beam */
} SnesVerdict;
SnesVerdict snes_bus_verdict(const Emulator *emulator);
/* Stops the console just before its write number `writes` to battery RAM, from now. */
void snes_bus_cut_power(Emulator *emulator, uint32_t writes);
