#include "figures.h"
#include "gb/city/view.h"
#include "gb/lib/text_codes.h"
#include "play.h"

#include <string.h>

enum { LAYER_ADDRESS = 0xD000, BACKGROUND_ADDRESS = 0x9800, REDRAW_FRAMES = 8, RING_SIZE = 256 };

static void read_layer(Playtest *test, uint8_t layer, uint8_t *cells)
{
    emulator_read(playtest_emulator(test), BUS_ADDRESS(layer, LAYER_ADDRESS), cells, CITY_CELLS);
}

static uint8_t read_cell(Playtest *test, uint8_t layer, const PlayValue *cell)
{
    return emulator_peek(playtest_emulator(test),
                         BUS_ADDRESS(layer, LAYER_ADDRESS + CELL_AT(cell->number, cell->y)));
}

/* The command's name ends in the figure's. All that is measured is the ROM's own. */
static bool expect_figure(Playtest *test, const PlayStep *step)
{
    PlayValue name = {.text = strchr(step->command->name, ' ') + 1};
    int32_t figures[FIGURE_COUNT];
    if (playtest_global(test, "clock_paused", 1) && !keys_settle(test)) {
        return false;
    }
    shadow_open(test, NULL);
    city = play_read_city(test);
    playtest_read(test, "city_totals", &city_totals, sizeof city_totals);
    for (uint8_t layer = LAYER_MAP; layer < LAYER_END; layer++) {
        read_layer(test, layer, city_layers[layer]);
    }
    city_stale = 0;
    figures_measure(figures);
    shadow_close(NULL);
    return playtest_compare(test, name.text, figures[play_word(NULL, figure_words, NULL, &name)],
                            step->values);
}

static bool expect_power(Playtest *test, const PlayStep *step)
{
    const PlayValue *cell = step->values;
    bool wanted = str_equal(step->command->name, "expect powered");
    return keys_settle(test) && (GRID_IS_LIT(read_cell(test, LAYER_GRID, cell)) == wanted ||
                                 playtest_fail(test, "expected %d,%d to be %s, but it is not", cell->number,
                                               cell->y, wanted ? "powered" : "dark"));
}

static bool expect_word(Playtest *test, const char *wanted, const char *found)
{
    return str_equal(wanted, found) || playtest_fail(test, "expected %s, but found %s", wanted, found);
}

static bool expect_cell(Playtest *test, const PlayStep *step)
{
    Kind kind = CELL_KIND(read_cell(test, LAYER_MAP, step->values));
    return expect_word(test, step->values[1].text, kind < KIND_COUNT ? kind_words[kind] : "no city");
}

static void check_cell(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    play_check_cells(cx, cartridge, step);
    play_word(cx, kind_words, "kind of cell called", &step->values[1]);
}

static bool expect_rank(Playtest *test, const PlayStep *step)
{
    return expect_word(test, step->values[0].text, rank_words[play_read_city(test).rank % RANK_COUNT]);
}

static void check_rank(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    play_word(cx, rank_words, "rank", step->values);
}

static bool expect_bankrupt(Playtest *test, const PlayStep *step)
{
    (void)step;
    return play_is_bankrupt(test) ||
           playtest_fail(test, "expected bankruptcy, but the city has $%d", play_read_city(test).funds);
}

static bool expect_text(Playtest *test, const PlayStep *step)
{
    char ring[RING_SIZE], text[RING_SIZE + 1] = {0};
    playtest_read(test, "text_ring", ring, sizeof ring);
    uint32_t end = playtest_global(test, "text_end", 1);
    for (uint32_t i = 0; i < RING_SIZE; i++) {
        uint8_t code = (uint8_t)ring[(end + i) % RING_SIZE];
        text[i] = (char)(code >= TEXT_FIRST_GLYPH && code <= '~' ? code : code == TEXT_END ? '|' : ' ');
    }
    return strstr(text, step->values[0].text) ||
           playtest_fail(test, "expected the text \"%s\", but the last was \"%s\"", step->values[0].text,
                         text + RING_SIZE / 2);
}

static bool layers_match(Playtest *test)
{
    static const char *const names[] = {NULL,    "the map", "the flags",
                                        "power", "traffic", "services and smog"};
    for (uint8_t layer = LAYER_MAP; layer <= LAYER_BLOCKS; layer++) {
        uint8_t cells[CITY_CELLS];
        read_layer(test, layer, cells);
        for (Cell cell = 0; cell < CITY_CELLS; cell++) {
            uint8_t wanted = figures_meaning(layer, cell, city_layers[layer][cell]),
                    found = figures_meaning(layer, cell, cells[cell]);
            if (wanted != found) {
                return playtest_fail(test, "expected %d in %s at %d,%d, as on the host, but found %d", wanted,
                                     names[layer], CELL_X(cell), CELL_Y(cell), found);
            }
        }
    }
    return true;
}

