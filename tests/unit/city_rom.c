/* What the city's ROM does that a playtest cannot see: power cuts, foreign saves, names and vehicles. */
#include "emulator/battery.h"
#include "engines/city/play.h"
#include "gb/city/scene.h"
#include "playtest/playtest.h"
#include "tests/support/support.h"

#include <string.h>

static void play(Playtest *test, const char *text)
{
    if (!playtest_run_text(test, text)) {
        fail_msg("%s: %s", text, playtest_failure(test));
    }
}

static Playtest *start(Context *cx)
{
    PlayTarget *target = NEW(cx, PlayTarget);
    PlayOptions options = {0};
    assert_true(target_load(cx, support_file(cx, "game.yaml", "engine: city\ntitle: Saves\n"), target));
    assert_true(target_setup(cx, target, &ANY_MACHINE, &options.setup));
    Playtest *test = playtest_new(cx, target, &options);
    play(test, "start random 31");
    return test;
}

static void a_power_cut_while_saving_loses_no_city(void **state)
{
    Playtest *test = start(*state);
    play(test, "build road 5,30\nsave 2\nbuild road 6,30\nsave 1\nbuild road 60,62");
    assert_true(keys_open(test, MENU_SAVE) && keys_enter(test, BUTTON_A, SCREEN_QUESTION) &&
                keys_choose(test, 1));
    Bytes asking = playtest_snapshot(*state, test);
    int outcomes[2] = {0};
    for (uint32_t frames = 1; frames <= 12; frames++) {
        playtest_restore(test, &asking);
        playtest_hold(test, BUTTON_A, frames);
        play(test, "reset\ncontinue 1\nexpect cell 6,30 road");
        /* The accounts are written first, and that road last. */
        bool is_new = emulator_peek(playtest_emulator(test),
                                    BUS_ADDRESS(LAYER_MAP, 0xD000 + CELL_AT(60, 62))) == KIND_ROAD;
        assert_int_equal(play_read_city(test).funds < play_state(test)->saved[0].city.funds, is_new);
        outcomes[is_new]++;
    }
    assert_true(outcomes[0] >= 2 && outcomes[1] >= 1);
    play(test, "continue 2\nexpect model");
}

static void fifteen_cities_keep_their_names(void **state)
{
    Context *cx = *state;
    Playtest *test = start(cx);
    for (int slot = 1; slot <= CITY_SLOTS; slot++) {
        play(test, str_format(cx, "build road %d,30\nsave %d", 4 + slot, slot));
    }
    play(test, "open options\npress down 3\npress a\nwait 30\npress b 4\npress right\npress a\npress "
               "start\nsave 15");
    for (int slot = 1; slot <= CITY_SLOTS; slot += 7) {
        play(test, str_format(cx, "continue %d\nexpect model", slot));
        assert_string_equal(play_read_city(test).name, slot == CITY_SLOTS ? "New B" : "New land");
    }
}

static void another_games_saves_go_only_if_the_player_agrees(void **state)
{
    static const char foreign[] = "The hall of fame of some other game, with its own checksum";
    Playtest *test = start(*state);
    emulator_write(playtest_emulator(test), BUS_ADDRESS(0, 0xA000), foreign, sizeof foreign);
    Bytes before = battery_copy(*state, playtest_emulator(test));
    assert_true(keys_open(test, MENU_SAVE));
    play(test, "expect text \"Another game's\"");
    assert_true(keys_enter(test, BUTTON_A, SCREEN_QUESTION) && keys_enter(test, BUTTON_A, SCREEN_SLOTS));
    assert_memory_equal(battery_copy(*state, playtest_emulator(test)).items, before.items, before.count);
    play(test, "build road 5,30\nsave\ncontinue\nexpect cell 5,30 road");
}

static int count_vehicles(Playtest *test)
{
    OamEntry oam[OAM_VEHICLES + VEHICLES];
    playtest_read(test, "shadow_oam", oam, sizeof oam);
    int count = 0;
    for (int i = OAM_VEHICLES; i < OAM_VEHICLES + VEHICLES; i++) {
        count += oam[i].y != 0;
    }
    return count;
}

static void paused_cars_do_not_wrap_round_the_screen(void **state)
{
    Playtest *test = start(*state);
    play(test, "build wind 10,37\nbuild road 12,39 to 24,39\nbuild homes 12,38 to 20,38\nbuild shops 21,38 "
               "to 24,38\n"
               "months 12\ngo to 18,39\nspeed slow\nwait 600\nspeed paused");
    assert_true(count_vehicles(test) > 0);
    play(test, "go to 60,39\nwait 20");
    assert_int_equal(count_vehicles(test), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_power_cut_while_saving_loses_no_city),
        TEST(fifteen_cities_keep_their_names),
        TEST(another_games_saves_go_only_if_the_player_agrees),
        TEST(paused_cars_do_not_wrap_round_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
