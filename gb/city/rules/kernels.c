/* The host's kernels, and the standard for the console's. */
#include "kernels.h"

#ifndef __SDCC

#include <string.h>

#include "systems.h"

uint8_t city_layers[LAYER_END][CITY_CELLS];
uint8_t *city_layer = city_layers[LAYER_MAP];

_Static_assert(KIND_HOMES == 16 && KIND_FACTORY == 27, "layers.inc has these");

/* The bits of a queue entry above its cell count the turns that it has yet to wait. */
enum { QUEUE_WAIT = CITY_CELLS };

bool kernel_next_lot(void)
{
    LAYER_USE(LAYER_MAP);
    for (;;) {
        while (city_lot.cells_left) {
            city_lot.cells_left--;
            city_lot.kind = LAYER[++city_lot.cell];
            if ((uint8_t)(city_lot.kind - city_lot.first) < city_lot.kinds) {
                return true;
            }
        }
        if (!city_lot.rows_left) {
            return false;
        }
        city_lot.rows_left--;
        uint8_t row = city_lot.row = (uint8_t)((city_lot.row + 1) % CITY_SIDE);
        if (city_rows.holds[row] & city_lot.row_bits) {
            city_lot.cell = (Cell)(CELL_AT(city_rows.left[row], row) - 1);
            city_lot.cells_left = (uint8_t)(city_rows.right[row] - city_rows.left[row] + 1);
        }
    }
}

void kernel_clear(uint8_t value)
{
    memset(LAYER, value, CITY_CELLS);
}

void kernel_translate(void)
{
    const uint8_t *from = &city_layers[LAYER_MAP][city_translation.cell];
    LAYER_USE(city_translation.layer);
    for (uint8_t i = 0; i < city_translation.count; i++) {
        LAYER[city_translation.cell + i] = city_translation.table[CELL_KIND(from[i])];
    }
}

void kernel_push(Cell cell)
{
    memcpy(&city_layers[LAYER_QUEUE][city_queue.tail], &cell, sizeof cell);
    city_queue.tail = (city_queue.tail + sizeof cell) % CITY_CELLS;
}

static Cell pop(void)
{
    Cell cell;
    memcpy(&cell, &city_layers[LAYER_QUEUE][city_queue.head], sizeof cell);
    city_queue.head = (city_queue.head + sizeof cell) % CITY_CELLS;
    return cell;
}

Cell kernel_spread(void)
{
    LAYER_USE(LAYER_GRID);
    while (city_queue.head != city_queue.tail) {
        Cell cell = pop();
        for (uint8_t towards = TOWARDS_UP; towards <= TOWARDS_DOWN; towards++) {
            Cell next = cell_beside(cell, towards);
            if (next == NO_CELL || (LAYER[next] & GRID_STATE) != city_spread.from) {
                continue;
            }
            uint8_t draw = LAYER[next] & GRID_DRAW;
            if (draw > city_spread.budget) {
                city_spread.to = GRID_DARK;
            }
            city_spread.budget -= draw;
            LAYER[next] = (uint8_t)((LAYER[next] & ~GRID_STATE) | city_spread.to);
            kernel_push(next);
        }
        if (LAYER[cell] & GRID_PLANT) {
            return cell;
        }
    }
    return NO_CELL;
}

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
    for (uint8_t time = ROUTE_STEP; city_queue.head != city_queue.tail;
         time = (uint8_t)MIN(time + 2, ROUTE_LONGEST)) {
        for (uint16_t end = city_queue.tail; city_queue.head != end;) {
            Cell entry = pop();
            if (entry >= QUEUE_WAIT) {
                kernel_push(entry - QUEUE_WAIT);
            } else {
                flood_from(entry, time);
            }
        }
    }
}

static uint8_t best_door(uint8_t best, Cell cell, uint8_t count, uint8_t step)
{
    for (; cell != NO_CELL && count; count--, cell += step) {
        if (LAYER[cell] >= ROUTE_END && LAYER[cell] < best) {
            best = LAYER[cell];
            city_door = cell;
        }
    }
    return best;
}

uint8_t kernel_find_door(void)
{
    Cell cell = city_lot.cell;
    uint8_t width = kind_width[city_lot.kind], height = kind_height[city_lot.kind];
    LAYER_USE(LAYER_ROUTE);
    uint8_t best = best_door(ROUTE_NONE, cell_beside(cell, TOWARDS_UP), width, 1);
    best = best_door(best, cell_beside(cell, TOWARDS_LEFT), height, CITY_SIDE);
    best = best_door(best, cell_beside((Cell)(cell + width - 1), TOWARDS_RIGHT), height, CITY_SIDE);
    return best_door(best, cell_beside((Cell)(cell + (height - 1) * CITY_SIDE), TOWARDS_DOWN), width, 1);
}

