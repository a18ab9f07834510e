/* Traffic. One flood over the ways finds every building's quickest route at once, and each then sends its
 * trips along it. There are three rushes a month, and each steers round the load of those before:
 * homes to work, the other buildings' staff and customers from homes, and homes to industry.
 * A rush leaves in up to three waves, each with a flood of its own. */
#include "gb/lib/banked.h"

#include "systems.h"

enum {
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
    LAYER_USE(LAYER_QUEUE);
    kernel_clear(0);
}

static uint16_t count_trips(Kind first, Kind last)
{
    uint16_t trips = 0;
    for (Kind kind = first; kind <= last; kind++) {
        if (city_totals.count[kind]) {
            trips += (uint16_t)(city_totals.count[kind] * kind_trips[kind]);
            CITY_BREATHE();
        }
    }
    return trips;
}

/* False if the walk ends before that many trips have gone. */
static bool send(uint16_t trips)
{
    while (trips) {
        city_batch.sent = 0;
        city_batch.size = (uint8_t)MIN(trips, BATCH_MOST_TRIPS);
        bool more = kernel_depart();
        kernel_arrive();
        if (!more) {
            return false;
        }
        trips -= MIN(trips, city_batch.sent);
    }
    return true;
}

/* A wave goes on past its share, a little at a time, until it finds the ways crowded. */
static void rush(Kind first, Kind last, uint8_t row_bits, uint8_t end)
{
    uint16_t share = count_trips(first, last) / WAVES + 1;
    lots_begin(first, last, row_bits);
    for (bool more = true; more;) {
        find_routes(end);
        city_batch.peak = 0;
        more = send(share);
        while (more && city_batch.peak < LOAD_CROWDED) {
            more = send(share / 4 + 1);
        }
    }
}

void traffic_survey(void) BANKED
{
    LAYER_USE(LAYER_LOAD);
    kernel_clear(0);
    LAYER_USE(LAYER_ROUTE);
    kernel_clear(0);
    city_batch.surveys = true;
    rush(KIND_HOMES, KIND_APARTMENTS, ROW_HOMES, WAY_BY_WORK);
    rush(KIND_SHOPS, KIND_LAST, ROW_WORK | ROW_CIVIC | ROW_PLANTS, WAY_BY_HOME);
    city_batch.surveys = false;
    rush(KIND_HOUSE, KIND_APARTMENTS, ROW_HOMES, WAY_BY_INDUSTRY);
    city_stale |= STALE_POLLUTION;
}
