/* The video engine's ROM, with tests/games/fmv-rules, on the console that judges each access. */
#include "base/process.h"
#include "tests/support/fmv_soak.h"
#include "tests/support/snes_bus.h"
#include "tests/support/support.h"

#define TO_LEVEL_2 "start; answer until chapter level_complete1; press start; until chapter level2;"

static PlayTarget target;

static Playtest *power_on(void **state, uint32_t seed, bool pal)
{
    Playtest *test = soak_new(*state, &target, &(SoakOptions){.seed = seed, .pal = pal});
    assert_non_null(test);
    return test;
}

static void play(Playtest *test, const char *text)
{
    if (!playtest_run_text(test, text)) {
        fail_msg("%s, in: %s", playtest_failure(test), text);
    }
}

static void random_keys_break_no_rule(void **state)
{
    for (uint32_t seed = 1; seed <= 2; seed++) {
        Playtest *test = power_on(state, seed, seed % 2);
        play(test, "mash 2000");
        assert_true(soak_counts(test).chapters > 5);
    }
}

static void each_planted_fault_is_noticed(void **state)
{
    static const char *const complaints[] = {"VRAM outside a blank",
                                             "OAM outside a blank",
                                             "CGRAM outside a blank",
                                             "DMA while HDMA was on",
                                             "DMA past the end of the blank",
                                             "lost a score",
                                             "hung"};
    Playtest *test = power_on(state, 1, false);
    snes_bus_cut_power(playtest_emulator(test), 0);
    play(test, TO_LEVEL_2 "answer until chapter score_entry; press start; start");
    for (uint8_t fault = 1; fault <= COUNT_OF(complaints); fault++) {
        Bytes before = playtest_snapshot(*state, test);
        emulator_write(playtest_emulator(test), playtest_address(test, "planted_fault"), &fault, 1);
        assert_false(playtest_hold(test, 0, 400));
        assert_contains(playtest_failure(test), complaints[fault - 1]);
        playtest_restore(test, &before);
    }
}

static void two_power_cuts_lose_no_score(void **state)
{
    Playtest *test = power_on(state, 1, false);
    /* In the copy that is written second, and then in the one that is written first. */
    for (uint32_t cut = 300, cuts = 1; cuts <= 2; cut -= 200, cuts++) {
        snes_bus_cut_power(playtest_emulator(test), cut);
        play(test, TO_LEVEL_2 "answer until chapter score_entry; press start; wait 10");
        assert_int_equal(soak_counts(test).power_cuts, cuts);
    }
    assert_int_equal(soak_counts(test).scores, 1);
}

static void wrong_keys_miss_and_a_level_is_a_checkpoint(void **state)
{
    Playtest *test = power_on(state, 1, false);
    play(test, TO_LEVEL_2 "until prompt");
    Bytes open = playtest_snapshot(*state, test);
    play(test, "press up+x; press left+down; expect score == 76");
    playtest_restore(test, &open);
    play(test, "press left+a+b; expect chapter crash; expect score == 75");
    playtest_restore(test, &open);
    play(test, "press right; expect chapter crash; wait 24; expect chapter level2");
}

static void no_command_sees_the_noise_in_ram(void **state)
{
    play(power_on(state, 1, false), "expect long game_score == 0; reset; expect long game_score == 0");
}

static int build_game(void **state)
{
    support_set_up(state);
    const char *copy = support_path(*state, "game");
    Process process = {.argv = (const char *[]){"cp", "-rL", "tests/games/fmv-rules", copy, NULL}};
    return !process_run(*state, &process) || !target_load(*state, copy, &target);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(random_keys_break_no_rule),        TEST(each_planted_fault_is_noticed),
        TEST(two_power_cuts_lose_no_score),     TEST(wrong_keys_miss_and_a_level_is_a_checkpoint),
        TEST(no_command_sees_the_noise_in_ram),
    };
    return cmocka_run_group_tests(tests, build_game, support_tear_down);
}
