/* A scrolling map in ROM, as tool/gb/map.h packs it and map.h shows it.
 *
 * The picture is cut into blocks of 2x2 tiles, and into bands of whole rows of blocks. A band has at most 256
 * distinct blocks, so its grid takes a byte for each. Its planes say what the blocks are made of. */
#pragma once

#include "gb/lib/picture.h"

/* What a cell is to whoever walks on it. */
enum { CELL_FREE, CELL_SOLID, CELL_COUNTER /* solid too */, CELL_ABOVE /* free, and hides sprites */ };
#define CELL_IS_SOLID(kind) ((kind) == CELL_SOLID || (kind) == CELL_COUNTER)

/* How a form's tiles get into VRAM. */
enum {
    TILES_RESIDENT,   /* all at once. The low plane holds what goes in the tile map. */
    TILES_CACHED,     /* while they are in view */
    TILES_POSITIONAL, /* each position in view has a tile of its own, which takes the CGB's two banks */
};

/* A plane has a byte for each tile: four for each block of a band, in reading order. */
enum { PLANE_LOW, PLANE_HIGH, PLANE_ATTRIBUTES, FORM_PLANES };

typedef struct PACKED {
    Far grid;
    uint8_t top, bottom;                      /* its first and last rows of blocks */
    uint16_t planes[FORM_COUNT][FORM_PLANES]; /* bytes past the grid's start, or 0 for a plane of zeros */
} MapBand;

/* Animated tiles have the lowest numbers, and those that keep the same time are together. */
enum { MOST_CLOCKS = 16, MOST_ANIMATED_TILES = 160 };

typedef struct PACKED {
    uint16_t offset; /* what to add to a tile's number for its picture in this frame */
    uint8_t frames;  /* how long it lasts */
} ClockStep;

typedef struct PACKED {
    uint8_t end; /* the number after its last tile */
    uint8_t step_count;
    uint16_t steps; /* bytes past the first Clock */
} Clock;

typedef struct PACKED {
    Far tiles;
    Far palettes;
    Far clocks;
    uint8_t loading;    /* TILES_RESIDENT and so on */
    uint8_t tile_count; /* if they are resident */
    uint8_t palette_count;
    uint8_t clock_count;
    bool roomy; /* the cache can hold a new edge of the view before it lets go of the old one */
} MapForm;

/* A site is a part of the map that can take other looks. A look is one or more patches. */
typedef struct PACKED {
    uint8_t left, right, top, bottom; /* the blocks that it touches */
    uint8_t patch_count;              /* of each look */
    Far patches;
} MapSite;

/* A rectangle of tiles. Its data is rows of bytes: each form's planes in turn, and then each tile's CELL
 * kind. */
enum { PATCH_KINDS_PLANE = FORM_COUNT * FORM_PLANES, PATCH_LONGEST_SIDE = 32 };

typedef struct PACKED {
    uint16_t x, y;
    uint8_t width, height;
    Far data;
} MapPatch;

typedef struct PACKED {
    /* In tiles, with the border that fills the screen around a small map. */
    uint16_t width, height;
    uint8_t border_x, border_y;
    uint16_t columns, rows; /* cells */
    uint8_t cell;           /* pixels a side */
    bool wrap;
    bool has_above; /* any CELL_ABOVE */
    uint8_t site_count;
    Far bands; /* the number of each row's band, and then each MapBand */
    Far kinds; /* two bits for each cell, from the low end; each row starts a byte */
    Far sites;
    MapForm forms[FORM_COUNT];
} Map;
