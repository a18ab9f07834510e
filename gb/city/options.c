/* The options, and the page of keys. */
#include "gb/lib/banked.h"

#include "clock.h"
#include "gb/lib/palette.h"
#include "gb/lib/random.h"
#include "ui.h"

enum { VALUE_X = 12, FIRE_TRIES = 200 };

bool music_is_off;

void help_run(void) BANKED
{
    static const char *const lines[][2] = {
        {"A", "Build; hold to drag"}, {"B", "Inspect"},           {"SELECT", "Choose a tool"},
        {"START", "City menu"},       {"B + pad", "Scroll fast"}, {"B + SELECT", "Change speed"},
        {"B + START", "Pause"},
    };
    ui_text("Keys");
    ui_open(2 * COUNT_OF(lines) + 3);
    for (uint8_t i = 0; i < COUNT_OF(lines); i++) {
        ui_label(1, (uint8_t)(2 * i + 2), lines[i][0]);
        ui_text(lines[i][1]);
        window_print(8, (uint8_t)(2 * i + 2), UI_COLUMNS - 9, TEXT_DIM | WINDOW_RIGHT);
    }
    fade_in();
    while (!ui_keys(SCREEN_NOTICE)) {
    }
}

static void print_options(uint8_t at)
{
    static const char *const rows[] = {"Speed",           "Disasters",    "Music",
                                       "Rename the city", "Start a fire", "Show the keys"};
    _Static_assert(COUNT_OF(rows) == OPTION_ROWS, "each row has a label");
    ui_text("Options");
    ui_open(11);
    ui_list_open(1, OPTION_ROWS, at, true);
    for (uint8_t row = 0; row < OPTION_ROWS; row++) {
        ui_text(rows[row]);
        list_print(&ui_list, row, 2, UI_COLUMNS - 3, 0);
    }
}

static void print_settings(uint8_t tile)
{
    static const char *const speeds[] = {"Slow", "Normal", "Fast"};
    window.tile = tile;
    for (uint8_t row = 0; row < OPTION_NAME; row++) {
        bool on = row == OPTION_MUSIC ? !music_is_off : city.disasters;
        ui_text(row != OPTION_SPEED ? (on ? "On" : "Off") : clock_paused ? "Paused" : speeds[clock_speed]);
        list_print(&ui_list, row, VALUE_X, UI_COLUMNS - 2 - VALUE_X, WINDOW_RIGHT);
    }
}

static void change_setting(uint8_t row)
{
    if (row == OPTION_SPEED) {
        uint8_t setting = ui_turn(clock_paused ? SPEED_COUNT : clock_speed, SPEED_COUNT + 1);
        if (setting == SPEED_COUNT) {
            clock_paused = true;
        } else {
            clock_set_speed(setting);
        }
    } else if (row == OPTION_DISASTERS) {
        city.disasters = !city.disasters;
    } else {
        music_is_off = !music_is_off;
        music_play(music_is_off ? NO_SONG : city_layout.song);
    }
}

/* Under the cursor if that burns, and else anywhere. */
static bool start_fire(void)
{
    ui_text("Set fire to the city? It starts under the cursor, if that can burn.");
    if (!ui_confirm()) {
        return false;
    }
    clock_settle();
    Cell cell = CELL_AT(play_x, play_y);
    for (uint8_t tries = FIRE_TRIES; tries; tries--) {
        if (city_ignite(cell)) {
            play_go_to(cell);
            return true;
        }
        cell = CELL_AT(random_byte() % CITY_SIDE, random_byte() % CITY_SIDE);
    }
    ui_text("Nothing would catch fire.");
    ui_notice();
    return false;
}

bool options_run(void) BANKED
{
    for (uint8_t at = 0;;) {
        print_options(at);
        uint8_t tile = window.tile, event;
        print_settings(tile);
        do {
            event = ui_step(SCREEN_OPTIONS);
            at = ui_list.at;
            if (event == LIST_CANCELLED) {
                return false;
            }
            if (at < OPTION_NAME && (event == LIST_CHOSEN || event == LIST_SIDEWAYS)) {
                change_setting(at);
                print_settings(tile);
            }
        } while (event != LIST_CHOSEN || at < OPTION_NAME);
        if (at == OPTION_NAME) {
            name_run();
        } else if (at == OPTION_HELP) {
            help_run();
        } else if (start_fire()) {
            return true;
        }
    }
}
