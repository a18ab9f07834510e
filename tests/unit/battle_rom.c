/* The ROM's battles beside the host's. bench/battle.sh plays many more of them on the screen. */
#include "gb/rpg/rules/party/party.h"
#include "tests/support/duel.h"
#include "tests/support/support.h"

static Duel *begin(Context *cx, uint64_t seed, Model model)
{
    Duel *duel = duel_new(cx, support_path(cx, "duel"), seed, model);
    if (!duel) {
        fail_msg("%s", support_diagnostics(cx));
    }
    return duel;
}

static void check(const Duel *duel, bool passed)
{
    if (!passed) {
        fail_msg("%s", playtest_failure(duel->test));
    }
}

static void two_hundred_battles_end_alike(void **state)
{
    Duel *duel = begin(*state, 3, MODEL_CGB);
    check(duel, duel_play_unseen(duel, 200));
    assert_in_range(duel->outcomes[BATTLE_WON], 50, 195);
}

static void battles_on_the_screen_end_alike_and_leave_nothing(void **state)
{
    Duel *duel = begin(*state, 2, MODEL_DMG);
    check(duel, duel_play_laps(duel, 6, 2));
    assert_true(duel->actions > 60);
    assert_int_equal(duel->dropped, 0);
    assert_in_range(duel->slowest_opening, 1, 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(two_hundred_battles_end_alike),
        TEST(battles_on_the_screen_end_alike_and_leave_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
