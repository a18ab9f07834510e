/* bench-city PROJECT SCENARIO...: the city engine's waits, in frames of the CGB, with music and vehicles on.
 */
#include "base/files.h"
#include "engines/city/play.h"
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

/* From the key that lets time run, through each change of the date. */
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
    return (Waits){(double)(last - first) / MONTHS, worst};
}

/* The edit has left every survey stale when the clock starts, so no part of it is done while paused. */
static void make_stale(void)
{
    uint8_t all = 15;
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

static void time_random_map(void)
{
    const CityGame *game = target.cartridge.game;
    keys_to_title(test);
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
    for (int i = 2; i < argc; i++) {
        time_city(argv[i]);
    }
    time_random_map();
    context_free(cx);
    return EXIT_SUCCESS;
}
