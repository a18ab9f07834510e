/* The part of view.h that must be in bank 0. */
#include "game.h"
#include "gb/lib/banks.h"
#include "view.h"

_Static_assert((int)LOOK_RUN >= (int)VIEW_COLUMNS, "a row is one run of looks");

CityLayout city_layout;
uint16_t view_x, view_y;
uint8_t view_left, view_top, view_touched_left[32], view_touched_end[32];
bool view_is_touched;
uint8_t view_tiles[VIEW_COLUMNS], view_attributes[VIEW_COLUMNS];

void view_find_tiles(uint8_t count)
{
    uint16_t before = bank_switch(city_layout.looks.bank);
    const Look *look = looks;
    for (uint8_t i = 0; i != count; i++) {
        const uint8_t *found =
            (const uint8_t *)(uintptr_t)city_layout.looks.address + *look++ * sizeof(LookLayout);
        view_tiles[i] = *found++;
        view_attributes[i] = *found;
    }
    bank_switch(before);
}

void view_touch(uint16_t cell, uint16_t size)
{
    uint8_t left = CELL_X(cell), end = left + (uint8_t)size, y = CELL_Y(cell);
    if (end <= view_left || left >= (uint8_t)(view_left + VIEW_COLUMNS)) {
        return;
    }
    for (uint8_t rows = (uint8_t)(size >> 8); rows; rows--, y++) {
        if ((uint8_t)(y - view_top) >= VIEW_ROWS) {
            continue;
        }
        uint8_t row = y % 32;
        if (!view_touched_end[row] || left < view_touched_left[row]) {
            view_touched_left[row] = left;
        }
        if (end > view_touched_end[row]) {
            view_touched_end[row] = end;
        }
        view_is_touched = true;
    }
}
