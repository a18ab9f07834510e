/* The city model on the host: each cause has its effect, and shortcuts change nothing. */
#include "engines/city/figures.h"
#include "engines/city/game.h"
#include "engines/city/scenario_map.h"
#include "gb/city/rules/screens.h"
#include "tests/support/support.h"

#include <string.h>

static char text[CITY_SIDE * (CITY_SIDE + 1) + 1];

static void clear_map(void)
{
    memset(text, '.', sizeof text - 1);
    for (int y = 0; y < CITY_SIDE; y++) {
        text[y * (CITY_SIDE + 1) + CITY_SIDE] = '\n';
    }
}

/* A space ends each row. */
static void paint(int left, int y, const char *rows)
{
    for (int x = left; *rows; rows++) {
        if (*rows == ' ') {
            x = left;
            y++;
        } else {
            text[y * (CITY_SIDE + 1) + x++] = *rows;
        }
    }
}

static void fill(int left, int top, int width, int height, char letter)
{
    for (int y = top; y < top + height; y++) {
        memset(&text[y * (CITY_SIDE + 1) + left], letter, (size_t)width);
    }
}

static void start(Context *cx, uint16_t seed)
{
    const uint8_t *map = scenario_map_parse(cx, source_from_bytes(cx, "map.txt", text, strlen(text)));
    assert_string_equal(support_diagnostics(cx), "");
    city_game_start(&(CityGame){.tariff = city_default_tariff()},
                    &(Scenario){.map = map, .funds = 100000, .year = 1950}, seed);
}

static int32_t figure(Figure which)
{
    int32_t figures[FIGURE_COUNT];
    figures_measure(figures);
    return figures[which];
}

static void run(int months)
{
    while (months--) {
        city_month();
    }
}

static bool is_lit(int x, int y)
{
    city_survey();
    return GRID_IS_LIT(city_layers[LAYER_GRID][CELL_AT(x, y)]);
}

static Opinion ask(int x, int y)
{
    Opinion opinion;
    city_survey();
    city_ask(city_origin(CELL_AT(x, y)), &opinion);
    return opinion;
}

/* Homes and services in the west, and work in the east, joined by one road at 20,13 and one line at 20,11. */
static void paint_town(void)
{
    clear_map();
    paint(0, 9, "EE EE EEEE EEEE");
    fill(4, 10, 12, 3, 'R');
    fill(16, 11, 10, 1, '-');
    paint(26, 10, "CCCCCCIIIIII CCCCCCIIIIII CCCCCCIIIIII");
    paint(4, 13, "+#########################+######### PPPFFFHHHsss PPPFFFHHHsss PPPFFFHHHkkk");
    paint(30, 14, "PPPFFF PPPFFF PPPFFF");
}

static void a_cut_line_darkens_what_lies_beyond(void **state)
{
    paint_town();
    start(*state, 1);
    assert_true(is_lit(27, 11));
    assert_int_equal(city_demolish(CELL_AT(20, 11)), EDIT_DONE);
    assert_true(is_lit(19, 11));
    assert_false(is_lit(21, 11));
    assert_true(ask(27, 11).griefs & GRIEF_POWER);
    assert_int_equal(city_build(KIND_LINE, CELL_AT(20, 11)), EDIT_DONE);
    assert_true(is_lit(27, 11));
}

static void a_shortage_blacks_out_the_far_end(void **state)
{
    clear_map();
    paint(0, 0, "EE EE");
    fill(2, 0, 60, 3, 'I');
    start(*state, 1);
    int winter = 0, summer = 0;
    while (is_lit(2 + winter, 0)) {
        winter++;
    }
    assert_in_range(winter, 15, 25);
    for (int x = 3 + winter; x < 62; x++) {
        assert_false(is_lit(x, 1));
    }
    city.month = 6;
    city_open();
    while (is_lit(2 + summer, 0)) {
        summer++;
    }
    assert_true(summer < winter - 5);
}

static void a_removed_road_empties_its_homes(void **state)
{
    paint_town();
    start(*state, 1);
    run(24);
    assert_true(CITY_POPULATION >= 400);
    city_demolish(CELL_AT(20, 13));
    assert_true(ask(5, 11).griefs & GRIEF_ROUTE);
    run(36);
    assert_int_equal(CITY_POPULATION, 0);
}

static void paint_commute(char way)
{
    clear_map();
    fill(0, 0, 2, 20, 'E');
    for (int y = 4; y < 16; y += 4) {
        fill(2, y, 9, 3, 'R');
        fill(2, y + 3, 9, 1, '#');
    }
    fill(11, 0, 1, 20, '#');
    fill(12, 9, 8, 1, way);
    fill(20, 0, 1, 20, '#');
    fill(21, 6, 3, 6, 'I');
}

