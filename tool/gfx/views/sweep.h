/* A view that slides over a grid, keeping count of the tiles in it. */
#pragma once

#include "gfx/views.h"

typedef struct {
    const ViewJob *job;
    uint32_t width, height; /* of the view: no more than the grid's */
    uint32_t columns, rows; /* how many places it can be in */
    uint32_t x, y;
    uint32_t *occurrences; /* by tile number */
    uint32_t distinct;
    /* Each position's alternatives as a list, by index plus one. NULL if there are none at all. */
    uint32_t *first_alternative, *next_alternative;
} Sweep;

/* Starts at the top left. */
Sweep sweep_start(Context *cx, const ViewJob *job);
/* Moves by one tile, to and fro like a plough. False after the last view. */
bool sweep_next(Sweep *sweep);

/* Where the job holds a tile number: in its grid or in an alternative. */
typedef VEC(uint32_t *) Holders;
/* Lists those of the present view, in place of what `holders` had. */
void sweep_list(Context *cx, const Sweep *sweep, Holders *holders);
