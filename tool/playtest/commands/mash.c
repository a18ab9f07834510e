/* A monkey at the keys. */
#include "playtest/commands.h"

#include <glib.h>

enum { LONGEST_HOLD = 40, FRAMES_BETWEEN_RESETS = 4000, FROZEN_AFTER = 600, LOOK_AFTER = 60 };

/* Mostly what a player does, and now and then any keys at once. A pad cannot press opposite ways. */
static Buttons random_keys(GRand *random)
{
    static const Buttons usual[] = {0,           BUTTON_A,    BUTTON_A,     BUTTON_A,      BUTTON_A,
                                    BUTTON_B,    BUTTON_B,    BUTTON_START, BUTTON_SELECT, BUTTON_UP,
                                    BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP,     BUTTON_DOWN,
                                    BUTTON_LEFT, BUTTON_RIGHT};
    uint32_t keys = g_rand_int_range(random, 0, 8) ? usual[g_rand_int_range(random, 0, COUNT_OF(usual))]
                                                   : g_rand_int(random) % (1 << BUTTON_COUNT);
    uint32_t opposed = (keys & (BUTTON_UP | BUTTON_LEFT)) << 1;
    return (Buttons)(keys & ~opposed);
}

/* The Game Boy library counts frames in its interrupt, which goes on while the game is stuck. So where it
 * tells whether the game has handed it a frame, that has to hold too. */
static bool is_alive(Playtest *test, uint32_t *last_count)
{
    if (!playtest_symbol(test, "frame_count")) {
        return true;
    }
    uint32_t count = playtest_global(test, "frame_count", 1);
    bool has_counted = count != *last_count;
    *last_count = count;
    return has_counted && (!playtest_symbol(test, "frame_state") || playtest_global(test, "frame_state", 1));
}

static bool mash(Playtest *test, const PlayStep *step)
{
    GRand *random = g_rand_new_with_seed(keys_seed(test) ^ playtest_frames(test) << 16);
    bool resets = str_equal(step->command->name, "mash");
    Buttons keys = 0;
    int32_t held = 0;
    uint32_t count = 0;
    uint32_t still = 0;
    for (int32_t frame = 0; frame < step->values[0].number && !playtest_failed(test); frame++) {
        if (resets && g_rand_int_range(random, 0, FRAMES_BETWEEN_RESETS) == 0) {
            emulator_set_ram_seed(playtest_emulator(test), g_rand_int(random) | 1);
            playtest_reset(test);
        }
        if (held-- == 0) {
            keys = random_keys(random);
            held = g_rand_int_range(random, 0, keys >= BUTTON_UP && keys <= BUTTON_RIGHT ? LONGEST_HOLD : 6);
        }
        playtest_hold(test, keys, 1);
        /* Not at every frame, since HRAM is slow to read in gambatte. */
        if (++still >= LOOK_AFTER && is_alive(test, &count)) {
            still = 0;
        }
        if (still == FROZEN_AFTER) {
            playtest_fail(test, "the game froze: it has shown no new frame for %d frames", FROZEN_AFTER);
        }
    }
    g_rand_free(random);
    return !playtest_failed(test);
}

static const PlayCommand rows[] = {
    {"mash", "FRAMES", "Presses random keys, and now and then resets with random RAM.", mash, NULL},
    {"mash keys", "FRAMES", "Presses random keys, with no resets.", mash, NULL},
    {0},
};

const PlayDriver mash_driver = {.commands = rows};
