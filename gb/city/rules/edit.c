/* What the player may build and pull down, and what it costs. */
#include "gb/lib/banked.h"

#include "systems.h"

enum { CLEARING_PRICE = 2, NO_KIND = 0xFF };

/* What a line, a road or a rail makes of the cell that it is laid on. */
static const struct {
    Kind tool, on, result;
} junctions[] = {
    {KIND_LINE, KIND_WATER, KIND_LINE_BRIDGE}, {KIND_LINE, KIND_ROAD, KIND_ROAD_LINE},
    {KIND_LINE, KIND_RAIL, KIND_RAIL_LINE},    {KIND_ROAD, KIND_WATER, KIND_ROAD_BRIDGE},
    {KIND_ROAD, KIND_LINE, KIND_ROAD_LINE},    {KIND_ROAD, KIND_RAIL, KIND_CROSSING},
    {KIND_RAIL, KIND_WATER, KIND_RAIL_BRIDGE}, {KIND_RAIL, KIND_LINE, KIND_RAIL_LINE},
    {KIND_RAIL, KIND_ROAD, KIND_CROSSING},
};

static bool is_bridge(Kind kind)
{
    return kind == KIND_LINE_BRIDGE || kind == KIND_ROAD_BRIDGE || kind == KIND_RAIL_BRIDGE;
}

static bool is_open(Kind kind)
{
    return kind <= KIND_FOREST || kind == KIND_RUBBLE || (KIND_IS_ZONE(kind) && !KIND_LEVEL(kind));
}

static bool pay(int32_t price)
{
    if (city.funds < price) {
        return false;
    }
    city.funds -= price;
    return true;
}

bool city_is_unlocked(Kind kind) BANKED
{
    uint8_t unlock = kind_unlock[KIND_IS_ZONE(kind) ? KIND_ZONE(kind) : kind];
    if (unlock < RANK_COUNT) {
        return city.rank >= unlock;
    }
    return unlock != UNLOCK_NEVER &&
           city.research >= (unlock == UNLOCK_FISSION ? RESEARCH_FISSION : RESEARCH_FUSION);
}

static EditResult build_link(Kind tool, Cell cell)
{
    LAYER_USE(LAYER_MAP);
    Kind on = CELL_KIND(LAYER[cell]), result = is_open(on) ? tool : NO_KIND;
    if (on == tool || (tool == KIND_LINE && kind_draw[on] != INSULATOR)) {
        return EDIT_NEEDLESS;
    }
    for (uint8_t i = 0; result == NO_KIND && i < sizeof junctions / sizeof *junctions; i++) {
        if (junctions[i].tool != tool) {
            continue;
        }
        if (junctions[i].result == on) {
            return EDIT_NEEDLESS;
        }
        if (junctions[i].on == on) {
            result = junctions[i].result;
        }
    }
    if (result == NO_KIND) {
        return EDIT_BLOCKED;
    }
    int32_t price = city_tariff.price[is_bridge(result) ? result : tool];
    if (!pay(on == KIND_FOREST ? price + CLEARING_PRICE : price)) {
        return EDIT_TOO_DEAR;
    }
    map_put(cell, result);
    map_changed(cell, 1, 1);
    return EDIT_DONE;
}

/* Zones what is open of a square, as far as the money goes. */
static EditResult build_zone(Kind zone, Cell origin, uint8_t side)
{
    EditResult result = EDIT_BLOCKED;
    bool any = false;
    Cell cell = origin;
    for (uint8_t rows = side; rows; rows--, cell += (uint8_t)(CITY_SIDE - side)) {
        for (uint8_t left = side; left; left--, cell++) {
            LAYER_USE(LAYER_MAP);
            Kind on = CELL_KIND(LAYER[cell]);
            int32_t price = city_tariff.price[zone];
            if (KIND_ZONE(on) == zone) {
                result = result == EDIT_BLOCKED ? EDIT_NEEDLESS : result;
            } else if (!is_open(on) && on != KIND_LINE) {
                continue;
            } else if (pay(on == KIND_FOREST ? price + CLEARING_PRICE : price)) {
                map_put(cell, zone);
                any = true;
            } else {
                result = EDIT_TOO_DEAR;
            }
        }
    }
    if (!any) {
        return result;
    }
    map_changed(origin, side, side);
    return EDIT_DONE;
}