static void a_second_road_eases_a_jam(void **state)
{
    paint_commute('#');
    start(*state, 1);
    int32_t jams = figure(FIGURE_JAMS);
    assert_true(jams >= 8);
    assert_true(ask(3, 13).griefs & GRIEF_JAM);
    for (int x = 12; x < 20; x++) {
        city_build(KIND_ROAD, CELL_AT(x, 15));
    }
    assert_true(figure(FIGURE_JAMS) < jams / 2);
    assert_true(city_layers[LAYER_LOAD][CELL_AT(15, 15)] > 0);
}

static void rail_carries_more_than_road(void **state)
{
    paint_commute('=');
    start(*state, 1);
    city_survey();
    assert_in_range(city_layers[LAYER_LOAD][CELL_AT(15, 9)], 1, LOAD_JAM - 1);
}

/* A road that winds down from a store at its top left, with houses along that many of its rows. */
static void paint_winding_road(int rows)
{
    clear_map();
    for (int row = 0; row < rows; row++) {
        fill(1, 3 * row, 62, 1, '#');
        fill(row % 2 ? 1 : 62, 3 * row, 1, 3, '#');
        fill(2, 3 * row + 1, 60, 1, 'R');
    }
    paint(0, 0, "C");
}

static void long_trips_add_up_along_their_way(void **state)
{
    paint_winding_road(2);
    start(*state, 1);
    city_survey();
    const uint8_t *loads = city_layers[LAYER_LOAD];
    /* The store's own trip ends at the first house. */
    assert_int_equal(loads[CELL_AT(1, 0)], 120 + 1);
    for (int x = 3; x < 62; x++) {
        assert_int_equal(loads[CELL_AT(x, 0)], 120 - (x - 2));
        assert_int_equal(loads[CELL_AT(x, 3)], x - 1);
    }
}

static void a_far_home_feels_the_jam_and_a_farther_has_no_route(void **state)
{
    paint_winding_road(2);
    fill(2, 1, 60, 2, 'R');
    start(*state, 1);
    city_survey();
    const uint8_t *flags = city_layers[LAYER_FLAGS];
    assert_true(city_layers[LAYER_LOAD][CELL_AT(50, 3)] < LOAD_CROWDED);
    assert_int_equal(flags[CELL_AT(50, 4)], LOT_SURVEYED | LOT_ROUTED | LOT_FAR | LOT_JAMMED);
    paint_winding_road(5);
    start(*state, 1);
    city_survey();
    assert_true(flags[CELL_AT(10, 7)] & LOT_ROUTED);
    assert_int_equal(flags[CELL_AT(50, 13)], LOT_SURVEYED);
}

static void industry_drives_off_its_neighbours(void **state)
{
    int people[2] = {0};
    for (uint16_t round = 0; round < 8; round++) {
        int near = round % 2;
        paint_town();
        paint(2, 5, "EE EE EE EE");
        fill(4, 7, 12, 3, near ? 'I' : 'C');
        fill(4, 6, 35, 1, '#');
        fill(39, 6, 1, 7, '#');
        start(*state, 1 + round / 2);
        assert_int_equal(!!(ask(8, 11).griefs & GRIEF_SMOG), near);
        run(24);
        people[near] += CITY_POPULATION;
    }
    assert_true(people[1] < people[0] * 4 / 5);
}

static void high_tax_shrinks_a_city(void **state)
{
    paint_town();
    start(*state, 1);
    run(24);
    uint16_t before = CITY_POPULATION;
    city.tax = 16;
    assert_true(ask(5, 11).griefs & GRIEF_TAX);
    run(24);
    assert_true(CITY_POPULATION < before / 2);
}

static void services_need_power(void **state)
{
    paint_town();
    start(*state, 1);
    assert_false(ask(5, 11).griefs & SERVICE_POLICE);
    city_demolish(CELL_AT(4, 13));
    city_build(KIND_ROAD, CELL_AT(4, 13));
    assert_true(ask(5, 11).griefs & SERVICE_POLICE);
}

static void a_fire_station_limits_a_fire(void **state)
{
    int burnt[2] = {0};
    for (uint16_t seed = 1; seed <= 8; seed++) {
        for (int guarded = 0; guarded < 2; guarded++) {
            clear_map();
            fill(10, 10, 12, 12, 'L');
            paint(14, 7, guarded ? "EEFFF EEFFF ..FFF" : "EEPPP EEPPP ..PPP");
            paint(14, 9, "-");
            start(*state, seed);
            assert_true(city_ignite(CELL_AT(15, 14)));
            run(60);
            assert_int_equal(figure(FIGURE_FIRES), 0);
            burnt[guarded] += city_totals.count[KIND_RUBBLE];
        }
    }
    assert_true(burnt[1] * 3 < burnt[0]);
}

