/* Keys, time, power and blocks. */
#include "gb/lib/random.h"
#include "playtest/commands.h"

#include <string.h>

static bool press(Playtest *test, const PlayStep *step)
{
    int32_t times = playtest_number_or(&step->values[1], 1);
    while (times-- > 0 && playtest_press(test, (Buttons)step->values[0].number)) {
    }
    return !playtest_failed(test);
}

static bool hold(Playtest *test, const PlayStep *step)
{
    return playtest_hold(test, (Buttons)step->values[0].number, (uint32_t)step->values[1].number);
}

static bool wait_frames(Playtest *test, const PlayStep *step)
{
    return playtest_hold(test, 0, (uint32_t)step->values[0].number);
}

static bool reset(Playtest *test, const PlayStep *step)
{
    (void)step;
    playtest_reset(test);
    return true;
}

static bool repeat(Playtest *test, const PlayStep *step)
{
    for (int32_t i = 0; i < step->values[0].number && playtest_run_block(test, &step->block); i++) {
    }
    return !playtest_failed(test);
}

static bool on_model(Playtest *test, const PlayStep *step)
{
    Model model = str_equal(step->command->name, "on cgb") ? MODEL_CGB : MODEL_DMG;
    return emulator_setup(playtest_emulator(test))->model != model || playtest_run_block(test, &step->block);
}

static bool expect_failure(Playtest *test, const PlayStep *step)
{
    const char *wanted = step->values[0].text;
    if (playtest_run_block(test, &step->block)) {
        return playtest_fail(test, "expected a failure with \"%s\", but the block passed", wanted);
    }
    if (strstr(playtest_failure(test), wanted)) {
        playtest_forgive(test);
    }
    return !playtest_failed(test);
}

/* A game that has no dice still takes a seed, for `mash`. */
static bool seed(Playtest *test, const PlayStep *step)
{
    uint32_t number = (uint32_t)step->values[0].number;
    *(uint32_t *)playtest_state(test, &keys_driver) = number;
    const Symbol *fixed = playtest_symbol(test, "random_fixed_seed");
    if (fixed) {
        /* The game takes 0 to mean that no seed is fixed. */
        uint16_t nonzero = (uint16_t)(number % 0xFFFF ? number % 0xFFFF : 0xFFFF);
        const uint8_t bytes[] = {(uint8_t)nonzero, (uint8_t)(nonzero >> 8)};
        emulator_write(playtest_emulator(test), symbol_address(fixed), bytes, sizeof bytes);
        /* For a game that has already begun. */
        const Symbol *dice = playtest_symbol(test, "random_state");
        if (dice) {
            random_seed(nonzero);
            emulator_write(playtest_emulator(test), symbol_address(dice), random_state, sizeof random_state);
        }
    }
    return true;
}

uint32_t keys_seed(Playtest *test)
{
    return *(uint32_t *)playtest_state(test, &keys_driver);
}

static const PlayCommand rows[] = {
    {"press", "KEY [N]", "Presses a key and lets it go, once or N times.", press, NULL},
    {"hold", "KEY FRAMES", "Holds a key down.", hold, NULL},
    {"wait", "FRAMES", "Lets time pass with no key down.", wait_frames, NULL},
    {"reset", "", "Switches the console off and on. Battery RAM stays.", reset, NULL},
    {"repeat", "N { ... }", "Runs the block N times.", repeat, NULL},
    {"on dmg", "{ ... }", "Runs the block on the original Game Boy only.", on_model, NULL},
    {"on cgb", "{ ... }", "Runs the block on the Game Boy Color only.", on_model, NULL},
    {"expect failure", "\"TEXT\" { ... }", "The block fails, with that text in its message.", expect_failure,
     NULL},
    {"seed", "SEED", "Makes the dice repeatable.", seed, NULL},
    {0},
};

const PlayDriver keys_driver = {.commands = rows, .state_size = sizeof(uint32_t)};
