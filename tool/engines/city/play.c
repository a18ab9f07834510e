#include "play.h"

#include "base/names.h"
#include "playtest/playtest.h"

#include <pthread.h>
#include <string.h>

enum { MONTH_PATIENCE = 1200 };

static pthread_mutex_t model_lock = PTHREAD_MUTEX_INITIALIZER;

static const char *const speed_words[] = {"slow", "normal", "fast", "paused", NULL};
static const char *const menu_words[] = {"budget", "bank", "maps", "graphs", "news", "options", NULL};
static const char *const minimap_words[] = {"overview",  "zones",       "transport", "power",   "traffic",
                                            "pollution", "happiness",   "police",    "fire",    "hospital",
                                            "school",    "high_school", "leisure",   "culture", NULL};
_Static_assert(COUNT_OF(minimap_words) == MINIMAP_COUNT + 1, "each minimap has a word");

static const CityGame *game_of(Playtest *test)
{
    return playtest_cartridge(test)->game;
}

CityPlay *play_state(Playtest *test)
{
    return playtest_state(test, &city_driver);
}

City play_read_city(Playtest *test)
{
    City found;
    playtest_read(test, "city", &found, sizeof found);
    return found;
}

bool play_is_bankrupt(Playtest *test)
{
    return play_read_city(test).bad_budgets >= CITY_BAD_BUDGETS;
}

void shadow_open(Playtest *test, const Shadow *shadow)
{
    pthread_mutex_lock(&model_lock);
    city_tariff = game_of(test)->tariff;
    if (shadow) {
        city = shadow->city;
        memcpy(city_layers[LAYER_MAP], shadow->map, CITY_CELLS);
        city_open();
    }
}

void shadow_close(Shadow *shadow)
{
    if (shadow) {
        shadow->city = city;
        memcpy(shadow->map, city_layers[LAYER_MAP], CITY_CELLS);
    }
    pthread_mutex_unlock(&model_lock);
}

int32_t play_word(Context *cx, const char *const *words, const char *what, const PlayValue *value)
{
    size_t count = 0;
    for (; words[count]; count++) {
        if (str_equal(words[count], value->text)) {
            return (int32_t)count;
        }
    }
    if (cx) {
        diag_error(cx, value->at, "there is no %s '%s'\n%s", what, value->text,
                   names_suggest(cx, words, count, value->text));
    }
    return NOT_FOUND;
}

void play_check_cells(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    for (const PlayValue *value = step->values; value < step->values + PLAY_MOST_VALUES; value++) {
        if (value->text && strchr(value->text, ',') &&
            ((uint32_t)value->number >= CITY_SIDE || (uint32_t)value->y >= CITY_SIDE)) {
            diag_error(cx, value->at, "this cell is off the map\nBoth numbers run from 0 to %d.",
                       CITY_SIDE - 1);
        }
    }
}

static void check_range(Context *cx, const PlayValue *value, int32_t least, int32_t most)
{
    if (value->text && (value->number < least || value->number > most)) {
        diag_error(cx, value->at, "this must be from %d to %d", least, most);
    }
}

/* ---- Starting, saving and loading ---- */

static bool enter_seed(Playtest *test, uint16_t seed)
{
    for (uint16_t unit = RANDOM_SEEDS / 10; unit && !playtest_failed(test); unit /= 10) {
        while (playtest_global(test, "ui_page", 2) / unit % 10 != seed / unit % 10U &&
               keys_tap(test, BUTTON_UP)) {
        }
        keys_tap(test, BUTTON_RIGHT);
    }
    return keys_tap(test, BUTTON_A);
}