static void a_burning_reactor_melts_down(void **state)
{
    clear_map();
    fill(20, 20, 4, 4, 'N');
    start(*state, 1);
    city_ignite(CELL_AT(22, 22));
    assert_int_equal(city.news[0], NEWS_MELTDOWN);
    uint16_t fallout = city_totals.count[KIND_RADIATION];
    assert_true(fallout > 25);
    assert_int_equal(city_build(KIND_ROAD, CELL_AT(20, 20)), EDIT_BLOCKED);
    run(240);
    assert_true(city_totals.count[KIND_RADIATION] < fallout / 3);
}

static void disasters_can_be_switched_off(void **state)
{
    for (uint8_t on = 0; on < 2; on++) {
        clear_map();
        fill(0, 0, 63, 63, 'k');
        start(*state, 1);
        city.funds = CITY_MOST_FUNDS;
        city.disasters = on;
        run(60);
        assert_int_equal(city_totals.count[KIND_PARK] < 21 * 21, on);
    }
}

static void a_university_invents_new_plants(void **state)
{
    clear_map();
    paint(0, 0, "UUUUUEE UUUUUEE UUUUU UUUUU UUUUU");
    start(*state, 1);
    assert_int_equal(city_build(KIND_RAIL, CELL_AT(9, 9)), EDIT_LOCKED);
    run(RESEARCH_FISSION - 1);
    assert_int_equal(city_build(KIND_FISSION, CELL_AT(9, 9)), EDIT_LOCKED);
    run(1);
    assert_int_equal(city_build(KIND_FISSION, CELL_AT(9, 9)), EDIT_DONE);
    assert_false(city_is_unlocked(KIND_FUSION));
}

static void ways_join_and_cross_water(void **state)
{
    clear_map();
    paint(0, 0, "~~~.=#");
    start(*state, 1);
    city.rank = RANK_CITY;
    const Kind tools[] = {KIND_ROAD, KIND_RAIL, KIND_LINE, KIND_ROAD, KIND_ROAD, KIND_LINE};
    const Kind results[] = {KIND_ROAD_BRIDGE, KIND_RAIL_BRIDGE, KIND_LINE_BRIDGE,
                            KIND_ROAD,        KIND_CROSSING,    KIND_ROAD_LINE};
    for (Cell cell = 0; cell < COUNT_OF(tools); cell++) {
        assert_int_equal(city_build(tools[cell], cell), EDIT_DONE);
        assert_int_equal(city_build(tools[cell], cell), EDIT_NEEDLESS);
        assert_int_equal(city_layers[LAYER_MAP][cell], results[cell]);
    }
    assert_int_equal(city.funds, 100000 - 40 - 70 - 10 - 5 - 5 - 2);
    assert_int_equal(city_build(KIND_PORT, CELL_AT(0, 1)), EDIT_NEEDS_SHORE);
    city_demolish(0);
    assert_int_equal(city_build(KIND_PORT, CELL_AT(0, 1)), EDIT_DONE);
    assert_int_equal(city_layers[LAYER_MAP][0], KIND_DOCK);
    city.funds = 4;
    assert_int_equal(city_build(KIND_ROAD, CELL_AT(9, 9)), EDIT_TOO_DEAR);
}

static void four_bad_budgets_end_the_game(void **state)
{
    clear_map();
    fill(0, 0, 9, 9, 'P');
    start(*state, 1);
    city.funds = 0;
    run(9);
    assert_int_equal(city.bad_budgets, 3);
    assert_true(city_borrow(0));
    assert_false(city_borrow(1));
    run(3);
    assert_int_equal(city.bad_budgets, 0);
    run(120);
    assert_true(CITY_IS_BANKRUPT);
    assert_true(city.month < 60);
}

static void money_and_people_stop_at_their_limits(void **state)
{
    paint_town();
    start(*state, 1);
    city_tariff.capacity[KIND_APARTMENTS] = 30000;
    city_open();
    assert_int_equal(CITY_POPULATION, CITY_MOST_PEOPLE);
    city.funds = CITY_MOST_FUNDS - 1;
    city.month = CITY_LAST_MONTH - 1;
    run(2);
    assert_int_equal(city.funds, CITY_MOST_FUNDS);
    assert_true(city.month <= CITY_LAST_MONTH);
    city.funds = -CITY_MOST_FUNDS;
    city_demolish(CELL_AT(20, 11));
    assert_int_equal(city.funds, -CITY_MOST_FUNDS);
}

typedef struct {
    City city;
    uint8_t layers[LAYER_BLOCKS + 1][CITY_CELLS];
    uint16_t totals[offsetof(CityTotals, power_supply) / 2];
} Outcome;

static void note_outcome(Outcome *outcome)
{
    city_survey();
    outcome->city = city;
    memcpy(outcome->totals, &city_totals, sizeof outcome->totals);
    for (uint8_t layer = 0; layer <= LAYER_BLOCKS; layer++) {
        for (Cell cell = 0; cell < CITY_CELLS; cell++) {
            outcome->layers[layer][cell] = figures_meaning(layer, cell, city_layers[layer][cell]);
        }
    }
}

