#include "figures.h"

#include <string.h>

const char *const figure_words[] = {"month",     "population", "shops", "industry", "funds", "balance",
                                    "unpowered", "unrouted",   "jams",  "smog",     "fires", NULL};
_Static_assert(COUNT_OF(figure_words) == FIGURE_COUNT + 1, "each figure has a word");

void figures_measure(int32_t figures[FIGURE_COUNT])
{
    city_survey();
    Budget budget;
    city_budget(&budget);
    memset(figures, 0, FIGURE_COUNT * sizeof *figures);
    figures[FIGURE_MONTH] = city.month;
    figures[FIGURE_POPULATION] = CITY_POPULATION;
    figures[FIGURE_SHOPS] = city_totals.people[ZONE_SHOPS];
    figures[FIGURE_INDUSTRY] = city_totals.people[ZONE_INDUSTRY];
    figures[FIGURE_FUNDS] = city.funds;
    figures[FIGURE_BALANCE] = budget.balance;
    figures[FIGURE_FIRES] = city_totals.count[KIND_FIRE];
    int32_t homes = 0;
    for (Cell cell = 0; cell < CITY_CELLS; cell++) {
        uint8_t value = city_layers[LAYER_MAP][cell], flags = city_layers[LAYER_FLAGS][cell];
        figures[FIGURE_JAMS] += city_layers[LAYER_LOAD][cell] >= LOAD_JAM;
        if (value < KIND_COUNT && kind_trips[value]) {
            figures[FIGURE_UNPOWERED] += !(flags & LOT_LIT);
            figures[FIGURE_UNROUTED] += KIND_IS_ZONE(value) && !(flags & LOT_ROUTED);
        }
        if (KIND_BETWEEN(CELL_KIND(value), KIND_HOUSE, KIND_APARTMENTS)) {
            figures[FIGURE_SMOG] += city_layers[LAYER_BLOCKS][CELL_BLOCK(cell) + BLOCK_SMOG];
            homes++;
        }
    }
    figures[FIGURE_SMOG] /= MAX(homes, 1);
}

uint8_t figures_meaning(uint8_t layer, Cell cell, uint8_t value)
{
    switch (layer) {
    case LAYER_FLAGS:
        return city_layers[LAYER_MAP][cell] == KIND_FIRE ? 0 : value;
    case LAYER_GRID:
        return GRID_IS_LIT(value);
    default:
        return value;
    }
}
