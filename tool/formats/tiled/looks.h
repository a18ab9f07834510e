/* The distinct looks of a map's cells, still and animated. */
#pragma once

#include "formats/tiled/stamp.h"

typedef struct {
    Canvas canvas;       /* in its first frame */
    uint32_t first_cell; /* that has it, row by row */
    bool moves;          /* an animated tile touches it */
    VEC(Stamp) stamps;   /* only if it moves: from the bottom up, and placed from the cell's top left */
} Look;

typedef struct {
    VEC(Look) all;
    TileGrid grid; /* each cell's */
} Looks;

/* looks.c: fills the map's `picture`, `above` and `animations`. */
bool looks_draw(Context *cx, TiledMap *map);

/* animation.c */
/* In milliseconds, or 0 for a stamp that does not loop. */
uint64_t animation_period(const Stamp *stamp);
bool animations_find(Context *cx, TiledMap *map, const Looks *looks);
void animations_report_excess(Context *cx, const TiledMap *map);
