/* bench-city PROJECT SCENARIO... -- SCENARIO...: the city engine's waits, in frames of the CGB, with music
 * and vehicles on. It times the months of the first scenarios, and each screen and action in the rest. */
#include "base/files.h"
#include "engines/city/play.h"
#include "gb/city/rules/systems.h"
#include "playtest/playtest.h"

#include <stdlib.h>
#include <string.h>

enum { MONTHS = 6, PRESSES = 40 };

static Context *cx;
static PlayTarget target;
static Playtest *test;

static void play(const char *text)
{
    if (!playtest_run_text(test, text)) {
        fprintf(stderr, "%s\n%s\n", text, playtest_failure(test));
        diag_print(cx, stderr);
        exit(EXIT_FAILURE);
    }
}

static uint32_t global(const char *name)
{
    return playtest_global(test, name, 1);
}

typedef struct {
    double mean;
    uint32_t worst;
} Waits;

/* From the key that lets time run, through each change of the date. The ROM must then still agree with the
 * host. */
static Waits time_months(void)
{
    uint32_t first = playtest_frames(test), last = first, worst = 0;
    play("speed fast");
    for (int left = MONTHS; left; left--) {
        for (uint16_t month = play_read_city(test).month; play_read_city(test).month == month;) {
            playtest_hold(test, 0, 1);
        }
        worst = MAX(worst, playtest_frames(test) - last);
        last = playtest_frames(test);
    }
    play("speed paused\nexpect survey");
    return (Waits){(double)(last - first) / MONTHS, worst};
}

/* The edit has left every survey stale when the clock starts, so no part of it is done while paused. */
static void make_stale(void)
{
    uint8_t all = STALE_ALL;
    keys_settle(test);
    emulator_write(playtest_emulator(test), playtest_address(test, "city_stale"), &all, 1);
}

static void start(const char *scenario)
{
    play(str_format(cx, "start %s\nspeed fast\nspeed paused", scenario));
    make_stale();
}

static uint32_t tile_at(uint32_t x, uint32_t y)
{
    uint16_t address = (uint16_t)(0x9800 + y % 32 * 32 + x % 32);
    Emulator *emulator = playtest_emulator(test);
    return (uint32_t)emulator_peek(emulator, BUS_ADDRESS(0, address)) << 8 |
           emulator_peek(emulator, BUS_ADDRESS(1, address));
}

/* The frame that reads the key counts, and so does one more after the tile is in VRAM, to be sure it shows.
 */
static uint32_t time_press(void)
{
    /* A rectangle's last cell is drawn last. */
    uint32_t tool = global("play_tool"), x = global("play_x") + kind_width[tool] / 2U;
    uint32_t y = global("play_y") + kind_height[tool] / 2U, before = tile_at(x, y), frames = 1;
    for (; tile_at(x, y) == before && frames < 100; frames++) {
        playtest_hold(test, BUTTON_A, 1);
    }
    playtest_hold(test, 0, 1);
    return frames;
}

/* Builds and bulldozes at ever different moments of the month, on a strip that has been cleared. */
static uint32_t time_presses(void)
{
    static const Kind tools[] = {KIND_ROAD, KIND_APARTMENTS, KIND_POLICE, KIND_COAL};
    uint32_t worst = 0;
    play("demolish 30,30 to 34,34\nspeed fast");
    for (uint32_t i = 0; i < PRESSES; i++) {
        keys_take_tool(test, i % 2 ? TOOL_BULLDOZER : tools[i / 2 % COUNT_OF(tools)]);
        keys_move_to(test, 32, 32);
        playtest_hold(test, 0, 8 + i * 7 % 23);
        uint32_t frames = time_press();
        worst = MAX(worst, frames);
        if (i % 2) {
            play("demolish 31,31 to 33,33");
        }
    }
    return worst;
}

