/* The city's menu, and the small screens behind it. */
#include "gb/lib/banked.h"

#include "clock.h"
#include "gb/lib/palette.h"
#include "gb/lib/random.h"
#include "ui.h"

enum { MENU_PANEL_ROWS = 14, NEWS_PANEL_ROWS = 16, FACTS_X = 9, VALUE_X = 12, FIRE_TRIES = 200 };

bool music_is_off;

static void print_fact(uint8_t y, const char *label, uint16_t number)
{
    ui_text(label);
    window_print(FACTS_X, y, UI_COLUMNS - 1 - FACTS_X, TEXT_DIM);
    text_clear();
    text_add_number(number);
    window_print(15, y, 4, WINDOW_RIGHT);
}

static void print_menu(uint8_t at)
{
    static const char *const rows[] = {"Budget", "Bank", "Maps", "Graphs", "News", "Options", "Save", "Quit"};
    _Static_assert(COUNT_OF(rows) == MENU_ROWS, "each row has a label");
    ui_text(city.name);
    ui_open(MENU_PANEL_ROWS);
    ui_list_open(1, MENU_ROWS, at, true);
    for (uint8_t row = 0; row < MENU_ROWS; row++) {
        ui_text(rows[row]);
        list_print(&ui_list, row, 2, FACTS_X - 2, 0);
    }
    text_clear();
    words_rank(city.rank);
    window_print(FACTS_X, 1, UI_COLUMNS - 1 - FACTS_X, TEXT_LOW);
    print_fact(3, "People", CITY_POPULATION);
    print_fact(5, "Jobs", add_capped(city_totals.people[ZONE_SHOPS], city_totals.people[ZONE_INDUSTRY]));
    if (city.rank < RANK_CAPITAL) {
        print_fact(7, "Next rank", RANK_PEOPLE(city.rank + 1));
    }
    if (city.goal) {
        print_fact(9, "Goal", city.goal);
    }
    if (city.research && city.research < RESEARCH_FUSION) {
        print_fact(11, "Research", city.research);
    }
}

bool menu_run(void) BANKED
{
    for (uint8_t at = 0, event;;) {
        print_menu(at);
        do {
            event = ui_step(SCREEN_MENU);
            if (event == LIST_CANCELLED || (ui_last_keys & KEY_START)) {
                return true;
            }
        } while (event != LIST_CHOSEN);
        at = ui_list.at;
        clock_settle();
        if (at == MENU_BUDGET) {
            budget_run();
        } else if (at == MENU_BANK) {
            bank_run();
        } else if (at == MENU_MAPS) {
            maps_run();
        } else if (at == MENU_GRAPHS) {
            graphs_run();
        } else if (at == MENU_SAVE) {
            slots_save();
        } else if (at == MENU_QUIT) {
            ui_text("Leave this city? Whatever you have not saved is lost.");
            if (ui_confirm()) {
                return false;
            }
        } else if (at == MENU_NEWS ? news_run() : options_run()) {
            return true;
        }
    }
}

bool news_run(void) BANKED
{
    ui_text("News");
    ui_open(NEWS_PANEL_ROWS);
    if (!city.news_count) {
        ui_label(2, 2, "Nothing has happened yet.");
    }
    ui_list_open(1, city.news_count, 0, true);
    /* Eight headlines and their dates would take more tiles than there are, so the date is of the chosen one.
     */
    for (uint8_t row = 0; row < city.news_count; row++) {
        text_clear();
        words_news(city.news[row]);
        list_print(&ui_list, row, 2, UI_COLUMNS - 3, 0);
    }
    uint8_t tile = window.tile;
    for (uint8_t event = LIST_MOVED; event != LIST_CANCELLED; event = ui_step(SCREEN_NEWS)) {
        Cell scene = city.news_cell[ui_list.at];
        if (event == LIST_MOVED && city.news_count) {
            window.tile = tile;
            text_clear();
            words_date(city.first_year, city.news_month[ui_list.at]);
            text_add_string(scene == NO_CELL ? "" : ". A: go there");
            window_print(1, NEWS_PANEL_ROWS - 2, UI_COLUMNS - 2, TEXT_DIM | WINDOW_RIGHT);
        } else if (event == LIST_CHOSEN && scene != NO_CELL) {
            play_go_to(scene);
            return true;
        }
    }
    return false;
}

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
    Cell cell = CELL_AT(play_x, play_y);
    for (uint8_t tries = FIRE_TRIES; tries; tries--) {
        if (city_ignite(cell)) {
            play_go_to(cell);
            return true;
        }
        cell = CELL_AT(random_byte() % CITY_SIDE, random_byte() % CITY_SIDE);
    }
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
