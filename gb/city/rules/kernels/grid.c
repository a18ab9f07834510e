/* The host's kernels for power, and the standard for the console's. */
#include "host.h"

#ifndef __SDCC

#include <string.h>

void kernel_push(Cell cell)
{
    memcpy(&city_layers[LAYER_QUEUE][city_queue.tail], &cell, sizeof cell);
    city_queue.tail = (city_queue.tail + sizeof cell) % CITY_CELLS;
}

Cell kernel_pop(void)
{
    Cell cell;
    memcpy(&cell, &city_layers[LAYER_QUEUE][city_queue.head], sizeof cell);
    city_queue.head = (city_queue.head + sizeof cell) % CITY_CELLS;
    return cell;
}

void kernel_lay_row(uint8_t row)
{
    LAYER_USE(LAYER_GRID);
    for (Cell cell = CELL_AT(city_rows.left[row], row); cell <= CELL_AT(city_rows.right[row], row); cell++) {
        LAYER[cell] = city_page[CELL_KIND(city_layers[LAYER_MAP][cell])];
    }
}

static bool is_unreached(Cell cell)
{
    return cell != NO_CELL && (LAYER[cell] & GRID_STATE) == GRID_UNREACHED;
}

static void light(Cell cell)
{
    LAYER[cell] |= GRID_LIT;
    city_network.power += LAYER[cell] & GRID_DRAW;
    if (LAYER[cell] & GRID_PLANT) {
        memcpy(&city_layers[LAYER_ROUTE][city_network.plants_end], &cell, sizeof cell);
        city_network.plants_end += sizeof cell;
    }
}

/* Queues the first of each run of unreached cells. */
static void queue_runs(Cell first, uint8_t count)
{
    for (Cell cell = first; first != NO_CELL && cell != first + count; cell++) {
        if (is_unreached(cell) && (cell == first || !is_unreached(cell - 1))) {
            kernel_push(cell);
        }
    }
}

void kernel_connect(void)
{
    LAYER_USE(LAYER_GRID);
    while (city_queue.head != city_queue.tail) {
        Cell first = kernel_pop();
        if (!is_unreached(first)) {
            continue;
        }
        while (is_unreached(cell_beside(first, TOWARDS_LEFT))) {
            first--;
        }
        uint8_t count = 0;
        for (Cell cell = first; is_unreached(cell); cell = cell_beside(cell, TOWARDS_RIGHT), count++) {
            light(cell);
        }
        queue_runs(cell_beside(first, TOWARDS_UP), count);
        queue_runs(cell_beside(first, TOWARDS_DOWN), count);
    }
}

void kernel_ration(void)
{
    uint8_t state = GRID_RATIONED;
    LAYER_USE(LAYER_GRID);
    while (city_queue.head != city_queue.tail) {
        Cell cell = kernel_pop();
        for (uint8_t towards = TOWARDS_UP; towards <= TOWARDS_DOWN; towards++) {
            Cell next = cell_beside(cell, towards);
            if (next == NO_CELL || (LAYER[next] & GRID_STATE) != GRID_LIT) {
                continue;
            }
            uint8_t draw = LAYER[next] & GRID_DRAW;
            if (draw > city_network.power) {
                state = GRID_DARK;
            }
            city_network.power -= draw;
            LAYER[next] = (uint8_t)((LAYER[next] & ~GRID_STATE) | state);
            kernel_push(next);
        }
    }
}

#endif