static bool start(Playtest *test, const PlayStep *step)
{
    const CityGame *game = game_of(test);
    const Scenario *scenario =
        city_game_scenario(playtest_context(test), game, step->values[0].text, NOWHERE);
    uint16_t seed = scenario->map ? SCENARIO_SEED : (uint16_t)step->values[1].number;
    shadow_open(test, NULL);
    city_game_start(game, scenario, seed);
    shadow_close(&play_state(test)->shadow);
    return keys_to_title(test) && keys_choose(test, TITLE_NEW) &&
           keys_enter(test, BUTTON_A, SCREEN_SCENARIOS) &&
           keys_turn_to(test, (uint16_t)(scenario - game->scenarios.items),
                        (uint16_t)game->scenarios.count) &&
           keys_tap(test, BUTTON_A) && (scenario->map || enter_seed(test, seed)) && keys_pause(test);
}

static void check_start(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    const Scenario *scenario =
        city_game_scenario(cx, cartridge->game, step->values[0].text, step->values[0].at);
    if (scenario && scenario->map && step->values[1].text) {
        diag_error(cx, step->values[1].at, "only `start random` takes a seed");
    }
    check_range(cx, &step->values[1], 0, RANDOM_SEEDS - 1);
}

static uint8_t slot_of(Playtest *test, const PlayStep *step)
{
    return step->values[0].text ? (uint8_t)(step->values[0].number - 1) : play_state(test)->last_slot;
}

static bool save(Playtest *test, const PlayStep *step)
{
    CityPlay *play = play_state(test);
    play->last_slot = slot_of(test, step);
    play->saved[play->last_slot] = play->shadow;
    if (!keys_open(test, MENU_SAVE) || !keys_choose(test, play->last_slot) || !keys_tap(test, BUTTON_A)) {
        return false;
    }
    if (keys_screen(test) == SCREEN_QUESTION) {
        keys_choose(test, 1);
        keys_tap(test, BUTTON_A);
    }
    if (keys_screen(test) == SCREEN_NAME) {
        keys_tap(test, BUTTON_START);
    }
    return playtest_run_text(test, "expect text \" is saved.\"") && keys_to_map(test);
}

static bool load(Playtest *test, const PlayStep *step)
{
    CityPlay *play = play_state(test);
    uint8_t slot = slot_of(test, step);
    play->shadow = play->saved[slot];
    return keys_to_title(test) && keys_choose(test, TITLE_LOAD) && keys_enter(test, BUTTON_A, SCREEN_SLOTS) &&
           keys_choose(test, slot) && keys_tap(test, BUTTON_A) &&
           (keys_screen(test) != SCREEN_SLOTS ||
            playtest_fail(test, "expected a city in slot %d, but it is empty", slot + 1)) &&
           keys_pause(test);
}

static void check_slot(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    check_range(cx, &step->values[0], 1, CITY_SLOTS);
}

/* ---- Editing ---- */

static bool has_edited(Playtest *test, const void *before)
{
    return playtest_global(test, "play_edits", 1) != *(const uint32_t *)before;
}

static bool use_tool(Playtest *test, Kind tool, Cell cell)
{
    static const char *const refusals[] = {
        NULL,
        NULL,
        "something is in the way",
        "there is not enough money",
        "it is locked",
        "a port needs a shore",
    };
    _Static_assert(COUNT_OF(refusals) == EDIT_RESULTS, "each result has its words");
    uint32_t before = playtest_global(test, "play_edits", 1);
    if (!keys_move_to(test, CELL_X(cell) + TOOL_LEFT_OF_CURSOR(tool),
                      CELL_Y(cell) + TOOL_ABOVE_CURSOR(tool)) ||
        !keys_tap(test, BUTTON_A) ||
        !playtest_until(test, 0, has_edited, &before, MONTH_PATIENCE, "an edit")) {
        return false;
    }
    const char *refusal = refusals[playtest_global(test, "play_result", 1) % EDIT_RESULTS];
    return !refusal ||
           playtest_fail(test, "expected to change %d,%d, but %s", CELL_X(cell), CELL_Y(cell), refusal);
}

/* Fills the rectangle between two corners. A zone takes the large brush if that fits, overlapping at the end.
 */
