/* Frames and CPU time. The Game Boy library counts them (gb/lib/frame.h), and the stepper knows them exactly.
 */
#include "emulator/profile.h"
#include "playtest/commands.h"

#include <math.h>

enum { GAME_BOY_LINES = 154, PROFILE_ROWS = 40 };

typedef struct {
    uint32_t frames, dropped;
    double load, peak; /* the sum over the frames, and the highest: 1 is a whole frame */
} Tally;

typedef struct {
    bool running, done;
    Tally tally;
    uint16_t frames_dropped;
    uint64_t cycles, halted_cycles;
} Measure;

/* Adds what has happened since the last call. */
static void take_reading(Playtest *test, Measure *measure)
{
    const Inspector *inspector = emulator_inspector(playtest_emulator(test));
    double load = 0;
    bool late = false;
    if (playtest_symbol(test, "frames_dropped")) {
        uint16_t dropped = (uint16_t)playtest_global(test, "frames_dropped", 2);
        /* Any other change is a reset, or RAM that is not yet cleared. */
        late = (uint16_t)(dropped - measure->frames_dropped) == 1;
        measure->tally.dropped += late;
        measure->frames_dropped = dropped;
    }
    if (inspector) {
        load = 1 - (double)(inspector->halted_cycles - measure->halted_cycles) /
                       (double)MAX(inspector->cycles - measure->cycles, 1U);
        measure->cycles = inspector->cycles;
        measure->halted_cycles = inspector->halted_cycles;
    } else if (playtest_symbol(test, "idle_lines")) {
        load = late ? 1 : 1 - fmin(playtest_global(test, "idle_lines", 1), GAME_BOY_LINES) / GAME_BOY_LINES;
    }
    measure->tally.frames++;
    measure->tally.load += load;
    measure->tally.peak = fmax(measure->tally.peak, load);
}

static void on_frame(Playtest *test)
{
    Measure *measure = playtest_state(test, &measure_driver);
    if (measure->running) {
        take_reading(test, measure);
    }
}

static bool knows_load(Playtest *test)
{
    return emulator_inspector(playtest_emulator(test)) || playtest_symbol(test, "idle_lines");
}

static long mean_percent(const Tally *tally)
{
    return lround(100 * tally->load / MAX(tally->frames, 1U));
}

static bool measure_block(Playtest *test, const PlayStep *step)
{
    Context *cx = playtest_context(test);
    Measure *measure = playtest_state(test, &measure_driver);
    Profile *profile = playtest_profile(test);
    if (measure->running) {
        return playtest_fail(test, "one 'measure' cannot be inside another");
    }
    take_reading(test, measure);
    measure->tally = (Tally){0};
    measure->running = true;
    if (profile) {
        profile_clear(profile);
    }
    playtest_run_block(test, &step->block);
    measure->running = false;
    if (playtest_failed(test)) {
        return false;
    }
    measure->done = true;
    const Tally *tally = &measure->tally;
    playtest_print(
        test, "%s: %u frames%s%s", step->values[0].text, tally->frames,
        playtest_symbol(test, "frames_dropped") ? str_format(cx, ", %u dropped", tally->dropped) : "",
        knows_load(test)
            ? str_format(cx, ", cpu %ld%% mean, %ld%% peak", mean_percent(tally), lround(100 * tally->peak))
            : "");
    if (profile) {
        playtest_print(test, "%s", profile_report(profile, PROFILE_ROWS));
    }
    return true;
}

void measure_finish(Playtest *test)
{
    const Measure *measure = playtest_state(test, &measure_driver);
    if (playtest_profile(test) && !measure->done) {
        playtest_print(test, "%s", profile_report(playtest_profile(test), PROFILE_ROWS));
    }
}

static bool expect_measured(Playtest *test, const PlayStep *step)
{
    const Measure *measure = playtest_state(test, &measure_driver);
    const Tally *tally = &measure->tally;
    const char *what = step->command->name + sizeof "expect";
    if (!measure->done) {
        return playtest_fail(test, "nothing has been measured\nPut a 'measure' block before this line.");
    }
    if (str_equal(what, "measured frames")) {
        return playtest_compare(test, what, tally->frames, step->values);
    }
    if (str_equal(what, "measured dropped")) {
        return playtest_address(test, "frames_dropped") &&
               playtest_compare(test, what, tally->dropped, step->values);
    }
    long percent = str_equal(what, "measured cpu") ? mean_percent(tally) : lround(100 * tally->peak);
    return (knows_load(test) || playtest_address(test, "idle_lines")) &&
           playtest_compare(test, what, percent, step->values);
}

static const PlayCommand rows[] = {
    {"measure", "NAME { ... }", "Prints the block's frames, dropped frames and CPU use.", measure_block,
     NULL},
    {"expect measured frames", "OP NUMBER", "Compares the last measure's frames.", expect_measured, NULL},
    {"expect measured dropped", "OP NUMBER", "Compares its dropped frames.", expect_measured, NULL},
    {"expect measured cpu", "OP NUMBER", "Compares its mean CPU use, in percent.", expect_measured, NULL},
    {"expect measured peak", "OP NUMBER", "Compares its peak CPU use, in percent.", expect_measured, NULL},
    {0},
};

const PlayDriver measure_driver = {.commands = rows, .state_size = sizeof(Measure), .frame = on_frame};
