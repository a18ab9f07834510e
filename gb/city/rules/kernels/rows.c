/* The host's kernels for lots and blocks, and the standard for the console's. */
#include "host.h"

#ifndef __SDCC

#include <string.h>

uint8_t city_layers[LAYER_END][CITY_CELLS], city_page[256];
uint8_t *city_layer = city_layers[LAYER_MAP];

bool kernel_next_lot(void)
{
    LAYER_USE(LAYER_MAP);
    for (;;) {
        while (city_lot.cells_left) {
            city_lot.cells_left--;
            city_lot.kind = LAYER[++city_lot.cell];
            if ((uint8_t)(city_lot.kind - city_lot.first) < city_lot.kinds) {
                return true;
            }
        }
        if (!city_lot.rows_left) {
            return false;
        }
        city_lot.rows_left--;
        uint8_t row = city_lot.row = (uint8_t)((city_lot.row + 1) % CITY_SIDE);
        if (city_rows.holds[row] & city_lot.row_bits) {
            city_lot.cell = (Cell)(CELL_AT(city_rows.left[row], row) - 1);
            city_lot.cells_left = (uint8_t)(city_rows.right[row] - city_rows.left[row] + 1);
        }
    }
}

void kernel_clear(uint8_t value)
{
    memset(LAYER, value, CITY_CELLS);
}

void kernel_gather_smog(Cell block)
{
    LAYER_USE(LAYER_BLOCKS);
    for (uint8_t i = 0; i < BLOCKS_A_SIDE; i++, block += 2) {
        const uint8_t *load = &city_layers[LAYER_LOAD][block];
        unsigned fumes = ((load[0] + load[1]) / 2U + (load[CITY_SIDE] + load[CITY_SIDE + 1]) / 2U) / 2;
        LAYER[block + BLOCK_SMOG] = KERNEL_CAPPED(LAYER[block + BLOCK_SMOKE] + fumes);
    }
}

void kernel_drift(Cell smog, int16_t step)
{
    LAYER_USE(LAYER_BLOCKS);
    uint8_t carried = LAYER[smog];
    for (uint8_t i = 0; i < BLOCKS_A_SIDE; i++, smog = (Cell)(smog + step)) {
        LAYER[smog] = carried = (uint8_t)((carried + LAYER[smog]) / 2);
    }
}

void kernel_uncover(Cell block)
{
    LAYER_USE(LAYER_BLOCKS);
    for (uint8_t i = 0; i < BLOCKS_A_SIDE; i++, block += 2) {
        LAYER[block + BLOCK_COVER] = LAYER[block + BLOCK_STATION] = 0;
    }
}

static void cover_row(int y, uint8_t half_width)
{
    if (y < 0 || y >= BLOCKS_A_SIDE) {
        return;
    }
    int last = MIN(city_disc.x + half_width, BLOCKS_A_SIDE - 1);
    for (int x = MAX(city_disc.x - half_width, 0); x <= last; x++) {
        LAYER[CELL_AT(2 * x, 2 * y) + BLOCK_COVER] |= city_disc.service;
    }
}

void kernel_cover(uint8_t away, uint8_t half_width)
{
    LAYER_USE(LAYER_BLOCKS);
    cover_row(city_disc.y - away, half_width);
    cover_row(city_disc.y + away, half_width);
}

#endif