static bool edit(Playtest *test, Kind tool, const PlayValue *from, const PlayValue *to)
{
    to = to->text ? to : from;
    int32_t left = MIN(from->number, to->number), right = MAX(from->number, to->number);
    int32_t top = MIN(from->y, to->y), bottom = MAX(from->y, to->y);
    if (KIND_IS_ZONE(tool) && right - left >= 2 && bottom - top >= 2) {
        tool += 3;
    }
    int32_t width = kind_width[tool], height = kind_height[tool];
    VEC(Cell) cells = {0};
    for (int32_t y = top; y == top || y + (KIND_IS_ZONE(tool) ? 0 : height - 1) <= bottom; y += height) {
        for (int32_t x = left; x == left || x + (KIND_IS_ZONE(tool) ? 0 : width - 1) <= right; x += width) {
            VEC_PUSH(playtest_context(test), &cells,
                     CELL_AT(MAX(MIN(x, right - width + 1), left), MAX(MIN(y, bottom - height + 1), top)));
        }
    }
    shadow_open(test, &play_state(test)->shadow);
    VEC_EACH (cell, &cells) {
        tool == TOOL_BULLDOZER ? city_demolish(*cell) : city_build(tool, *cell);
    }
    shadow_close(&play_state(test)->shadow);
    bool going = keys_take_tool(test, tool);
    VEC_EACH (cell, &cells) {
        going = going && use_tool(test, tool, *cell);
    }
    return going;
}

static bool build(Playtest *test, const PlayStep *step)
{
    return edit(test, (Kind)play_word(NULL, kind_words, NULL, step->values), &step->values[1],
                &step->values[2]);
}

static void check_build(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    const char *words[KIND_COUNT + 1] = {0};
    for (Kind kind = 0, count = 0; kind < KIND_COUNT; kind++) {
        if (kind_unlock[kind] != UNLOCK_NEVER) {
            words[count++] = kind_words[kind];
        }
    }
    play_word(cx, words, "thing to build called", step->values);
    play_check_cells(cx, cartridge, step);
}

static bool demolish(Playtest *test, const PlayStep *step)
{
    return edit(test, TOOL_BULLDOZER, &step->values[0], &step->values[1]);
}

static bool go_to(Playtest *test, const PlayStep *step)
{
    return keys_to_map(test) && keys_move_to(test, step->values[0].number, step->values[0].y);
}

static bool inspect(Playtest *test, const PlayStep *step)
{
    /* The inspector opens when B comes up again. */
    return keys_take_tool(test, KIND_ROAD) && go_to(test, step) &&
           keys_enter(test, BUTTON_B, SCREEN_INSPECTOR);
}

/* ---- Money and time ---- */

static bool tax(Playtest *test, const PlayStep *step)
{
    uint8_t wanted = play_state(test)->shadow.city.tax = (uint8_t)step->values[0].number;
    bool going = keys_open(test, MENU_BUDGET);
    for (uint8_t now; going && (now = play_read_city(test).tax) != wanted;) {
        going = keys_tap(test, now < wanted ? BUTTON_RIGHT : BUTTON_LEFT);
    }
    return going && keys_to_map(test);
}

static void check_tax(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    check_range(cx, &step->values[0], 0, CITY_MOST_TAX);
}

static bool borrow(Playtest *test, const PlayStep *step)
{
    uint8_t offer = step->values[0].number == LOAN_AMOUNT(1);
    shadow_open(test, &play_state(test)->shadow);
    city_borrow(offer);
    shadow_close(&play_state(test)->shadow);
    return keys_open(test, MENU_BANK) &&
           (keys_screen(test) == SCREEN_BANK ||
            playtest_fail(test, "expected a loan, but the last is not paid off")) &&
           keys_choose(test, offer) && keys_tap(test, BUTTON_A) && keys_to_map(test);
}

static void check_borrow(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    if (step->values[0].number != LOAN_AMOUNT(0) && step->values[0].number != LOAN_AMOUNT(1)) {
        diag_error(cx, step->values[0].at, "the bank lends %d or %d", LOAN_AMOUNT(0), LOAN_AMOUNT(1));
    }
}

