/* Power. Each network is gone over once, whatever the number of its plants, to add up its supply and demand.
 * One that is short is then flooded from all of its plants at once until the supply is spent, which leaves
 * its far ends dark. */
#include "gb/lib/banked.h"

#include "systems.h"

#include <string.h>

uint16_t power_margin;
bool power_short;

/* Sixteenths of the capacity, in the quarters from January. Steam plants run best in the cold. */
static const uint8_t shares[][4] = {{16, 16, 16, 16}, {16, 16, 15, 16}, {20, 16, 11, 17}, {10, 18, 22, 14}};
_Static_assert(COUNT_OF(shares) == SEASONS_COUNT, "each kind of seasons has its shares");

#define SEASONS_OF(kind, column, row, variants, group, seasons, ...) [kind] = (seasons),
#define SEASONS(...) KIND_FROM_COLUMN(SEASONS_OF, __VA_ARGS__)
static const uint8_t kind_seasons[KIND_COUNT] = {EACH_BUILDING(SEASONS)};

static uint16_t outputs[KIND_COUNT - KIND_FIRST_BUILDING];

static void find_outputs(void)
{
    uint8_t season = (uint8_t)(city.month % 12) / 3;
    for (Kind kind = KIND_FIRST_BUILDING; kind < KIND_COUNT; kind++) {
        if (KIND_IS_PLANT(kind)) {
            uint16_t capacity = city_tariff.capacity[kind];
            uint8_t share = shares[kind_seasons[kind]][season];
            outputs[kind - KIND_FIRST_BUILDING] =
                (uint16_t)((capacity >> 4) * share + (((capacity & 15) * share) >> 4));
            CITY_BREATHE();
        }
    }
}

static void lay_grid(void)
{
    LAYER_USE(LAYER_GRID);
    kernel_clear(GRID_DARK);
    memcpy(city_page, kind_draw, KIND_COUNT);
    for (uint8_t y = 0; y < CITY_SIDE; y++) {
        if (city_rows.holds[y]) {
            kernel_lay_row(y);
        }
    }
    for (lots_begin(KIND_FIRST_BUILDING, KIND_LAST, ROW_PLANTS); kernel_next_lot();) {
        if (KIND_IS_PLANT(city_lot.kind)) {
            LAYER_USE(LAYER_GRID);
            LAYER[city_lot.cell] = GRID_PLANT;
        }
    }
}

static Cell listed_plant(uint16_t at)
{
    CITY_BREATHE();
    LAYER_USE(LAYER_ROUTE);
    return (Cell)(LAYER[at] | LAYER[at + 1] << 8);
}

static uint16_t network_supply(void)
{
    uint16_t supply = 0;
    for (uint16_t at = 0; at != city_network.plants_end; at += 2) {
        Cell plant = listed_plant(at);
        LAYER_USE(LAYER_MAP);
        /* The player may have just pulled it down. */
        uint8_t building = LAYER[plant] - KIND_FIRST_BUILDING;
        if (building < COUNT_OF(outputs)) {
            supply = add_capped(supply, outputs[building]);
        }
    }
    return supply;
}

static void ration(uint16_t supply)
{
    for (uint16_t at = 0; at != city_network.plants_end; at += 2) {
        Cell plant = listed_plant(at);
        LAYER_USE(LAYER_GRID);
        LAYER[plant] = GRID_PLANT | GRID_RATIONED;
        kernel_push(plant);
    }
    city_network.power = supply;
    kernel_ration();
}

static void feed_network(Cell plant)
{
    city_network.power = city_network.plants_end = 0;
    kernel_push(plant);
    kernel_connect();
    uint16_t demand = city_network.power, supply = network_supply();
    city_totals.power_supply = add_capped(city_totals.power_supply, supply);
    city_totals.power_demand += demand;
    if (demand > supply) {
        power_short = true;
        power_margin = 0;
        ration(supply);
    } else if (supply - demand < power_margin) {
        power_margin = supply - demand;
    }
}

void power_survey(void) BANKED
{
    find_outputs();
    lay_grid();
    power_margin = UINT16_MAX;
    power_short = false;
    city_totals.power_supply = city_totals.power_demand = 0;
    city_queue.head = city_queue.tail = 0;
    for (lots_begin(KIND_FIRST_BUILDING, KIND_LAST, ROW_PLANTS); kernel_next_lot();) {
        LAYER_USE(LAYER_GRID);
        if (LAYER[city_lot.cell] == GRID_PLANT) {
            feed_network(city_lot.cell);
        }
    }
    city_stale |= STALE_SERVICES | STALE_TRAFFIC;
}