/* The background is redrawn piecemeal, as it scrolls and as the map changes. */
static bool view_matches(Playtest *test)
{
    Emulator *emulator = playtest_emulator(test);
    CityLayout layout;
    playtest_read(test, "city_layout", &layout, sizeof layout);
    uint32_t left = playtest_global(test, "view_left", 1), top = playtest_global(test, "view_top", 1);
    for (uint32_t y = top; y < top + VIEW_ROWS; y++) {
        for (uint32_t x = left; x < left + VIEW_COLUMNS; x++) {
            LookLayout wanted;
            looks_find(CELL_AT(x, y), 1, 1);
            emulator_read(
                emulator,
                BUS_ADDRESS(layout.looks.bank, layout.looks.address + looks[0] * (uint32_t)sizeof wanted),
                &wanted, sizeof wanted);
            uint32_t address = BACKGROUND_ADDRESS + y % 32 * 32 + x % 32;
            if (emulator_peek(emulator, BUS_ADDRESS(0, address)) != wanted.tile ||
                emulator_peek(emulator, BUS_ADDRESS(1, address)) != wanted.attributes) {
                return playtest_fail(test, "expected the screen to show the map, but %u,%u is out of date", x,
                                     y);
            }
        }
    }
    return true;
}

/* Surveys a city from scratch on the host, and holds the ROM's to that. */
static bool matches(Playtest *test, const Shadow *shadow)
{
    playtest_hold(test, 0, REDRAW_FRAMES);
    City found = play_read_city(test);
    CityTotals totals;
    playtest_read(test, "city_totals", &totals, sizeof totals);
    shadow_open(test, shadow);
    city_survey();
    bool same =
        layers_match(test) && (keys_screen(test) != SCREEN_PLAY || view_matches(test)) &&
        (!memcmp(&found, &city, offsetof(City, name)) ||
         playtest_fail(test,
                       "expected the host's accounts ($%d in month %d), but found others ($%d in month %d)",
                       city.funds, city.month, found.funds, found.month)) &&
        (!memcmp(&totals, &city_totals, offsetof(CityTotals, power_supply)) ||
         playtest_fail(test, "expected the host's counts and demand, but found others"));
    shadow_close(NULL);
    return same;
}

static bool expect_model(Playtest *test, const PlayStep *step)
{
    (void)step;
    return keys_settle(test) && matches(test, &play_state(test)->shadow);
}

static bool expect_survey(Playtest *test, const PlayStep *step)
{
    (void)step;
    if (!keys_settle(test)) {
        return false;
    }
    Shadow own = {.city = play_read_city(test)};
    read_layer(test, LAYER_MAP, own.map);
    return matches(test, &own);
}

#define FIGURE(word, help)                                     \
    {                                                          \
        "expect " word, "OP NUMBER", help, expect_figure, NULL \
    }
static const PlayCommand rows[] = {
    FIGURE("month", "Months since the start."),
    FIGURE("population", "Residents."),
    FIGURE("shops", "Jobs in shops."),
    FIGURE("industry", "Jobs in industry."),
    FIGURE("funds", "Money."),
    FIGURE("balance", "A quarter's income less its spending."),
    FIGURE("unpowered", "Buildings with no power."),
    FIGURE("unrouted", "Buildings in zones with no route."),
    FIGURE("jams", "Cells of jammed road and rail."),
    FIGURE("smog", "The mean over the homes."),
    FIGURE("fires", "Cells on fire."),
    {"expect powered", "X,Y", "The cell has power.", expect_power, play_check_cells},
    {"expect dark", "X,Y", "The cell has none.", expect_power, play_check_cells},
    {"expect cell", "X,Y KIND", "What is there.", expect_cell, check_cell},
    {"expect rank", "RANK", "village, town, city, metropolis or capital.", expect_rank, check_rank},
    {"expect bankrupt", "", "The game is lost.", expect_bankrupt, NULL},
    {"expect text", "\"TEXT\"", "It is among the last things printed.", expect_text, NULL},
    {"expect model", "", "The ROM's city equals the host's, which has had the same commands.", expect_model,
     NULL},
    {"expect survey", "", "Power, traffic, services and smog equal the host's, worked out afresh.",
     expect_survey, NULL},
    {0},
};
_Static_assert(COUNT_OF(rows) == FIGURE_COUNT + 9, "each figure has a command");

const PlayDriver city_expect_driver = {.commands = rows};
