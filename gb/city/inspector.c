/* The inspector: what stands on a cell, how it is doing, and why. */
#include "gb/lib/banked.h"

#include "clock.h"
#include "ui.h"

enum { PANEL_ROWS = 8, GROWTH_X = 10 };

static void add_griefs(uint16_t griefs)
{
    static const char *const troubles[] = {"No power. ", NULL,           "Too far to go. ", "Traffic jams. ",
                                           "Smog. ",     "High taxes. ", "No demand. "};
    static const char *const services[SERVICE_COUNT] = {"police",      "firefighters", "hospital", "school",
                                                        "high school", "park",         "library"};
    uint8_t bits = (uint8_t)(griefs >> 8);
    for (uint8_t i = 0; bits; i++, bits >>= 1) {
        if ((bits & 1) && troubles[i]) {
            text_add_string(troubles[i]);
        }
    }
    const char *before = "Wants ";
    bits = (uint8_t)griefs;
    for (uint8_t i = 0; bits; i++, bits >>= 1) {
        if (bits & 1) {
            text_add_string(before);
            text_add_string(services[i]);
            before = ", ";
        }
    }
    if ((uint8_t)griefs) {
        text_add_code('.');
    }
}

static void print_summary(void)
{
    window_print(1, 1, UI_COLUMNS - 2, TEXT_DIM | TEXT_LOW);
    text_clear();
}

static bool is_beside_a_way(Cell cell)
{
    LAYER_USE(LAYER_MAP);
    for (uint8_t towards = TOWARDS_UP; towards <= TOWARDS_DOWN; towards++) {
        Cell next = cell_beside(cell, towards);
        if (next != NO_CELL && KIND_IS_WAY(LAYER[next])) {
            return true;
        }
    }
    return false;
}

static void print_growth(uint8_t level)
{
    static const uint8_t needed[] = {MOOD_LEVEL_1, MOOD_LEVEL_2, MOOD_LEVEL_3};
    if (level < COUNT_OF(needed)) {
        text_add_string("Grows at ");
        text_add_number(needed[level]);
        text_add_code('%');
        window_print(GROWTH_X, 0, UI_COLUMNS - 1 - GROWTH_X, TEXT_DIM | WINDOW_TIGHT | WINDOW_RIGHT);
        text_clear();
    }
}

static void describe_zone(Kind kind, Cell origin, const Opinion *opinion)
{
    if (!KIND_LEVEL(kind) && !is_beside_a_way(origin)) {
        text_add_string("Empty, with no road beside it");
        print_summary();
        text_add_string("A neighbour may grow over it.");
        text_add_string(opinion->griefs & GRIEF_POWER ? " No power." : "");
        return;
    }
    print_growth(KIND_LEVEL(kind));
    if (KIND_LEVEL(kind)) {
        text_add_number(city_tariff.capacity[kind]);
        text_add_string(kind < KIND_SHOPS ? " people, " : " jobs, ");
    } else {
        text_add_string("Empty, ");
    }
    text_add_number(opinion->mood);
    text_add_string("% happy");
    print_summary();
    if (opinion->griefs & GRIEF_ROUTE) {
        text_add_string(kind < KIND_SHOPS ? "No road to work. " : "No road from homes. ");
    } else if (!opinion->griefs) {
        text_add_string("No complaints at all.");
    }
    add_griefs(opinion->griefs);
}

static void describe_building(Kind kind, const Opinion *opinion)
{
    words_money(city_tariff.upkeep[kind]);
    text_add_string(" a year");
    print_summary();
    if (opinion->griefs) {
        text_add_string("No power, so it is closed.");
    } else if (KIND_IS_PLANT(kind)) {
        text_add_string("All plants make ");
        text_add_number(city_totals.power_supply);
        text_add_string(" MW this season. The city asks for ");
        text_add_number(city_totals.power_demand);
        text_add_code('.');
    } else if (kind_reach[kind]) {
        text_add_string("Serves all within ");
        text_add_number(kind_reach[kind]);
        text_add_string(" cells.");
    } else {
        text_add_string("Open for business.");
    }
}

static void describe_ground(Kind kind, Cell cell)
{
    LAYER_USE(LAYER_BLOCKS);
    uint8_t smog = LAYER[CELL_BLOCK(cell) + BLOCK_SMOG];
    text_add_string(smog <= SMOG_CLEAN ? "Clean air" : smog < SMOG_FOUL ? "Hazy air" : "Smog");
    print_summary();
    if (KIND_IS_WAY(kind)) {
        LAYER_USE(LAYER_LOAD);
        uint8_t load = LAYER[cell];
        text_add_string(load >= LOAD_JAM ? "Jammed: " : "Traffic: ");
        text_add_number((uint16_t)(load * 100U / LOAD_JAM));
        text_add_string("% full. ");
    }
    if (kind_draw[kind] != INSULATOR) {
        LAYER_USE(LAYER_GRID);
        text_add_string(GRID_IS_LIT(LAYER[cell]) ? "The line is live." : "The line is dead.");
    } else if (kind == KIND_FIRE) {
        text_add_string("Build a fire station, or bulldoze a gap round it.");
    } else if (kind == KIND_RADIATION) {
        text_add_string("It will take years to fade.");
    }
}

/* Returns the top left of what is there. */
static Cell open_panel(Cell cell)
{
    Cell origin = city_origin(cell);
    text_clear();
    words_kind(LAYER[origin]);
    ui_open(PANEL_ROWS);
    text_clear();
    return origin;
}

void inspector_run(Cell cell) BANKED
{
    if (!clock_is_settled()) {
        open_panel(cell);
        ui_text("One moment...");
        print_summary();
    }
    while (!clock_is_settled()) {
        if (ui_keys(SCREEN_BUSY)) {
            return;
        }
    }
    Cell origin = open_panel(cell);
    LAYER_USE(LAYER_MAP);
    Kind kind = LAYER[origin];
    Opinion opinion;
    city_ask(origin, &opinion);
    if (KIND_IS_ZONE(kind)) {
        describe_zone(kind, origin, &opinion);
    } else if (KIND_IS_LOT(kind)) {
        describe_building(kind, &opinion);
    } else {
        describe_ground(kind, cell);
    }
    window_print_lines(1, 3, UI_COLUMNS - 2, 3, 0);
    while (!ui_keys(SCREEN_INSPECTOR)) {
    }
}