/* Whether the month that ends at this date has at least begun, or a notice has stopped the clock. */
static bool is_under_way(Playtest *test, const void *date)
{
    uint32_t last = *(const uint32_t *)date;
    City now = play_read_city(test);
    return keys_screen(test) != SCREEN_PLAY || now.month >= last ||
           (now.month + 1U == last && playtest_global(test, "clock_months", 1) == last % 256);
}

static bool run_until(Playtest *test, uint32_t date, uint32_t patience)
{
    while (playtest_until(test, 0, is_under_way, &date, patience, "the months to pass") &&
           !play_is_bankrupt(test)) {
        if (keys_screen(test) == SCREEN_PLAY) {
            return keys_tap(test, BUTTON_B | BUTTON_START);
        }
        /* The goal has been reached. */
        keys_tap(test, BUTTON_A);
    }
    return !playtest_failed(test);
}

static bool months(Playtest *test, const PlayStep *step)
{
    uint32_t count = (uint32_t)step->values[0].number;
    if (!keys_pause(test) || (playtest_global(test, "clock_in_month", 1) && !keys_settle(test)) || !count) {
        return !playtest_failed(test);
    }
    uint32_t last = play_read_city(test).month + count;
    shadow_open(test, &play_state(test)->shadow);
    for (uint32_t left = count; left; left--) {
        city_month();
    }
    shadow_close(&play_state(test)->shadow);
    return keys_set_speed(test, SPEED_FAST) && run_until(test, last, count * MONTH_PATIENCE) &&
           keys_settle(test);
}

static void check_months(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    check_range(cx, &step->values[0], 0, 12000);
}

static bool speed(Playtest *test, const PlayStep *step)
{
    uint8_t wanted = (uint8_t)play_word(NULL, speed_words, NULL, step->values);
    return wanted == SPEED_COUNT ? keys_pause(test) : keys_set_speed(test, wanted);
}

static bool open_screen(Playtest *test, const PlayStep *step)
{
    return keys_open(test, (uint8_t)play_word(NULL, menu_words, NULL, step->values));
}

static bool minimap(Playtest *test, const PlayStep *step)
{
    return (keys_screen(test) == SCREEN_MAPS || keys_open(test, MENU_MAPS)) &&
           keys_turn_to(test, (uint16_t)play_word(NULL, minimap_words, NULL, step->values), MINIMAP_COUNT);
}

static void check_word(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    bool (*run)(Playtest *, const PlayStep *) = step->command->run;
    play_word(cx,
              run == speed     ? speed_words
              : run == minimap ? minimap_words
                               : menu_words,
              run == open_screen ? "screen" : step->command->name, step->values);
}

static const PlayCommand rows[] = {
    {"start", "SCENARIO [SEED]", "Starts a scenario, or `random` with a map number, and pauses.", start,
     check_start},
    {"build", "KIND X,Y [to X,Y]", "Builds with its top left there, or fills the rectangle.", build,
     check_build},
    {"demolish", "X,Y [to X,Y]", "Bulldozes a cell, or a rectangle.", demolish, play_check_cells},
    {"go to", "X,Y", "Moves the cursor.", go_to, play_check_cells},
    {"inspect", "X,Y", "Opens the inspector.", inspect, play_check_cells},
    {"tax", "N", "Sets the tax.", tax, check_tax},
    {"borrow", "N", "Takes the loan of that size.", borrow, check_borrow},
    {"months", "N", "Runs that long at the fastest speed, and pauses.", months, check_months},
    {"speed", "SPEED", "slow, normal, fast or paused.", speed, check_word},
    {"open", "SCREEN", "budget, bank, maps, graphs, news or options.", open_screen, check_word},
    {"minimap", "NAME", "Shows a minimap.", minimap, check_word},
    {"save", "[N]", "Saves in a slot: by default the last one used, or the first.", save, check_slot},
    {"continue", "[N]", "Loads a slot from the title, after a reset if need be, and pauses.", load,
     check_slot},
    {0},
};

static const PlayDriver *const parts[] = {&city_expect_driver, NULL};
const PlayDriver city_driver = {.commands = rows, .parts = parts, .state_size = sizeof(CityPlay)};
