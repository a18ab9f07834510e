/* The host's kernels for trips, and the standard for the console's. */
#include "host.h"

#ifndef __SDCC

#include <string.h>

enum { TRAIL_SIZE = 3 };
_Static_assert(BATCH_MOST_TRIPS *TRAIL_SIZE < sizeof city_page, "each trip of a batch may lay a trail");

static uint8_t *const routes = city_layers[LAYER_ROUTE], *const loads = city_layers[LAYER_LOAD],
                      *const flags = city_layers[LAYER_FLAGS], *const waiting = city_layers[LAYER_QUEUE];

static void try_doors(Cell *door, Cell cell, uint8_t count, uint8_t step)
{
    for (; cell != NO_CELL && count; count--, cell += step) {
        if (routes[cell] >= ROUTE_END && (*door == NO_CELL || routes[cell] < routes[*door])) {
            *door = cell;
        }
    }
}

/* The best way beside city_lot, or NO_CELL. */
static Cell find_door(void)
{
    Cell cell = city_lot.cell, door = NO_CELL;
    uint8_t width = kind_width[city_lot.kind], height = kind_height[city_lot.kind];
    try_doors(&door, cell_beside(cell, TOWARDS_UP), width, 1);
    try_doors(&door, cell_beside(cell, TOWARDS_LEFT), height, CITY_SIDE);
    try_doors(&door, cell_beside((Cell)(cell + width - 1), TOWARDS_RIGHT), height, CITY_SIDE);
    try_doors(&door, cell_beside((Cell)(cell + (height - 1) * CITY_SIDE), TOWARDS_DOWN), width, 1);
    return door;
}

/* NO_CELL after the end. */
static Cell onward(Cell cell)
{
    return routes[cell] < ROUTE_STEP ? NO_CELL : cell_beside(cell, routes[cell] & 3);
}

/* Rail takes four times as many. */
static void add_load(Cell cell, unsigned trips)
{
    loads[cell] = KERNEL_CAPPED(loads[cell] + (flags[cell] & WAY_RAIL ? (trips + 3) / 4 : trips));
    city_batch.peak = MAX(city_batch.peak, loads[cell]);
}

/* This and board return whether there is a jam on the way. */
static bool travel(Cell cell, uint8_t trips)
{
    bool jammed = false;
    for (; cell != NO_CELL; cell = onward(cell)) {
        add_load(cell, trips);
        jammed |= loads[cell] >= LOAD_JAM;
    }
    return jammed;
}

static void lay_trail(Cell door)
{
    uint8_t length = 0, to_last_jam = 0;
    Cell cell = door;
    for (; cell != NO_CELL && !waiting[cell]; cell = onward(cell)) {
        waiting[cell] = TRAIL_MARKED;
        length++;
        to_last_jam = loads[cell] >= LOAD_JAM ? length : to_last_jam;
    }
    if (cell != NO_CELL && (waiting[cell] & TRAIL_JAM_AHEAD)) {
        to_last_jam = length;
    }
    memcpy(&city_page[city_batch.trails_end], &door, sizeof door);
    city_page[city_batch.trails_end + sizeof door] = length;
    city_batch.trails_end += TRAIL_SIZE;
    for (cell = door; to_last_jam; to_last_jam--, cell = onward(cell)) {
        waiting[cell] |= TRAIL_JAM_AHEAD;
    }
}

static bool board(Cell door, uint8_t trips)
{
    if (!waiting[door]) {
        lay_trail(door);
    }
    waiting[door] += trips;
    return waiting[door] & TRAIL_JAM_AHEAD;
}

/* The console also redraws a lot whose sign changes. */
static void write_flags(Cell door)
{
    uint8_t found = LOT_SURVEYED;
    if (door != NO_CELL) {
        found |= routes[door] >= ROUTE_FAR ? LOT_ROUTED | LOT_FAR : LOT_ROUTED;
    }
    flags[city_lot.cell] = GRID_IS_LIT(city_layers[LAYER_GRID][city_lot.cell]) ? found | LOT_LIT : found;
}

bool kernel_depart(void)
{
    while (city_batch.sent < city_batch.size) {
        if (!kernel_next_lot()) {
            return false;
        }
        uint8_t trips = kind_trips[city_lot.kind];
        if (!trips && city_lot.kind >= KIND_FIRST_BUILDING) {
            continue;
        }
        Cell door = find_door();
        if (city_batch.surveys) {
            write_flags(door);
        }
        if (door != NO_CELL && trips) {
            bool is_short = routes[door] < ROUTE_STEP + 4 * (trips + 1);
            flags[city_lot.cell] |= (is_short ? travel(door, trips) : board(door, trips)) ? LOT_JAMMED : 0;
            city_batch.sent += trips;
        }
    }
    return true;
}

/* The last trail goes first, since it can only feed those before it. */
void kernel_arrive(void)
{
    while (city_batch.trails_end) {
        city_batch.trails_end -= TRAIL_SIZE;
        Cell cell;
        memcpy(&cell, &city_page[city_batch.trails_end], sizeof cell);
        uint8_t trips = 0;
        for (uint8_t left = city_page[city_batch.trails_end + sizeof cell]; left;
             left--, cell = onward(cell)) {
            trips += (uint8_t)((waiting[cell] & ~TRAIL_JAM_AHEAD) - TRAIL_MARKED);
            waiting[cell] = 0;
            add_load(cell, trips);
        }
        if (cell != NO_CELL) {
            waiting[cell] += trips;
        }
    }
}

#endif
