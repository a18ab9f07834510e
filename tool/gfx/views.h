/* The console holds only the tiles in view, so a map's one limit is the distinct tiles in any one view. */
#pragma once

#include "gfx/tiles.h"

/* A screen that is scrolled by part of a tile touches this many. */
enum { VIEW_WIDTH = 21, VIEW_HEIGHT = 19 };

/* A tile that a script may put at a grid position. It counts as being there beside the usual one. */
typedef struct {
    uint32_t position; /* y * width + x */
    uint32_t number;
} Alternative;

/* Each field is part of the memo's key, in views_fit. */
typedef struct {
    TileGrid grid;
    bool wrap;
    Alternative *alternatives; /* in any order */
    size_t alternative_count;
    uint32_t tile_count; /* every tile number is below this */
    uint32_t capacity;   /* the rest is for views_fit alone */
    const Tile *tiles;   /* by number */
    uint32_t kept;       /* the tiles below this number are never replaced, and stand in for no other */
} ViewJob;

/* `index` is a position in the grid, or counts on through the alternatives. */
static inline uint32_t *views_number_at(const ViewJob *job, size_t index)
{
    size_t positions = (size_t)job->grid.width * job->grid.height;
    return index < positions ? &job->grid.numbers[index] : &job->alternatives[index - positions].number;
}

/* The fullest view. A view goes by the position of its top left tile. */
typedef struct {
    uint32_t count, x, y;
} Peak;

typedef struct {
    /* The distinct tiles in each view, laid out as the grid. Where a view would cross an edge that does not
     * wrap, the figure is that of the nearest view that does not. */
    uint16_t *counts;
    Peak peak;
} Pressure;

Pressure views_pressure(Context *cx, const ViewJob *job);

typedef struct {
    Peak peak;                 /* as it was before */
    uint32_t merged_tiles;     /* distinct tiles that were replaced somewhere */
    uint32_t merged_positions; /* the grid positions and alternatives that changed */
    bool fits;                 /* false only if the kept tiles and alternatives alone overfill a view */
} Fitted;

/* Where a view holds more than `capacity`, and only there, replaces tiles with the most alike others in that
 * view. Rewrites the numbers in the job's grid and alternatives; some tiles may be left unused. */
Fitted views_fit(Context *cx, const ViewJob *job);

/* A pixel for each tile of the grid: the pressure of the view centred on it, from dark blue (none) through
 * green and yellow to orange (`capacity`), and red above that. */
Image views_heat_map(Context *cx, const ViewJob *job, const Pressure *pressure);
