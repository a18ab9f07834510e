/* A monkey at the keys. */
#include "playtest/commands.h"

#include <glib.h>

enum { LONGEST_HOLD = 40, FRAMES_BETWEEN_RESETS = 4000, FROZEN_AFTER = 600 };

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

static bool mash(Playtest *test, const PlayStep *step)
{
    GRand *random = g_rand_new_with_seed(keys_seed(test) ^ playtest_frames(test) << 16);
    bool resets = str_equal(step->command->name, "mash");
    bool counts = playtest_symbol(test, "frame_count") != NULL;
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
        uint32_t now = counts ? playtest_global(test, "frame_count", 1) : count + 1;
        still = now == count ? still + 1 : 0;
        count = now;
        if (still == FROZEN_AFTER) {
            playtest_fail(test, "the game froze: it has counted no frame for %d frames", FROZEN_AFTER);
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
