#include "tests/support/map_run.h"

#include "base/files.h"
#include "gb/lib/frame.h"
#include "gb/lib/sprites.h"
#include "gb/lib/torch.h"
#include "gb/rpg/rules/state.h"
#include "gfx/palettes.h"
#include "tests/support/random.h"

#include <string.h>

enum { LINES = 154, CELL_FRAMES = 8 };

/* What the game has set up for the next frame. */
typedef struct {
    int16_t x, y;
    uint8_t look, fade;
    bool is_stale;          /* rows are yet to show the look */
    int32_t hero_x, hero_y; /* the middle of their sprite */
    Screen screen;
    OamEntry sprites[OAM_ENTRIES];
} View;

typedef struct {
    Playtest *test;
    const MapRun *run;
    MapRunResult result;
    View view;
    uint32_t compared; /* frames */
} Runner;

static View read_view(Playtest *test)
{
    View view = {
        .x = (int16_t)playtest_global(test, "map_x", 2),
        .y = (int16_t)playtest_global(test, "map_y", 2),
        .look = emulator_peek(playtest_emulator(test),
                              playtest_address(test, "game_state") + offsetof(GameState, looks)),
        .is_stale = playtest_global(test, "sites_are_stale", 1),
        .fade = (uint8_t)playtest_global(test, "palette_fade", 1),
    };
    playtest_read(test, "screen", &view.screen, sizeof view.screen);
    playtest_read(test, "shadow_oam", view.sprites, sizeof view.sprites);
    const OamEntry *hero = view.sprites;
    while (hero->tile && hero < view.sprites + OAM_ENTRIES - 1) {
        hero++;
    }
    view.hero_x = hero->x;
    view.hero_y = hero->y - OAM_TOP / 2;
    return view;
}

static void compare(Runner *runner, const View *view)
{
    static bool covered[256][256];
    memset(covered, 0, sizeof covered);
    for (const OamEntry *sprite = view->sprites; sprite < view->sprites + OAM_ENTRIES; sprite++) {
        for (int i = 0; i < 8 * 16 && !(runner->run->torch && sprite->tile >= TORCH_FIRST_TILE); i++) {
            covered[(uint8_t)(sprite->y - OAM_TOP + i / 8)][(uint8_t)(sprite->x - OAM_LEFT + i % 8)] = true;
        }
    }
    const Image *shown = emulator_screen(playtest_emulator(runner->test));
    const Image *picture = runner->run->pictures[view->look != 0];
    int32_t radius = (int32_t)runner->run->torch;
    for (uint32_t i = 0; i < SCREEN_WIDTH * MIN(view->screen.split, SCREEN_HEIGHT); i++) {
        uint32_t x = i % SCREEN_WIDTH, y = i / SCREEN_WIDTH, column = (uint32_t)view->x + x,
                 row = (uint32_t)view->y + y;
        if (runner->run->wrap) {
            column %= picture->width;
            row %= picture->height;
        }
        bool dark = radius && !map_run_lights((int32_t)x - view->hero_x, (int32_t)y - view->hero_y, radius);
        if (!covered[y][x] && (dark || (column < picture->width && row < picture->height)) &&
            rgb555_from(*image_at(shown, x, y)) !=
                (dark ? 0 : rgb555_from(*image_at(picture, column, row)))) {
            playtest_fail(runner->test, "frame %u is wrong at %u, %u, with the hero at %d, %d",
                          runner->result.frames, x, y, view->hero_x, view->hero_y);
            return;
        }
    }
}

static void hold(Runner *runner, Buttons buttons, uint32_t frames)
{
    MapRunResult *result = &runner->result;
    for (uint32_t frame = 0; frame < frames && !playtest_failed(runner->test); frame++) {
        View shown = runner->view;
        uint32_t dropped = playtest_global(runner->test, "frames_dropped", 2);
        playtest_hold(runner->test, buttons, 1);
        runner->view = read_view(runner->test);
        dropped = playtest_global(runner->test, "frames_dropped", 2) - dropped;
        double cpu = 100.0 * (LINES - playtest_global(runner->test, "idle_lines", 1)) / LINES;
        result->frames++;
        result->dropped += dropped;
        result->moved += shown.x != runner->view.x || shown.y != runner->view.y;
        result->changes += shown.look != runner->view.look;
        result->cpu_mean += (cpu - result->cpu_mean) / result->frames;
        result->cpu_peak = MAX(result->cpu_peak, cpu);
        /* A place changes a row at a time, in the middle of a frame. */
        if (!dropped && !shown.fade && !shown.is_stale && !runner->view.is_stale &&
            shown.look == runner->view.look) {
            compare(runner, &shown);
            runner->compared++;
        }
    }
}

MapRunResult map_run(Context *cx, const PlayTarget *target, const MapRun *run)
{
    static const Buttons ways[] = {BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT, BUTTON_UP};
    PlayOptions *options = NEW(cx, PlayOptions);
    target_setup(cx, target, &(MachineChoice){(int32_t)run->core, (int32_t)run->model, false},
                 &options->setup);
    Runner runner = {.test = playtest_new(cx, target, options), .run = run};
    uint64_t seed = run->seed;
    if (!runner.test) {
        return (MapRunResult){.failure = "the emulator did not start"};
    }
    playtest_run_text(runner.test, "start\nwait 20");
    runner.view = read_view(runner.test);
    for (size_t i = 0; run->corners && i < COUNT_OF(ways); i++) {
        uint32_t side = i % 2 ? run->pictures[0]->width : run->pictures[0]->height;
        hold(&runner, ways[i] | (run->walking ? 0 : BUTTON_B),
             side / (run->walking ? 1 : 2) / (i < 2 ? 2 : 1) + CELL_FRAMES);
    }
    for (uint32_t end = runner.result.frames + run->frames;
         runner.result.frames < end && !playtest_failed(runner.test);) {
        Buttons buttons = ways[support_random(&seed, 4)] | (support_random(&seed, 8) ? BUTTON_B : 0);
        hold(&runner, buttons, 1 + support_random(&seed, 12 * CELL_FRAMES));
    }
    if (runner.compared < runner.result.frames / 10) {
        playtest_fail(runner.test, "only %u of %u frames could be compared", runner.compared,
                      runner.result.frames);
    }
    runner.result.failure = playtest_failure(runner.test);
    if (runner.result.failure) {
        playtest_report(runner.test, path_with_extension(cx, target->rom_path, ".failed.png"));
    }
    return runner.result;
}
