/* Traffic. One flood over the ways finds every building's quickest route at once, and each then sends its
 * trips along it. There are three rushes a month, and each steers round the load of those before:
 * homes to work, the other buildings' staff and customers from homes, and homes to industry. */
#include "gb/lib/banked.h"

#include "systems.h"

enum {
    ROUTE_FAR = ROUTE_STEP + 2 * 32,
    CROWDING_STEP = 32,
    /* Leaves room in the queue to go on from the ends. Those left out of it still are ends. */
    MOST_QUEUED_BYTES = CITY_CELLS * 3 / 4,
};

static void find_routes(uint8_t end)
{
    city_queue.head = city_queue.tail = 0;
    for (uint8_t y = 0; y < CITY_SIDE; y++) {
        if (city_rows.holds[y] & ROW_LINKS) {
            kernel_open_ways(y, end);
            if (city_queue.tail > MOST_QUEUED_BYTES) {
                city_queue.tail = MOST_QUEUED_BYTES;
            }
        }
    }
    kernel_flood();
}

/* Writes each lot's flags whole, so that the screen never shows half of a survey. */
static void first_rush(Kind first, Kind last)
{
    for (lots_begin(first, last); kernel_next_lot();) {
        uint8_t flags = LOT_SURVEYED, route = kernel_find_door(), trips = kind_trips[city_lot.kind];
        if (route != ROUTE_NONE) {
            flags |= route >= ROUTE_FAR ? LOT_ROUTED | LOT_FAR : LOT_ROUTED;
            if (trips && kernel_travel(trips) >= LOAD_JAM) {
                flags |= LOT_JAMMED;
            }
        }
        LAYER_USE(LAYER_GRID);
        if (GRID_IS_LIT(LAYER[city_lot.cell])) {
            flags |= LOT_LIT;
        }
        LAYER_USE(LAYER_FLAGS);
        uint8_t old = LAYER[city_lot.cell];
        LAYER[city_lot.cell] = flags;
        if (trips && ((old ? old : LOT_LIT | LOT_ROUTED) ^ flags) & (LOT_LIT | LOT_ROUTED)) {
            CITY_REDRAW(city_lot.cell, 1, 1);
        }
    }
}

/* These trips are the long ones, so as the ways fill up, those who have yet to leave look again. */
static void last_rush(void)
{
    uint8_t crowded = LOAD_JAM - 2 * CROWDING_STEP;
    find_routes(WAY_BY_INDUSTRY);
    for (lots_begin(KIND_HOUSE, KIND_APARTMENTS); kernel_next_lot();) {
        if (kernel_find_door() == ROUTE_NONE) {
            continue;
        }
        uint8_t peak = kernel_travel(kind_trips[city_lot.kind]);
        if (peak >= LOAD_JAM) {
            LAYER_USE(LAYER_FLAGS);
            LAYER[city_lot.cell] |= LOT_JAMMED;
        }
        if (peak >= crowded && crowded < LOAD_JAM) {
            crowded += CROWDING_STEP;
            find_routes(WAY_BY_INDUSTRY);
        }
    }
}

void traffic_survey(void) BANKED
{
    LAYER_USE(LAYER_LOAD);
    kernel_clear(0);
    LAYER_USE(LAYER_ROUTE);
    kernel_clear(0);
    find_routes(WAY_BY_WORK);
    first_rush(KIND_HOMES, KIND_APARTMENTS);
    find_routes(WAY_BY_HOME);
    first_rush(KIND_SHOPS, KIND_FUSION);
    last_rush();
    city_stale |= STALE_POLLUTION;
}
