/* Improves one palette, given a tally of the pixels that chose each of its colours. Colours stay on the
 * levels that the console shows, and every gain is counted with that rounding. */
#pragma once

#include "snes/tiles.h"

/* A number of pixels and their sum. */
typedef struct {
    uint32_t r, g, b, count;
} PaletteSum;

/* A colour's pixels, apart by whether their red, green and blue are above its own: enough to find a good way
 * to split it in two without another look at them. */
typedef struct {
    PaletteSum octants[8];
} PaletteTally;

void palette_tally(PaletteTally *tallies, const Rgba *colours, const Cell *cell, const uint8_t *indices);
PaletteSum palette_total(const PaletteTally *tally);
void palette_add(PaletteSum *sum, PaletteSum more);
/* The colour that suits the pixels best. It stays `colour` unless that saves over `inertia` for each pixel.
 */
Rgba palette_centre(PaletteSum sum, Rgba colour, uint32_t inertia);

typedef struct {
    uint32_t count;
    bool first_fixed; /* colour 0 belongs to other palettes too */
    uint32_t inertia;
    /* Two colours are joined, to split a third, if that costs less than this percentage of the gain. Above
     * 100 it bets on later rounds. */
    uint32_t daring;
} PaletteRules;

void palette_improve(Rgba *colours, const PaletteTally *tallies, const PaletteRules *rules);
