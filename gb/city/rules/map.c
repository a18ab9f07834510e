/* Writes the map, and keeps in step with it all that can follow it cell by cell: the counts, the rows'
 * extents, each block's smoke, and what each way passes. */
#include "gb/lib/banked.h"

#include "systems.h"

#include <string.h>

/* 0 for plain ground. */
static uint8_t row_bit(Kind kind)
{
    if (kind < KIND_HOMES) {
        return kind < KIND_FIRE ? 0 : kind < KIND_LINE ? ROW_HAZARDS : ROW_LINKS;
    }
    if (KIND_IS_ZONE(kind)) {
        return kind < KIND_SHOPS ? ROW_HOMES : ROW_WORK;
    }
    return KIND_IS_PLANT(kind) ? ROW_PLANTS : ROW_CIVIC;
}

static void note_rows(Cell cell, Kind kind)
{
    static uint8_t bit, y, left, right, rows;
    bit = row_bit(kind);
    if (!bit) {
        return;
    }
    y = CELL_Y(cell);
    left = CELL_X(cell) & 0x38;
    right = (uint8_t)(CELL_X(cell) + kind_width[kind] - 1) | 7;
    for (rows = kind_height[kind]; rows; rows--, y++, bit = ROW_BODIES) {
        city_rows.holds[y] |= bit;
        if (left < city_rows.left[y]) {
            city_rows.left[y] = left;
        }
        if (right > city_rows.right[y]) {
            city_rows.right[y] = right;
        }
    }
}

static void put_cell(Cell cell, uint8_t value)
{
    LAYER_USE(LAYER_MAP);
    uint8_t old = LAYER[cell];
    LAYER[cell] = value;
    LAYER_USE(LAYER_FLAGS);
    LAYER[cell] = 0;
    uint8_t more_smoke = kind_smoke[CELL_KIND(value)] - kind_smoke[CELL_KIND(old)];
    LAYER_USE(LAYER_BLOCKS);
    LAYER[CELL_BLOCK(cell) | BLOCK_SMOKE] += more_smoke;
    if (old < KIND_COUNT) {
        city_totals.count[old]--;
    }
}

/* Covers the rectangle of `shape` with one building, or with a kind to each cell if `inner` is 0. */
static void fill(Cell row, Kind shape, Kind kind, uint8_t inner)
{
    uint8_t first = kind;
    for (uint8_t rows = kind_height[shape]; rows; rows--, row += CITY_SIDE) {
        Cell cell = row;
        put_cell(cell, first);
        for (uint8_t left = kind_width[shape]; --left;) {
            put_cell(++cell, first | (inner & MAP_INNER_X));
        }
        if (!inner) {
            note_rows(row, kind);
            note_rows(cell, kind);
        }
        first |= inner & MAP_INNER_Y;
    }
}

#define IS_ONE_CELL(kind) ((uint8_t)(kind_width[kind] | kind_height[kind]) == 1)

void map_put(Cell cell, Kind kind) BANKED
{
    if (IS_ONE_CELL(kind)) {
        put_cell(cell, kind);
    } else {
        fill(cell, kind, kind, MAP_INNER_X | MAP_INNER_Y);
    }
    note_rows(cell, kind);
    city_totals.count[kind]++;
    city_stale |= STALE_TRAFFIC | STALE_POLLUTION;
}

void map_break_up(Cell origin, Kind kind) BANKED
{
    LAYER_USE(LAYER_MAP);
    Kind old = LAYER[origin];
    if (IS_ONE_CELL(old)) {
        put_cell(origin, kind);
        note_rows(origin, kind);
        city_totals.count[kind]++;
    } else {
        fill(origin, old, kind, 0);
        city_totals.count[kind] += (uint8_t)(kind_width[old] * kind_height[old]);
    }
    city_stale |= STALE_TRAFFIC | STALE_POLLUTION;
}

void map_changed(Cell cell, uint8_t width, uint8_t height) BANKED
{
    if ((uint8_t)(CELL_X(cell) + width) < CITY_SIDE) {
        width++;
    }
    if ((uint8_t)(CELL_Y(cell) + height) < CITY_SIDE) {
        height++;
    }
    if (CELL_X(cell)) {
        cell--;
        width++;
    }
    if (cell >= CITY_SIDE) {
        cell -= CITY_SIDE;
        height++;
    }
    Cell row = cell;
    for (uint8_t rows = height; rows; rows--, row += CITY_SIDE) {
        kernel_flag_ways(row, width);
    }
    city_stale = STALE_ALL;
    CITY_REDRAW(cell, width, height);
}

void map_index(void) BANKED
{
    memset(city_totals.count, 0, sizeof city_totals.count);
    memset(&city_rows, 0, sizeof city_rows);
    memset(city_rows.left, CITY_SIDE, sizeof city_rows.left);
    LAYER_USE(LAYER_BLOCKS);
    kernel_clear(0);
    LAYER_USE(LAYER_FLAGS);
    kernel_clear(0);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        city_page[kind] = kind_smoke[kind];
        city_page[PAGE_ROW_BITS + kind] = row_bit(kind);
    }
    for (uint8_t y = 0; y < CITY_SIDE; y++) {
        kernel_index_row(y);
        if (city_rows.holds[y] & ROW_LINKS) {
            kernel_flag_ways(CELL_AT(0, y), CITY_SIDE);
        }
    }
    city_stale = STALE_ALL;
}
