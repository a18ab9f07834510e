/* `cartwright simulate`: a scenario left to itself, under the ROM's own rules. */
#include "cli/command.h"
#include "figures.h"
#include "formats/png.h"
#include "game.h"

#include <jansson.h>
#include <string.h>

enum { USUAL_MONTHS = 120, MOST_MONTHS = 12000, MONTHLY_ROWS = 24 };

static int column_width(Figure figure)
{
    return MAX((int)strlen(figure_words[figure]), figure == FIGURE_FUNDS ? 8 : 5);
}

static void print_heading(void)
{
    printf("date   ");
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        printf(" %*s", column_width(figure), figure_words[figure]);
    }
    printf(" rank\n");
}

static void print_row(const int32_t *figures)
{
    printf("%4d-%02d", city.first_year + city.month / 12, city.month % 12 + 1);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        printf(" %*d", column_width(figure), figures[figure]);
    }
    printf(" %s\n", CITY_IS_BANKRUPT ? "bankrupt" : rank_words[city.rank]);
}

static json_t *json_row(const int32_t *figures)
{
    json_t *row = json_object();
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        json_object_set_new(row, figure_words[figure], json_integer(figures[figure]));
    }
    json_object_set_new(row, "year", json_integer(city.first_year + city.month / 12));
    json_object_set_new(row, "rank", json_string(rank_words[city.rank]));
    return row;
}

/* The table has a row a year if it would be long; JSON has every month. */
static void run(const Scenario *scenario, int64_t months, bool json)
{
    json_t *rows = json_array();
    if (!json) {
        print_heading();
    }
    for (;; city_month()) {
        int32_t figures[FIGURE_COUNT];
        figures_measure(figures);
        bool last = city.month == months || CITY_IS_BANKRUPT;
        if (json) {
            json_array_append_new(rows, json_row(figures));
        } else if (last || months <= MONTHLY_ROWS || city.month % 12 == 0) {
            print_row(figures);
        }
        if (last) {
            break;
        }
    }
    json_t *report =
        json_pack("{s:s, s:b, s:o}", "scenario", scenario->id, "bankrupt", CITY_IS_BANKRUPT, "months", rows);
    if (json) {
        json_dumpf(report, stdout, JSON_INDENT(2));
        putchar('\n');
    }
    json_decref(report);
}

bool city_simulate(Context *cx, const Project *project, const char *subject, const Arguments *arguments)
{
    int64_t months = USUAL_MONTHS, seed = SCENARIO_SEED;
    arguments_integer(cx, arguments, "months", 0, MOST_MONTHS, &months);
    arguments_integer(cx, arguments, "seed", 0, UINT16_MAX, &seed);
    const CityGame *game = city_game_load(cx, project);
    const Scenario *scenario =
        subject ? city_game_scenario(cx, game, subject, NOWHERE) : game->scenarios.items;
    if (!scenario || diag_error_count(cx)) {
        return false;
    }
    city_game_start(game, scenario, (uint16_t)seed);
    run(scenario, months, arguments_flag(arguments, "json"));
    const char *path = arguments_text(arguments, "picture");
    if (!path) {
        return true;
    }
    Image picture = city_game_picture(cx, game);
    return png_save(cx, path, &picture);
}
