/* The steps of palettes_fit: pack the colours exactly or else reduce them, then order each palette. */
#pragma once

#include "gfx/census.h"
#include "gfx/palettes.h"

/* How much one colour matters to a unit. */
typedef struct {
    uint32_t color;
    float weight;
} Need;

/* Tiles that share a palette. No colour is listed twice. */
typedef struct {
    const Need *needs;
    uint32_t count;
} Unit;

typedef struct {
    const Rgba *colors;
    uint32_t color_count;
    const Unit *units;
    size_t unit_count;
    uint8_t room; /* the colours in a palette: 4, or 3 for sprites */
} Demand;

/* Palettes whose colours are in no order yet. */
typedef struct {
    uint8_t count;
    uint8_t sizes[MOST_PALETTES];
    Rgba colors[MOST_PALETTES][4];
} Choice;

/* The fewest palettes that give each unit all its colours. False if `budget` is not enough. */
bool palettes_pack(const Demand *demand, uint8_t budget, Choice *choice);
/* The palettes that leave the least error. */
Choice palettes_reduce(Context *cx, const Demand *demand, uint8_t budget);
/* Reorders each palette, and its tiles to match: first to suit `above`, then so that the most tiles equal
 * one of another palette. */
void palettes_order(Context *cx, const PaletteJob *job, Colored *colored);
