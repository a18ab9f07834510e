/* Traffic. One flood over the ways finds every building's quickest route at once, and each then sends its
 * trips along it. There are three rushes a month, and each steers round the load of those before:
 * homes to work, the other buildings' staff and customers from homes, and homes to industry.
 * A rush leaves in waves; if one finds the ways crowded, the next floods again. */
#include "gb/lib/banked.h"

#include "systems.h"

enum {
    ROUTE_FAR = ROUTE_STEP + 2 * 32,
    WAVES = 3,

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

/* The rush that is under way. */
static uint8_t destination;
static uint16_t wave, sent;
static bool crowded;

static void begin_rush(Kind first, Kind last, uint8_t end)
{
    wave = 0;
    for (Kind kind = first; kind <= last; kind++) {
        if (city_totals.count[kind]) {
            wave += (uint16_t)(city_totals.count[kind] * kind_trips[kind]);
        }
    }
    wave /= WAVES;
    sent = 0;
    crowded = false;
    destination = end;
    find_routes(end);
    lots_begin(first, last);
}

/* Sends city_lot's trips from its door. Returns LOT_JAMMED or 0. */
static uint8_t send(uint8_t trips)
{
    uint8_t peak = kernel_travel(trips);
    sent += trips;
    if (peak >= LOAD_CROWDED) {
        crowded = true;
    }
    return peak >= LOAD_JAM ? LOT_JAMMED : 0;
}

static void end_wave(void)
{
    if (sent > wave) {
        crowded = false;
        sent = 0;
        find_routes(destination);
    }
}

/* Writes each lot's flags whole, so that the screen never shows half of a survey. */
static void first_rush(Kind first, Kind last, uint8_t end)
{
    static uint8_t flags, trips;
    for (begin_rush(first, last, end); kernel_next_lot();) {
        uint8_t route = kernel_find_door();
        flags = LOT_SURVEYED;
        trips = kind_trips[city_lot.kind];
        if (route != ROUTE_NONE) {
            flags = route >= ROUTE_FAR ? LOT_SURVEYED | LOT_ROUTED | LOT_FAR : LOT_SURVEYED | LOT_ROUTED;
            if (trips) {
                flags |= send(trips);
            }
        }

        LAYER_USE(LAYER_GRID);
        if (GRID_IS_LIT(LAYER[city_lot.cell])) {
            flags |= LOT_LIT;
        }
        LAYER_USE(LAYER_FLAGS);
        uint8_t old = LAYER[city_lot.cell];
        if (old != flags) {
            LAYER[city_lot.cell] = flags;
            if (((old ? old : LOT_LIT | LOT_ROUTED) ^ flags) & (trips ? LOT_LIT | LOT_ROUTED : LOT_LIT)) {
                CITY_REDRAW(city_lot.cell, 1, 1);
            }
        }
        if (crowded) {
            end_wave();
        }
    }
}

static void last_rush(void)
{
    for (begin_rush(KIND_HOUSE, KIND_APARTMENTS, WAY_BY_INDUSTRY); kernel_next_lot();) {
        if (kernel_find_door() != ROUTE_NONE && send(kind_trips[city_lot.kind])) {
            LAYER_USE(LAYER_FLAGS);
            LAYER[city_lot.cell] |= LOT_JAMMED;
        }
        if (crowded) {
            end_wave();
        }
    }
}

void traffic_survey(void) BANKED
{
    LAYER_USE(LAYER_LOAD);
    kernel_clear(0);
    LAYER_USE(LAYER_ROUTE);
    kernel_clear(0);
    first_rush(KIND_HOMES, KIND_APARTMENTS, WAY_BY_WORK);
    first_rush(KIND_SHOPS, KIND_FUSION, WAY_BY_HOME);
    last_rush();
    city_stale |= STALE_POLLUTION;
}