static uint8_t capped(unsigned sum)
{
    return sum < UINT8_MAX ? (uint8_t)sum : UINT8_MAX;
}

uint8_t kernel_travel(uint8_t trips)
{
    uint8_t peak = 0;
    Cell cell = city_door;
    LAYER_USE(LAYER_LOAD);
    /* A way that is demolished in mid-survey can leave a loop behind. */
    for (uint8_t steps = UINT8_MAX; steps; steps--) {
        bool rail = city_layers[LAYER_FLAGS][cell] & WAY_RAIL;
        LAYER[cell] = capped(LAYER[cell] + (rail ? (trips + 3U) / 4 : trips));
        peak = LAYER[cell] > peak ? LAYER[cell] : peak;
        uint8_t route = city_layers[LAYER_ROUTE][cell];
        if (route < ROUTE_STEP) {
            break;
        }
        cell = cell_beside(cell, route & 3);
    }
    return peak;
}

void kernel_gather_smog(Cell block)
{
    LAYER_USE(LAYER_BLOCKS);
    for (uint8_t i = 0; i < BLOCKS_A_SIDE; i++, block += 2) {
        const uint8_t *load = &city_layers[LAYER_LOAD][block];
        unsigned fumes = ((load[0] + load[1]) / 2U + (load[CITY_SIDE] + load[CITY_SIDE + 1]) / 2U) / 2;
        LAYER[block + BLOCK_SMOG] = capped(LAYER[block + BLOCK_SMOKE] + fumes);
    }
}

void kernel_drift(Cell smog, int16_t step)
{
    LAYER_USE(LAYER_BLOCKS);
    uint8_t carried = LAYER[smog];
    for (uint8_t i = 0; i < BLOCKS_A_SIDE; i++, smog = (Cell)(smog + step)) {
        LAYER[smog] = carried = (uint8_t)((carried + LAYER[smog]) / 2);
    }
}

void kernel_cover(Cell block, uint8_t count)
{
    LAYER_USE(LAYER_BLOCKS);
    for (; count; count--, block += 2) {
        LAYER[block + BLOCK_COVER] = city_service ? LAYER[block + BLOCK_COVER] | city_service : 0;
    }
}

uint8_t kernel_judge(void)
{
    uint8_t flags = city_judgement.flags = city_layers[LAYER_FLAGS][city_lot.cell];
    if (!(flags & LOT_LIT) || !(flags & LOT_ROUTED)) {
        return 0;
    }
    Cell block = CELL_BLOCK(KIND_LEVEL(city_lot.kind) == 3 ? city_lot.cell + CITY_SIDE + 1 : city_lot.cell);
    uint8_t cover = city_judgement.cover = city_layers[LAYER_BLOCKS][block + BLOCK_COVER];
    uint8_t smog = city_judgement.smog = city_layers[LAYER_BLOCKS][block + BLOCK_SMOG];
    uint8_t zone = KIND_ZONE_NUMBER(city_lot.kind);
    int excess = MIN(MAX(smog - SMOG_CLEAN, 0), MOST_SMOG_FELT);
    int mood = mood_worth[zone][cover % 16] + mood_worth[zone][16 + cover / 16] + city_judgement.goodwill -
               MOOD_BIAS;
    mood -= (flags & LOT_JAMMED ? JAM_PENALTY : 0) + (flags & LOT_FAR ? FAR_PENALTY : 0);
    mood -= zone == ZONE_HOMES ? excess + excess / 2 : zone == ZONE_SHOPS ? excess / 2 : 0;
    return (uint8_t)MIN(MAX(mood, 0), MOOD_MOST);
}
void kernel_chart_row(uint8_t row)
{
    for (city_lot.cell = CELL_AT(0, row); city_lot.cell < CELL_AT(0, row + 1); city_lot.cell++) {
        Kind kind = city_lot.kind = city_layers[LAYER_MAP][city_lot.cell];
        uint8_t side = KIND_IS_ZONE(kind) ? KIND_LEVEL(kind) : 0;
        for (uint8_t down = 0; down < side; down++) {
            memset(&city_layers[LAYER_ROUTE][city_lot.cell + down * CITY_SIDE], kernel_judge() + 1, side);
        }
    }
}

#endif
