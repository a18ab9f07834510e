/* The host's kernels for taking stock of the map, and the standard for the console's. */
#include "host.h"

#ifndef __SDCC

_Static_assert(KIND_ROAD == 9 && KIND_CROSSING == 12 && offsetof(CityTotals, count) == 0,
               "index.s knows these");

void kernel_index_row(uint8_t row)
{
    for (uint8_t x = 0; x < CITY_SIDE; x++) {
        uint8_t value = city_layers[LAYER_MAP][CELL_AT(x, row)];
        uint8_t bit = value < KIND_COUNT ? city_page[PAGE_ROW_BITS + value] : ROW_BODIES;
        city_layers[LAYER_BLOCKS][CELL_BLOCK(CELL_AT(x, row)) + BLOCK_SMOKE] += city_page[CELL_KIND(value)];
        if (value < KIND_COUNT) {
            city_totals.count[value]++;
        }
        if (bit) {
            city_rows.holds[row] |= bit;
            city_rows.left[row] = MIN(city_rows.left[row], x & 0x38);
            city_rows.right[row] = x | 7;
        }
    }
}

void kernel_flag_ways(Cell first, uint8_t count)
{
    LAYER_USE(LAYER_MAP);
    for (Cell cell = first; cell != first + count; cell++) {
        if (!KIND_IS_WAY(LAYER[cell])) {
            continue;
        }
        uint8_t flags = LAYER[cell] >= KIND_CROSSING ? WAY | WAY_RAIL : WAY;
        for (uint8_t towards = TOWARDS_UP; towards <= TOWARDS_DOWN; towards++) {
            Cell next = cell_beside(cell, towards);
            flags |= next == NO_CELL ? 0 : kind_frontage[CELL_KIND(LAYER[next])];
        }
        city_layers[LAYER_FLAGS][cell] = flags;
    }
}

#endif
