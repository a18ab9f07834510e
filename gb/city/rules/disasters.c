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

#define BURNS(name, ...)                                                                                  \
    (KIND_##name == KIND_FOREST || KIND_##name == KIND_LINE || KIND_##name >= (int)KIND_FIRST_BUILDING || \
     (KIND_##name >= KIND_HOMES && KIND_##name % 4)),
static const bool burns[KIND_COUNT] = {EACH_KIND(BURNS)};

static void ruin(Cell origin, Kind remains)
{
    LAYER_USE(LAYER_MAP);
    Kind kind = LAYER[origin];
    if (kind < KIND_LINE) {
        /* No network has changed. */
        map_put(origin, remains);
        CITY_REDRAW(origin, 1, 1);
    } else {
        map_break_up(origin, remains);
        map_changed(origin, kind_width[kind], kind_height[kind]);
    }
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
    } else if (burns[kind]) {
        if (!city_totals.count[KIND_FIRE]) {
            progress_announce(NEWS_FIRE, cell);
        }
        ruin(cell, KIND_FIRE);
    }
    return burns[kind];
}

/* LAYER_MAP shows before and after. */
static void spread_to(Cell cell)
{
    uint8_t chance = LAYER[cell] == KIND_FOREST ? FOREST_SPREAD_CHANCE : SPREAD_CHANCE;
    if (is_guarded(cell)) {
        chance = GUARDED_SPREAD_CHANCE;
    }
    if (city_random() < chance) {
        city_ignite(cell);
        CITY_BREATHE();
    }
    LAYER_USE(LAYER_MAP);
}

static void burn(void)
{
    Cell cell = city_lot.cell;
    LAYER_USE(LAYER_MAP);
    const uint8_t *at = &LAYER[cell];
    if (cell >= CITY_SIDE && burns[CELL_KIND(at[-CITY_SIDE])]) {
        spread_to(cell - CITY_SIDE);
    }
    if (CELL_X(cell) && burns[CELL_KIND(at[-1])]) {
        spread_to(cell - 1);
    }
    if (CELL_X(cell) != CITY_SIDE - 1 && burns[CELL_KIND(at[1])]) {
        spread_to(cell + 1);
    }
    if (cell < CITY_CELLS - CITY_SIDE && burns[CELL_KIND(at[CITY_SIDE])]) {
        spread_to(cell + CITY_SIDE);
    }
    if (city_random() < (is_guarded(cell) ? GUARDED_BURN_OUT_CHANCE : BURN_OUT_CHANCE)) {
        ruin(cell, KIND_RUBBLE);
    }
}

static void run_hazards(void)
{
    /* What catches fire this month does not spread until the next. */
    for (lots_begin(KIND_FIRE, KIND_FIRE, ROW_HAZARDS); kernel_next_lot();) {
        LAYER_USE(LAYER_FLAGS);
        LAYER[city_lot.cell] = FIRE_ABLAZE;
    }
    for (lots_begin(KIND_FIRE, KIND_RADIATION, ROW_HAZARDS); kernel_next_lot();) {
        LAYER_USE(LAYER_FLAGS);
        if (LAYER[city_lot.cell] == FIRE_ABLAZE) {
            burn();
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
        for (lots_begin(KIND_FISSION, KIND_FISSION, ROW_PLANTS); kernel_next_lot();) {
            if (city_random() < FAULT_CHANCE && city_random() & 1) {
                melt_down(city_lot.cell);
            }
        }
    }
}
