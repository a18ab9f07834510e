#include "gb/lib/window_list.h"
#include "play.h"

enum { PATIENCE = 1200, MOST_TAPS = 200 };

static uint8_t global(Playtest *test, const char *name)
{
    return (uint8_t)playtest_global(test, name, 1);
}

uint8_t keys_screen(Playtest *test)
{
    return global(test, "ui_screen");
}

static bool wants_keys(Playtest *test, const void *data)
{
    (void)data;
    return keys_screen(test) != SCREEN_BUSY;
}

static bool wait(Playtest *test)
{
    return playtest_until(test, 0, wants_keys, NULL, PATIENCE, "the game to wait for a key");
}

bool keys_tap(Playtest *test, Buttons buttons)
{
    return wait(test) && playtest_hold(test, buttons, 1) && playtest_hold(test, 0, 1) && wait(test);
}

bool keys_enter(Playtest *test, Buttons buttons, uint8_t wanted)
{
    return keys_tap(test, buttons) &&
           (keys_screen(test) == wanted ||
            playtest_fail(test, "expected screen %d of the game, but found screen %d", wanted,
                          keys_screen(test)));
}

/* Taps towards a value of a global, which goes round after `count` unless that is 0. */
static bool steer(Playtest *test, BusAddress address, int wanted, int count, Buttons less, Buttons more)
{
    for (int taps = 0; taps < MOST_TAPS && wait(test); taps++) {
        int gap = wanted - emulator_peek(playtest_emulator(test), address);
        if (gap == 0) {
            return true;
        }
        keys_tap(test, (gap < 0) != (count && 2 * MAX(gap, -gap) > count) ? less : more);
    }
    return playtest_fail(test, "expected the keys to reach %d in this menu", wanted);
}

bool keys_choose(Playtest *test, uint8_t row)
{
    BusAddress list = playtest_address(test, "ui_list");
    return wait(test) && steer(test, list + offsetof(List, at), row,
                               emulator_peek(playtest_emulator(test), list + offsetof(List, count)),
                               BUTTON_UP, BUTTON_DOWN);
}

bool keys_turn_to(Playtest *test, uint16_t page, uint16_t count)
{
    return steer(test, playtest_address(test, "ui_page"), page, count, BUTTON_LEFT, BUTTON_RIGHT);
}

bool keys_to_title(Playtest *test)
{
    if (playtest_frames(test) && keys_screen(test) != SCREEN_TITLE) {
        playtest_reset(test);
    }
    /* RAM means nothing until the start-up code has cleared it. */
    return playtest_hold(test, 0, 12) && wait(test);
}

bool keys_to_map(Playtest *test)
{
    for (int taps = 0; taps < 4 && wait(test) && keys_screen(test) > SCREEN_PLAY; taps++) {
        if (play_is_bankrupt(test)) {
            return playtest_fail(test, "expected to go on playing, but the city is bankrupt");
        }
        keys_tap(test, keys_screen(test) == SCREEN_NAME ? BUTTON_START : BUTTON_B);
    }
    return keys_screen(test) == SCREEN_PLAY ||
           playtest_fail(test, "expected a city, but none has been started");
}

bool keys_open(Playtest *test, uint8_t menu_row)
{
    return keys_to_map(test) && keys_enter(test, BUTTON_START, SCREEN_MENU) && keys_choose(test, menu_row) &&
           keys_tap(test, BUTTON_A);
}

bool keys_pause(Playtest *test)
{
    return keys_to_map(test) && (global(test, "clock_paused") || keys_tap(test, BUTTON_B | BUTTON_START));
}

bool keys_set_speed(Playtest *test, uint8_t speed)
{
    bool going = keys_to_map(test);
    while (going && global(test, "clock_speed") != speed) {
        going = keys_tap(test, BUTTON_B | BUTTON_SELECT);
    }
    return going && (!global(test, "clock_paused") || keys_tap(test, BUTTON_B | BUTTON_START));
}

bool keys_take_tool(Playtest *test, Kind tool)
{
    if (!keys_to_map(test) || global(test, "play_tool") == tool) {
        return !playtest_failed(test);
    }
    ToolMenu menu = {0};
    tool_menu_lay(&menu);
    tool_menu_find(&menu, tool);
    return keys_enter(test, BUTTON_SELECT, SCREEN_TOOLS) && keys_turn_to(test, menu.page, menu.count) &&
           keys_choose(test, menu.row) && keys_tap(test, BUTTON_A) &&
           (keys_screen(test) == SCREEN_PLAY ||
            playtest_fail(test, "expected to build a %s, but it is not unlocked yet", kind_words[tool]));
}

bool keys_move_to(Playtest *test, int32_t x, int32_t y)
{
    for (int taps = 0; taps < MOST_TAPS; taps++) {
        int32_t across = x - global(test, "play_x"), down = y - global(test, "play_y");
        Buttons keys = (Buttons)((across < 0   ? BUTTON_LEFT
                                  : across > 0 ? BUTTON_RIGHT
                                               : 0) |
                                 (down < 0   ? BUTTON_UP
                                  : down > 0 ? BUTTON_DOWN
                                             : 0));
        if (!keys || !keys_tap(test, keys)) {
            return !keys;
        }
    }
    return playtest_fail(test, "expected the cursor to reach %d,%d, but its tool would stick out of the map",
                         x, y);
}

static bool is_settled(Playtest *test, const void *data)
{
    (void)data;
    return !global(test, "clock_in_month") && !global(test, "clock_in_survey") && !global(test, "city_stale");
}

bool keys_settle(Playtest *test)
{
    return playtest_until(test, 0, is_settled, NULL, PATIENCE, "the city to be at rest (try `speed paused`)");
}
