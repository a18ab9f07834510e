/* Services. Each working station stamps a disc of its bit on the blocks around it, a row at a time. */
#include "gb/lib/banked.h"

#include "systems.h"

static void cover_disc(void)
{
    static uint8_t radius, away, half_width;
    /* radius * (radius + 1), less the squares of `away` and `half_width` */
    static int8_t room;
    Kind kind = city_lot.kind;
    uint8_t x = (uint8_t)(CELL_X(city_lot.cell) + (kind_width[kind] >> 1));
    uint8_t y = (uint8_t)(CELL_Y(city_lot.cell) + (kind_height[kind] >> 1));
    LAYER_USE(LAYER_BLOCKS);
    uint8_t *station = &LAYER[CELL_AT(x, y) | BLOCK_STATION];
    /* Up to four gardens share a block, and so a disc. */
    if (*station == kind) {
        return;
    }
    *station = kind;
    city_disc.x = x >> 1;
    city_disc.y = y >> 1;
    city_disc.service = kind_service[kind];
    half_width = radius = kind_reach[kind] >> 1;
    room = (int8_t)radius;
    kernel_cover(0, radius);
    for (away = 1; away <= radius; away++) {
        room = (int8_t)(room - (2 * away - 1));
        for (; room < 0; half_width--) {
            room = (int8_t)(room + 2 * half_width - 1);
        }
        kernel_cover(away, half_width);
    }
}

void services_survey(void) BANKED
{
    for (Cell row = 0; row != CITY_CELLS; row += 2 * CITY_SIDE) {
        kernel_uncover(row);
    }
    city_totals.universities = 0;
    city_totals.has_port = city_totals.has_airport = false;
    for (lots_begin(KIND_FIRST_BUILDING, KIND_LAST, ROW_CIVIC); kernel_next_lot();) {
        Kind kind = city_lot.kind;
        LAYER_USE(LAYER_GRID);
        if (kind_draw[kind] && !GRID_IS_LIT(LAYER[city_lot.cell])) {
            continue;
        }
        if (kind == KIND_PORT) {
            city_totals.has_port = true;
        } else if (kind == KIND_AIRPORT) {
            city_totals.has_airport = true;
        } else if (kind == KIND_UNIVERSITY) {
            city_totals.universities++;
        }
        if (kind_service[kind]) {
            cover_disc();
        }
    }
}
