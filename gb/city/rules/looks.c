#include "gb/lib/banked.h"

#include "looks.h"

/* What a cell carries, and so joins up with. */
enum { JOINS_ROAD = 1, JOINS_RAIL = 2, JOINS_POWER = 4, JOINS_WATER = 8 };
/* Two variants run across and down; sixteen are for each set of sides: 1 up, 2 left, 4 right, 8 down. */
enum { SIDES_ACROSS = 6, SIDES_DOWN = 9 };

#define PLACE_OF(kind, column, row, variants, ...) {LOOK_AT(column, row), variants},
#define PLACE(...) KIND_FROM_COLUMN(PLACE_OF, __VA_ARGS__)
typedef struct {
    Look first;
    uint8_t variants;
} Sheet;
static const Sheet sheet[KIND_COUNT] = {EACH_KIND(PLACE)};

/* What a kind's picture follows, if anything. */
static const uint8_t followed[KIND_HOMES] = {
    [KIND_WATER] = JOINS_WATER,      [KIND_LINE] = JOINS_POWER,     [KIND_LINE_BRIDGE] = JOINS_POWER,
    [KIND_ROAD] = JOINS_ROAD,        [KIND_ROAD_LINE] = JOINS_ROAD, [KIND_ROAD_BRIDGE] = JOINS_ROAD,
    [KIND_CROSSING] = JOINS_ROAD,    [KIND_RAIL] = JOINS_RAIL,      [KIND_RAIL_LINE] = JOINS_RAIL,
    [KIND_RAIL_BRIDGE] = JOINS_RAIL,
};

static const uint8_t carried[KIND_HOMES] = {
    [KIND_WATER] = JOINS_WATER,
    [KIND_DOCK] = JOINS_WATER,
    [KIND_LINE] = JOINS_POWER,
    [KIND_LINE_BRIDGE] = JOINS_POWER | JOINS_WATER,
    [KIND_ROAD] = JOINS_ROAD,
    [KIND_ROAD_LINE] = JOINS_ROAD | JOINS_POWER,
    [KIND_ROAD_BRIDGE] = JOINS_ROAD | JOINS_WATER,
    [KIND_CROSSING] = JOINS_ROAD | JOINS_RAIL,
    [KIND_RAIL] = JOINS_RAIL,
    [KIND_RAIL_LINE] = JOINS_RAIL | JOINS_POWER,
    [KIND_RAIL_BRIDGE] = JOINS_RAIL | JOINS_WATER,
};

static const uint8_t noise[CITY_SIDE] = {37, 2,  51, 20, 63, 8,  29, 46, 11, 56, 34, 17, 44, 5,  26, 59,
                                         14, 40, 31, 53, 0,  23, 48, 10, 61, 35, 18, 4,  55, 42, 25, 12,
                                         49, 7,  30, 60, 21, 39, 3,  54, 16, 45, 27, 62, 9,  32, 50, 19,
                                         41, 6,  57, 24, 15, 36, 58, 1,  47, 28, 13, 38, 52, 22, 43, 33};

Look looks[LOOK_RUN];

static Cell cell;
static uint8_t follows;

Look look_first(Kind kind) BANKED
{
    return sheet[kind].first;
}

uint8_t look_variants(Kind kind) BANKED
{
    return sheet[kind].variants;
}

static uint8_t joins(uint8_t value)
{
    return (value < KIND_HOMES ? carried[value] : JOINS_POWER) & follows;
}

/* Water runs on past the edge of the map. */
static uint8_t joined_sides(void)
{
    const uint8_t *at = &LAYER[cell];
    uint8_t sides = 0;
    if (joins(cell >= CITY_SIDE ? at[-CITY_SIDE] : KIND_WATER)) {
        sides = 1;
    }
    if (joins(CELL_X(cell) ? at[-1] : KIND_WATER)) {
        sides |= 2;
    }
    if (joins(CELL_X(cell) != CITY_SIDE - 1 ? at[1] : KIND_WATER)) {
        sides |= 4;
    }
    if (joins(cell < CITY_CELLS - CITY_SIDE ? at[CITY_SIDE] : KIND_WATER)) {
        sides |= 8;
    }
    return sides;
}

static uint8_t variant_at(Cell origin)
{
    return noise[(uint8_t)((uint8_t)origin + noise[CELL_Y(origin)]) % CITY_SIDE];
}

/* Whether a column or a row is the middle of three. */
static bool is_middle(uint8_t number)
{
    static const uint8_t bits[] = {0x92, 0x24, 0x49, 0x92, 0x24, 0x49, 0x92, 0x24};
    return (uint8_t)(bits[number >> 3] >> (number & 7)) & 1;
}

/* Empty zones get one sign to each 3x3 cells, and none for a route, which the middle of a block never has. */
static Look look_of_lot(uint8_t value)
{
    Kind kind = CELL_KIND(value);
    if (value == kind && (kind_trips[kind] || KIND_IS_ZONE(kind))) {
        LAYER_USE(LAYER_FLAGS);
        uint8_t flags = LAYER[cell];
        LAYER_USE(LAYER_MAP);
        if (flags && !(flags & LOT_LIT) &&
            (kind_trips[kind] || (is_middle(CELL_X(cell)) && is_middle(CELL_Y(cell))))) {
            return LOOK_NO_POWER;
        }
        if (flags && !(flags & LOT_ROUTED) && kind < KIND_FIRST_BUILDING && KIND_LEVEL(kind)) {
            return LOOK_NO_ROUTE;
        }
    }
    uint8_t offset = 0;
    const uint8_t *at = &LAYER[cell];
    for (; *at & MAP_INNER_X; at--) {
        offset++;
    }
    for (; *at & MAP_INNER_Y; at -= CITY_SIDE) {
        offset += SHEET_COLUMNS;
    }
    const Sheet *place = &sheet[kind];
    uint8_t last = place->variants - 1;
    if (last) {
        uint8_t variant = variant_at((Cell)(at - LAYER)) & last;
        offset = (uint8_t)(offset + (last == 1 && variant ? kind_width[kind] : variant));
    }
    return place->first + offset;
}

static Look look_of_cell(void)
{
    uint8_t value = LAYER[cell];
    if (value >= KIND_HOMES) {
        return look_of_lot(value);
    }
    const Sheet *place = &sheet[value];
    follows = followed[value];
    if (!follows) {
        return place->first + (variant_at(cell) & (uint8_t)(place->variants - 1));
    }
    uint8_t sides = joined_sides();
    if (place->variants == 2) {
        sides = sides && (!(sides & SIDES_ACROSS) || (sides & SIDES_DOWN) == SIDES_DOWN);
    }
    return place->first + sides;
}

void looks_find(Cell first, uint8_t count, uint8_t step) BANKED
{
    LAYER_USE(LAYER_MAP);
    cell = first;
    for (Look *look = looks; count; count--, cell += step) {
        *look++ = look_of_cell();
    }
}
