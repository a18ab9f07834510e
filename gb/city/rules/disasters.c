/* Disasters: fires that spread unless a station is near, meltdowns, and the radiation that they leave. */
#include "gb/lib/banked.h"

#include "systems.h"

/* Chances in 256, each month. */
enum {
    SPARK_CHANCE = 20,
    SPREAD_CHANCE = 72,
    GUARDED_SPREAD_CHANCE = 8,
    FOREST_SPREAD_CHANCE = 36,
    BURN_OUT_CHANCE = 88,
    GUARDED_BURN_OUT_CHANCE = 200,
    DECAY_CHANCE = 3,
    FAULT_CHANCE = 1, /* and then only one fault in two is a meltdown */
};
enum { FALLOUT_CELLS = 24, FALLOUT_SIDE = 16 };

static bool is_guarded(Cell cell)
{
    LAYER_USE(LAYER_BLOCKS);
    return LAYER[CELL_BLOCK(cell) + BLOCK_COVER] & SERVICE_FIRE;
}

static bool burns(Kind kind)
{
    return kind == KIND_FOREST || kind == KIND_LINE ||
           (KIND_IS_ZONE(kind) ? KIND_LEVEL(kind) : KIND_IS_LOT(kind));
}

static void ruin(Cell origin, Kind remains)
{
    LAYER_USE(LAYER_MAP);
    Kind kind = LAYER[origin];
    map_break_up(origin, remains);
    map_changed(origin, kind_width[kind], kind_height[kind]);
}

static void melt_down(Cell plant)
{
    progress_announce(NEWS_MELTDOWN, plant);
    ruin(plant, KIND_RADIATION);
    for (uint8_t left = FALLOUT_CELLS; left; left--) {
        uint8_t roll = city_random();
        uint8_t x = (uint8_t)(CELL_X(plant) + 2 - FALLOUT_SIDE / 2 + roll % FALLOUT_SIDE);
        uint8_t y = (uint8_t)(CELL_Y(plant) + 2 - FALLOUT_SIDE / 2 + roll / FALLOUT_SIDE);
        if (x >= CITY_SIDE || y >= CITY_SIDE) {
            continue;
        }
        Cell cell = CELL_AT(x, y), origin = city_origin(cell);
        Kind kind = LAYER[origin];
        if (kind <= KIND_FOREST || KIND_IS_LOT(kind)) {
            ruin(origin, KIND_FIRE);
            ruin(cell, KIND_RADIATION);
        }
        CITY_BREATHE();
    }
}

bool city_ignite(Cell cell) BANKED
{
    cell = city_origin(cell);
    Kind kind = LAYER[cell];
    if (kind == KIND_FISSION) {
        melt_down(cell);
    } else if (burns(kind)) {
        if (!city_totals.count[KIND_FIRE]) {
            progress_announce(NEWS_FIRE, cell);
        }
        ruin(cell, KIND_FIRE);
    }
    return burns(kind);
}

static void burn(Cell cell)
{
    for (uint8_t towards = TOWARDS_UP; towards <= TOWARDS_DOWN; towards++) {
        Cell next = cell_beside(cell, towards);
        if (next == NO_CELL) {
            continue;
        }
        LAYER_USE(LAYER_MAP);
        uint8_t chance = LAYER[next] == KIND_FOREST ? FOREST_SPREAD_CHANCE : SPREAD_CHANCE;
        if (city_random() < (is_guarded(next) ? GUARDED_SPREAD_CHANCE : chance)) {
            city_ignite(next);
        }
    }
    if (city_random() < (is_guarded(cell) ? GUARDED_BURN_OUT_CHANCE : BURN_OUT_CHANCE)) {
        ruin(cell, KIND_RUBBLE);
    }
}

static void run_hazards(void)
{
    /* What catches fire this month does not spread until the next. */
    for (lots_begin(KIND_FIRE, KIND_FIRE); kernel_next_lot();) {
        LAYER_USE(LAYER_FLAGS);
        LAYER[city_lot.cell] = FIRE_ABLAZE;
    }
    for (lots_begin(KIND_FIRE, KIND_RADIATION); kernel_next_lot();) {
        LAYER_USE(LAYER_FLAGS);
        if (LAYER[city_lot.cell] == FIRE_ABLAZE) {
            burn(city_lot.cell);
        } else if (city_lot.kind == KIND_RADIATION && city_random() < DECAY_CHANCE) {
            ruin(city_lot.cell, KIND_RUBBLE);
        }
    }
}

void disasters_month(void) BANKED
{
    if (city_totals.count[KIND_FIRE] || city_totals.count[KIND_RADIATION]) {
        run_hazards();
    }
    if (!city.disasters) {
        return;
    }
    if (city_random() < SPARK_CHANCE) {
        uint8_t x = city_random() % CITY_SIDE;
        Cell cell = CELL_AT(x, city_random() % CITY_SIDE);
        LAYER_USE(LAYER_MAP);
        Kind kind = CELL_KIND(LAYER[cell]);
        if (KIND_IS_LOT(kind) && kind != KIND_FISSION && !is_guarded(cell)) {
            city_ignite(cell);
        }
    }
    if (city_totals.count[KIND_FISSION]) {
        for (lots_begin(KIND_FISSION, KIND_FISSION); kernel_next_lot();) {
            if (city_random() < FAULT_CHANCE && city_random() & 1) {
                melt_down(city_lot.cell);
            }
        }
    }
}
