/* Makes cells share tiles: those that are equal once flipped, and then the most alike until few enough
 * remain. */
#pragma once

#include "snes/tiles.h"

/* A cell is its leader, flipped. A leader leads itself, with no flip. */
typedef struct {
    uint32_t leader;
    uint8_t flip;
} MergeLink;

/* Each cell becomes the mean of its group. Clear cells form a group of their own, which counts. */
void merge_cells(Context *cx, Cell *cells, uint32_t count, uint32_t most_groups, MergeLink *links);