/* Everything but the map and `city` is lost, as in a save. */
static void reload(void)
{
    memset(city_layers[LAYER_FLAGS], 0xA5, (LAYER_END - LAYER_FLAGS) * CITY_CELLS);
    city_open();
}

static void edit_at_random(uint64_t *seed)
{
    Cell cell = CELL_AT(support_random(seed, 44), support_random(seed, 22));
    /* The first two pages, of ways and zones, come up most. */
    ToolMenu menu;
    tool_menu_lay(&menu);
    const ToolPage *page = &menu.pages[support_random(seed, support_random(seed, 4) ? 2 : menu.count)];
    Kind tool = page->tools[support_random(seed, page->count)];
    if (support_random(seed, 200) == 0) {
        city_ignite(cell);
    }
    for (uint32_t left = 1 + support_random(seed, 6), step = support_random(seed, 2) ? 1 : CITY_SIDE; left;
         left--) {
        tool == TOOL_BULLDOZER ? city_demolish(cell) : city_build(tool, cell);
        cell = (Cell)(cell + step);
    }
}

/* One run keeps all that it knows; the other works everything out afresh before each step. */
static void shortcuts_equal_a_full_survey_and_a_reloaded_city_goes_on_the_same(void **state)
{
    enum { STEPS = 100 };
    Outcome *kept = NEW_ARRAY(*state, Outcome, STEPS + 1);
    for (uint16_t round = 1; round <= 4; round++) {
        for (int afresh = 0; afresh < 2; afresh++) {
            uint64_t seed = round;
            paint_town();
            fill(42, 0, 3, 30, '~');
            start(*state, round);
            city.rank = RANK_CAPITAL;
            city.research = RESEARCH_FUSION;
            city.disasters = true;
            for (int step = 0; step < STEPS; step++) {
                for (uint32_t edits = step % 20 < 8 ? support_random(&seed, 4) : 0; edits; edits--) {
                    edit_at_random(&seed);
                }
                run((int)support_random(&seed, 2));
                if (afresh) {
                    reload();
                }
                note_outcome(&kept[afresh ? STEPS : step]);
                if (afresh) {
                    assert_memory_equal(&kept[step], &kept[STEPS], sizeof *kept);
                }
            }
        }
    }
}

static void random_maps_depend_on_their_seed_alone(void **state)
{
    (void)state;
    for (uint16_t seed = 0; seed < RANDOM_SEEDS; seed += 97) {
        uint8_t first[CITY_CELLS];
        city_make_terrain(seed);
        memcpy(first, city_layers[LAYER_MAP], CITY_CELLS);
        city_make_terrain(seed + 1);
        assert_memory_not_equal(first, city_layers[LAYER_MAP], CITY_CELLS);
        city_make_terrain(seed);
        assert_memory_equal(first, city_layers[LAYER_MAP], CITY_CELLS);
        city_open();
        assert_in_range(city_totals.count[KIND_WATER], 100, CITY_CELLS / 2);
    }
}

static void line_ends_do_not_matter(void **state)
{
    Context *cx = *state;
    paint_town();
    Bytes other = {0};
    for (int y = 0; y < CITY_SIDE; y++) {
        bytes_format(cx, &other, "%s%.64s", y ? "\r\n" : "\xEF\xBB\xBF", &text[y * (CITY_SIDE + 1)]);
    }
    assert_memory_equal(scenario_map_parse(cx, source_from_bytes(cx, "a", text, strlen(text))),
                        scenario_map_parse(cx, source_from_bytes(cx, "b", other.items, other.count)),
                        CITY_CELLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_cut_line_darkens_what_lies_beyond),
        TEST(a_shortage_blacks_out_the_far_end),
        TEST(a_removed_road_empties_its_homes),
        TEST(a_second_road_eases_a_jam),
        TEST(rail_carries_more_than_road),
        TEST(long_trips_add_up_along_their_way),
        TEST(a_far_home_feels_the_jam_and_a_farther_has_no_route),
        TEST(industry_drives_off_its_neighbours),
        TEST(high_tax_shrinks_a_city),
        TEST(services_need_power),
        TEST(a_fire_station_limits_a_fire),
        TEST(a_burning_reactor_melts_down),
        TEST(disasters_can_be_switched_off),
        TEST(a_university_invents_new_plants),
        TEST(ways_join_and_cross_water),
        TEST(four_bad_budgets_end_the_game),
        TEST(money_and_people_stop_at_their_limits),
        TEST(shortcuts_equal_a_full_survey_and_a_reloaded_city_goes_on_the_same),
        TEST(random_maps_depend_on_their_seed_alone),
        TEST(line_ends_do_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