static uint32_t count_dropped(void)
{
    play("speed fast\nwait 10");
    uint32_t before = playtest_global(test, "frames_dropped", 2);
    play("repeat 2 {\nhold b+right+down 130\nhold b+left 130\nhold b+up+right 130\nhold b+down+left "
         "130\nhold b+up 130\n}");
    return playtest_global(test, "frames_dropped", 2) - before;
}

static uint32_t time_key(Buttons key)
{
    uint32_t before = playtest_frames(test);
    keys_tap(test, key);
    return playtest_frames(test) - before;
}

/* Each is timed both as the first, from the menu, and after its neighbour. */
static uint32_t time_minimaps(void)
{
    uint32_t worst = 0;
    play("speed paused\nminimap overview");
    for (int i = 0; i < MINIMAP_COUNT; i++) {
        uint32_t turned = time_key(BUTTON_RIGHT);
        keys_tap(test, BUTTON_B);
        uint32_t opened = time_key(BUTTON_A);
        worst = MAX(worst, MAX(turned, opened));
    }
    return worst;
}

static void time_city(const char *scenario)
{
    start(scenario);
    Waits loaded = time_months();
    start(scenario);
    play("demolish 8,27 to 55,27\ndemolish 29,8 to 29,55");
    make_stale();
    Waits edited = time_months();
    start(scenario);
    uint32_t minimap = time_minimaps(), dropped = count_dropped();
    printf("%-12s %6.1f %6u %11u %8u %8u", scenario, loaded.mean, loaded.worst, edited.worst, minimap,
           dropped);
    start(scenario);
    bool is_dry = true;
    for (Cell cell = 0; cell < 25; cell++) {
        is_dry &= play_state(test)->shadow.map[CELL_AT(30 + cell % 5, 30 + cell / 5)] != KIND_WATER;
    }
    is_dry ? printf(" %6u\n", time_presses()) : printf(" %6s\n", "-");
}

/* From where `setting` leads, one press, until the game takes keys again. Each follows on from the last. */
typedef struct {
    const char *name, *setting;
    Buttons key;
} Action;

static const Action actions[] = {
    {"tools", "save\nmonths 40", BUTTON_SELECT},
    {"the next tool", "", BUTTON_DOWN},
    {"the next page of tools", "press right", BUTTON_RIGHT},
    {"back to the map", "", BUTTON_B},
    {"inspector", "", BUTTON_B},
    {"menu", "press b", BUTTON_START},
    {"budget", "", BUTTON_A},
    {"a step of tax", "", BUTTON_RIGHT},
    {"bank", "open bank\npress b", BUTTON_A},
    {"graphs", "open graphs\npress b", BUTTON_A},
    {"the other graph", "", BUTTON_RIGHT},
    {"back from maps or graphs", "", BUTTON_B},
    {"options", "open options\npress b", BUTTON_A},
    {"naming", "press down 3", BUTTON_A},
    {"starting a fire", "open options\npress down 4\npress a\nwait 20\npress down", BUTTON_A},
    {"news", "open news\npress b", BUTTON_A},
    {"five used slots", "save 2\nsave 3\nsave 4\nsave 5\nopen options\npress b\nwait 20\npress down",
     BUTTON_A},
    {"saving", "press a\nwait 30\npress down", BUTTON_A},
    {"quitting to the title", "press a\nwait 20\npress down\npress a\nwait 20\npress down", BUTTON_A},
    {"loading, with two fades", "press down\npress a", BUTTON_A},
};

static uint32_t time_action(const Action *action)
{
    play(action->setting);
    playtest_hold(test, 0, 30);
    keys_settle(test);
    return time_key(action->key);
}

/* Holds A along a row while the months fly. Returns the frames that are dropped. */
static uint32_t drag(Kind tool, int y)
{
    play("speed fast");
    keys_take_tool(test, tool);
    keys_move_to(test, 1, y);
    playtest_hold(test, 0, 60);
    uint32_t before = playtest_global(test, "frames_dropped", 2);
    playtest_hold(test, BUTTON_A | BUTTON_RIGHT, 270);
    return playtest_global(test, "frames_dropped", 2) - before;
}

