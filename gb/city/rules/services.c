/* Services. Each working station stamps a disc of its bit on the blocks around it, a row at a time. */
#include "gb/lib/banked.h"

#include "systems.h"

static uint8_t centre_x;

static void cover_span(uint8_t y, uint8_t half_width)
{
    if (y >= BLOCKS_A_SIDE) {
        return;
    }
    uint8_t left = centre_x > half_width ? centre_x - half_width : 0, right = centre_x + half_width;
    uint8_t count = (uint8_t)((right < BLOCKS_A_SIDE ? right + 1 : BLOCKS_A_SIDE) - left);
    kernel_cover(CELL_AT((uint8_t)(left * 2), (uint8_t)(y * 2)), count);
}

static void cover_disc(Cell cell, Kind kind)
{
    uint8_t radius = kind_reach[kind] / 2, half_width = radius;
    uint8_t y = (uint8_t)(CELL_Y(cell) + kind_height[kind] / 2) / 2;
    centre_x = (uint8_t)(CELL_X(cell) + kind_width[kind] / 2) / 2;
    city_service = kind_service[kind];
    cover_span(y, radius);
    /* `room` is radius * (radius + 1) less the squares of `away` and `half_width`. */
    int8_t room = (int8_t)radius;
    for (uint8_t away = 1; away <= radius; away++) {
        room = (int8_t)(room - (2 * away - 1));
        for (; room < 0; half_width--) {
            room = (int8_t)(room + 2 * half_width - 1);
        }
        cover_span(y - away, half_width);
        cover_span(y + away, half_width);
        CITY_BREATHE();
    }
}

void services_survey(void) BANKED
{
    city_service = 0;
    for (Cell row = 0; row != CITY_CELLS; row += 2 * CITY_SIDE) {
        kernel_cover(row, BLOCKS_A_SIDE);
        CITY_BREATHE();
    }
    city_totals.universities = 0;
    city_totals.has_port = city_totals.has_airport = false;
    for (lots_begin(KIND_POLICE, KIND_AIRPORT); kernel_next_lot();) {
        Kind kind = city_lot.kind;
        LAYER_USE(LAYER_GRID);
        if (kind_draw[kind] && !GRID_IS_LIT(LAYER[city_lot.cell])) {
            continue;
        }
        if (kind == KIND_PORT) {
            city_totals.has_port = true;
        } else if (kind == KIND_AIRPORT) {
            city_totals.has_airport = true;
        } else {
            if (kind == KIND_UNIVERSITY) {
                city_totals.universities++;
            }
            cover_disc(city_lot.cell, kind);
        }
    }
}
