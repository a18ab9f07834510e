/* Which picture each cell shows. A look is a tile of the sheet (assets/city/tiles.png), counted row by row.
 */
#pragma once

#include "city.h"

enum { SHEET_COLUMNS = 32, SHEET_ROWS = 16, LOOK_COUNT = SHEET_COLUMNS * SHEET_ROWS };
#define LOOK_AT(column, row) ((row)*SHEET_COLUMNS + (column))
typedef uint16_t Look;

/* Signs, and the second frames of what moves. */
enum {
    LOOK_NO_POWER = LOOK_AT(27, 2),
    LOOK_NO_ROUTE = LOOK_AT(28, 2),
    LOOK_FIRE = LOOK_AT(10, 2),
    LOOK_FIRE_AGAIN = LOOK_AT(29, 2),
    LOOK_WAVES = LOOK_AT(31, 1),
    LOOK_WAVES_AGAIN = LOOK_AT(30, 2),
};

/* Of the sixteen variants of a road, a rail or a line. */
enum { LOOK_RUNS_ACROSS = 6 };

/* Where a kind's pictures begin, and how many lie side by side. */
Look look_first(Kind kind) BANKED;
uint8_t look_variants(Kind kind) BANKED;

enum { LOOK_RUN = 23 };
extern Look looks[LOOK_RUN];
/* Fills `looks` for cells that are `step` apart: 1 along a row, or CITY_SIDE down a column. */
void looks_find(Cell first, uint8_t count, uint8_t step) BANKED;
