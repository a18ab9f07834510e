/* The part of view.h that must be in bank 0. */
#include "game.h"

#include "view.h"

_Static_assert((int)LOOK_RUN >= (int)VIEW_COLUMNS, "a row is one run of looks");

_Static_assert(offsetof(CityLayout, looks) == 10 && VIEW_COLUMNS == 23, "drawing.s knows these");

CityLayout city_layout;
uint16_t view_x, view_y;
uint8_t view_left, view_top, view_touched_left[32], view_touched_end[32];
bool view_is_touched;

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
