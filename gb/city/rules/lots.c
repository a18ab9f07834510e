/* The model's state, and the small steps that every part takes too often to call across banks. */
#include "systems.h"

City city;
CityTotals city_totals;
Tariff city_tariff;
uint8_t city_stale;

CityRows city_rows;
CityLot city_lot;
CityQueue city_queue;
CityDisc city_disc;
CityNetwork city_network;
CityBatch city_batch;
CityJudgement city_judgement;

void lots_begin(Kind first, Kind last, uint8_t row_bits)
{
    city_lot.first = first;
    city_lot.kinds = (uint8_t)(last - first + 1);
    city_lot.row_bits = row_bits;
    city_lot.row = CITY_SIDE - 1;
    city_lot.rows_left = CITY_SIDE;
    city_lot.cells_left = 0;
}

Cell cell_beside(Cell cell, uint8_t towards)
{
    switch (towards) {
    case TOWARDS_UP:
        return cell >= CITY_SIDE ? cell - CITY_SIDE : NO_CELL;
    case TOWARDS_LEFT:
        return CELL_X(cell) ? cell - 1 : NO_CELL;
    case TOWARDS_RIGHT:
        return CELL_X(cell) != CITY_SIDE - 1 ? cell + 1 : NO_CELL;
    default:
        return cell < CITY_CELLS - CITY_SIDE ? cell + CITY_SIDE : NO_CELL;
    }
}

Cell city_origin(Cell cell)
{
    LAYER_USE(LAYER_MAP);
    while (LAYER[cell] & MAP_INNER_X) {
        cell--;
    }
    while (LAYER[cell] & MAP_INNER_Y) {
        cell -= CITY_SIDE;
    }
    return cell;
}

/* Marsaglia's xorshift, with the shifts 7, 9 and 8, a byte at a time. The state is never 0. */
uint8_t city_random(void)
{
    uint8_t low = (uint8_t)city.random, high = (uint8_t)(city.random >> 8);
    high ^= (uint8_t)(high << 7) | (uint8_t)(low >> 1);
    low ^= (uint8_t)(low << 7);
    low ^= (uint8_t)(high >> 1);
    high ^= low;
    city.random = (uint16_t)(high << 8 | low);
    return high;
}

uint16_t add_capped(uint16_t a, uint16_t b)
{
    a += b;
    return a < b ? UINT16_MAX : a;
}
