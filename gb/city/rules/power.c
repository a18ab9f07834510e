/* Power. Each network is flooded once, whatever the number of its plants, to add up its supply and demand.
 * One that is short is flooded again from all of its plants at once until the supply is spent, which leaves
 * its far ends dark. */
#include "gb/lib/banked.h"

#include "systems.h"

uint16_t power_margin;
bool power_short;

/* Sixteenths of the capacity, in the quarters from January. Steam plants run best in the cold. */
static const uint8_t seasons[][4] = {
    {16, 16, 15, 16}, /* coal */
    {20, 16, 11, 17}, /* wind */
    {16, 16, 15, 16}, /* oil */
    {10, 18, 22, 14}, /* solar */
    {16, 16, 15, 16}, /* fission */
    {16, 16, 16, 16}, /* fusion */
};
enum { PLANT_KINDS = KIND_COUNT - KIND_COAL };
_Static_assert(sizeof seasons / sizeof *seasons == PLANT_KINDS, "each plant has its seasons");

static uint16_t outputs[PLANT_KINDS];

static void find_outputs(void)
{
    uint8_t season = (uint8_t)(city.month % 12) / 3;
    for (uint8_t i = 0; i < PLANT_KINDS; i++) {
        uint16_t capacity = city_tariff.capacity[KIND_COAL + i];
        uint8_t share = seasons[i][season];
        outputs[i] = (uint16_t)((capacity >> 4) * share + (((capacity & 15) * share) >> 4));
        CITY_BREATHE();
    }
}

static void lay_grid(void)
{
    LAYER_USE(LAYER_GRID);
    kernel_clear(GRID_DARK);
    for (uint8_t y = 0; y < CITY_SIDE; y++) {
        if (city_rows.holds[y]) {
            city_translation.table = kind_draw;
            city_translation.layer = LAYER_GRID;
            city_translation.cell = CELL_AT(city_rows.left[y], y);
            city_translation.count = (uint8_t)(city_rows.right[y] - city_rows.left[y] + 1);
            kernel_translate();
            CITY_BREATHE();
        }
    }
    for (lots_begin(KIND_COAL, KIND_FUSION); kernel_next_lot();) {
        LAYER_USE(LAYER_GRID);
        LAYER[city_lot.cell] = GRID_PLANT;
    }
}

static void switch_on(Cell plant)
{
    LAYER_USE(LAYER_GRID);
    LAYER[plant] = GRID_PLANT | city_spread.to;
    kernel_push(plant);
}

/* The network's plants are listed in LAYER_ROUTE, up to `list_end`. */
static void ration(uint16_t supply, uint16_t list_end)
{
    city_spread.from = GRID_LIT;
    city_spread.to = GRID_RATIONED;
    city_spread.budget = supply;
    for (uint16_t at = 0; at != list_end; at += 2) {
        LAYER_USE(LAYER_ROUTE);
        switch_on((Cell)(LAYER[at] | LAYER[at + 1] << 8));
    }
    while (kernel_spread() != NO_CELL) {
    }
}

static void feed_network(Cell plant)
{
    uint16_t supply = 0, list_end = 0;
    city_spread.from = GRID_UNREACHED;
    city_spread.to = GRID_LIT;
    city_spread.budget = UINT16_MAX;
    switch_on(plant);
    while ((plant = kernel_spread()) != NO_CELL) {
        LAYER_USE(LAYER_MAP);
        uint8_t type = LAYER[plant] - KIND_COAL;
        /* The player may have just pulled it down. */
        if (type < PLANT_KINDS) {
            supply = add_capped(supply, outputs[type]);
        }
        LAYER_USE(LAYER_ROUTE);
        LAYER[list_end++] = (uint8_t)plant;
        LAYER[list_end++] = (uint8_t)(plant >> 8);
    }
    uint16_t demand = UINT16_MAX - city_spread.budget;
    city_totals.power_supply = add_capped(city_totals.power_supply, supply);
    city_totals.power_demand += demand;
    if (demand > supply) {
        power_short = true;
        power_margin = 0;
        ration(supply, list_end);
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
    for (lots_begin(KIND_COAL, KIND_FUSION); kernel_next_lot();) {
        LAYER_USE(LAYER_GRID);
        if (LAYER[city_lot.cell] == GRID_PLANT) {
            feed_network(city_lot.cell);
        }
    }
    city_stale |= STALE_SERVICES | STALE_TRAFFIC;
}