/* Turns each `from` beside a port into `to`, and says whether there was one. */
static bool turn_shore(Cell origin, Kind from, Kind to)
{
    static const uint8_t corners[] = {0, 0, 2, 2 * CITY_SIDE};
    bool any = false;
    for (uint8_t towards = TOWARDS_UP; towards <= TOWARDS_DOWN; towards++) {
        Cell cell = cell_beside(origin + corners[towards], towards);
        uint8_t step = towards == TOWARDS_UP || towards == TOWARDS_DOWN ? 1 : CITY_SIDE;
        for (uint8_t left = 3; left && cell != NO_CELL; left--) {
            LAYER_USE(LAYER_MAP);
            if (LAYER[cell] == from) {
                any = true;
                if (to != from) {
                    map_put(cell, to);
                }
            }
            cell += step;
        }
    }
    return any;
}

static EditResult build_building(Kind kind, Cell origin)
{
    uint8_t width = kind_width[kind], clearing = 0;
    LAYER_USE(LAYER_MAP);
    const uint8_t *at = &LAYER[origin];
    if (*at == kind) {
        return EDIT_NEEDLESS;
    }
    for (uint8_t rows = kind_height[kind]; rows; rows--) {
        for (uint8_t x = 0; x < width; x++) {
            Kind on = at[x];
            if (!is_open(on) && (on != KIND_LINE || kind == KIND_FOREST)) {
                return EDIT_BLOCKED;
            }
            if (on == KIND_FOREST) {
                clearing += CLEARING_PRICE;
            }
        }
        at += rows > 1 ? CITY_SIDE : 0;
    }
    if (kind == KIND_PORT && !turn_shore(origin, KIND_WATER, KIND_WATER)) {
        return EDIT_NEEDS_SHORE;
    }
    if (!pay((int32_t)city_tariff.price[kind] + clearing)) {
        return EDIT_TOO_DEAR;
    }
    map_put(origin, kind);
    if (kind == KIND_PORT) {
        turn_shore(origin, KIND_WATER, KIND_DOCK);
    }
    map_changed(origin, width, kind_height[kind]);
    return EDIT_DONE;
}

EditResult city_build(Kind kind, Cell cell) BANKED
{
    if (!city_is_unlocked(kind)) {
        return EDIT_LOCKED;
    }
    if (CELL_X(cell) + kind_width[kind] > CITY_SIDE || CELL_Y(cell) + kind_height[kind] > CITY_SIDE) {
        return EDIT_BLOCKED;
    }
    if (KIND_IS_ZONE(kind)) {
        return build_zone(KIND_ZONE(kind), cell, kind_width[kind]);
    }
    return KIND_BETWEEN(kind, KIND_LINE, KIND_RAIL) ? build_link(kind, cell) : build_building(kind, cell);
}

EditResult city_demolish(Cell cell) BANKED
{
    cell = city_origin(cell);
    Kind kind = LAYER[cell];
    if (kind == KIND_FIELD || kind == KIND_WATER) {
        return EDIT_NEEDLESS;
    }
    if (kind == KIND_FIRE || kind == KIND_RADIATION) {
        return EDIT_BLOCKED;
    }
    /* A city in debt may still pull down what it cannot keep up. */
    uint8_t price = (uint8_t)(DEMOLITION_PRICE * kind_width[kind] * kind_height[kind]);
    money_add(-(int16_t)price);
    map_break_up(cell, is_bridge(kind) || kind == KIND_DOCK ? KIND_WATER : KIND_FIELD);
    if (kind == KIND_PORT) {
        turn_shore(cell, KIND_DOCK, KIND_WATER);
    }
    map_changed(cell, kind_width[kind], kind_height[kind]);
    return EDIT_DONE;
}