enum { FURTHER_ROWS = 6, ACTION_ROWS = COUNT_OF(actions) + FURTHER_ROWS };
static const char *const further_rows[FURTHER_ROWS] = {
    "browsing to the scenario",  "starting it, with two fades", "inspector, while months fly",
    "dropped: bulldozing a row", "dropped: dragging a road",    "dropped: dragging zones"};

static void time_actions(const char *scenario, uint32_t *frames)
{
    start(scenario);
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        *frames++ = time_action(&actions[i]);
    }
    const CityGame *game = target.cartridge.game;
    size_t number = (size_t)(city_game_scenario(cx, game, scenario, NOWHERE) - game->scenarios.items);
    keys_to_title(test);
    keys_tap(test, BUTTON_A);
    keys_turn_to(test, (uint16_t)(number + 1), (uint16_t)game->scenarios.count);
    *frames++ = time_key(BUTTON_LEFT);
    *frames++ = time_key(BUTTON_A);
    play("speed fast\nwait 200");
    *frames++ = time_key(BUTTON_B);
    *frames++ = drag(TOOL_BULLDOZER, 28);
    *frames++ = drag(KIND_ROAD, 28);
    drag(TOOL_BULLDOZER, 29);
    *frames = drag(KIND_APARTMENTS, 29);
}

static void print_actions(char **scenarios, size_t count)
{
    uint32_t *frames = NEW_ARRAY(cx, uint32_t, count * ACTION_ROWS);
    printf("\n%-30s", "");
    for (size_t i = 0; i < count; i++) {
        time_actions(scenarios[i], &frames[i * ACTION_ROWS]);
        printf(" %10s", scenarios[i]);
    }
    for (size_t row = 0; row < ACTION_ROWS; row++) {
        printf("\n%-30s",
               row < COUNT_OF(actions) ? actions[row].name : further_rows[row - COUNT_OF(actions)]);
        for (size_t i = 0; i < count; i++) {
            printf(" %10u", frames[i * ACTION_ROWS + row]);
        }
    }
    printf("\n\n");
}

static void time_random_map(void)
{
    const CityGame *game = target.cartridge.game;
    uint32_t before = playtest_frames(test);
    keys_to_title(test);
    printf("from power-on to the title: %u\n", playtest_frames(test) - before);
    keys_tap(test, BUTTON_A);
    keys_turn_to(test, (uint16_t)(game->scenarios.count - 1), (uint16_t)game->scenarios.count);
    keys_tap(test, BUTTON_A);
    uint32_t worst = 0;
    for (int i = 0; i < 8; i++) {
        uint32_t frames = time_key(BUTTON_SELECT);
        worst = MAX(worst, frames);
    }
    printf("a random map, with its preview: %u\n", worst);
    printf("from there into the game, with the fades: %u\n", time_key(BUTTON_A));
}

int main(int argc, char **argv)
{
    cx = context_new();
    PlayOptions options = {0};
    if (argc < 2 || !target_load(cx, argv[1], &target) ||
        !target_setup(cx, &target, &ANY_MACHINE, &options.setup) ||
        !(test = playtest_new(cx, &target, &options))) {
        diag_print(cx, stderr);
        return EXIT_FAILURE;
    }
    printf("%-12s %6s %6s %11s %8s %8s %6s\n", "city", "month", "worst", "after edit", "minimap", "dropped",
           "build");
    int at = 2;
    for (; at < argc && !str_equal(argv[at], "--"); at++) {
        time_city(argv[at]);
    }
    if (++at < argc) {
        print_actions(argv + at, (size_t)(argc - at));
    }
    time_random_map();
    context_free(cx);
    return EXIT_SUCCESS;
}
