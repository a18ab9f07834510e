/* The host's kernels for finding routes, and the standard for the console's. */
#include "host.h"

#ifndef __SDCC

/* The bits of a queue entry above its cell count the turns that it has yet to wait. */
enum { QUEUE_WAIT = CITY_CELLS };

void kernel_open_ways(uint8_t row, uint8_t end)
{
    LAYER_USE(LAYER_ROUTE);
    for (Cell cell = CELL_AT(city_rows.left[row], row); cell <= CELL_AT(city_rows.right[row], row); cell++) {
        uint8_t flags = city_layers[LAYER_FLAGS][cell];
        if (!(flags & WAY)) {
            continue;
        }
        if (flags & end) {
            LAYER[cell] = ROUTE_END;
            kernel_push(cell);
        } else {
            uint8_t load = city_layers[LAYER_LOAD][cell];
            LAYER[cell] = (uint8_t)(load < LOAD_CROWDED ? 1 : 3 + (load - LOAD_CROWDED) / 32);
        }
    }
}

static void flood_from(Cell cell, uint8_t time)
{
    for (uint8_t towards = TOWARDS_UP; towards <= TOWARDS_DOWN; towards++) {
        Cell next = cell_beside(cell, towards);
        if (next != NO_CELL && LAYER[next] && LAYER[next] < ROUTE_END) {
            kernel_push((Cell)(next + (LAYER[next] - 1) * QUEUE_WAIT));
            LAYER[next] = (uint8_t)((time & ~3) | (TOWARDS_DOWN - towards));
        }
    }
}

void kernel_flood(void)
{
    LAYER_USE(LAYER_ROUTE);
    for (int turn = 0; turn < ROUTE_MOST_TURNS && city_queue.head != city_queue.tail; turn++) {
        uint8_t time = (uint8_t)MIN(ROUTE_STEP + 2 * turn, ROUTE_LONGEST);
        for (uint16_t end = city_queue.tail; city_queue.head != end;) {
            Cell entry = kernel_pop();
            if (entry >= QUEUE_WAIT && time < ROUTE_LONGEST) {
                kernel_push(entry - QUEUE_WAIT);
            } else {
                flood_from(entry % QUEUE_WAIT, time);
            }
        }
    }
}

#endif
