/* The title, and choosing where to begin. */
#include "gb/lib/banked.h"

#include "clock.h"
#include "gb/lib/palette.h"
#include "gb/lib/random.h"
#include "gb/lib/vram.h"
#include "rules/kernels.h"
#include "scene.h"
#include "ui.h"

#include <string.h>

enum { TITLE_PANEL_ROWS = 7, SCENARIO_PANEL_ROWS = 8, DRIFT = 64, PREVIEW_DELAY = 16 };

static ScenarioLayout scenario;

/* Puts a scenario's map on the screen, without opening it. */
static void show_scenario(uint8_t number)
{
    clock_settle();
    far_copy(&scenario, &city_layout.scenarios, number * sizeof scenario, sizeof scenario);
    if (scenario.map.address) {
        LAYER_USE(LAYER_MAP);
        far_copy(LAYER, &scenario.map, 0, CITY_CELLS);
    } else {
        city_make_terrain(SCENARIO_SEED);
    }
    LAYER_USE(LAYER_FLAGS);
    kernel_clear(0);
    scene_hide();
    view_jump(scenario.start);
}

static void found_city(uint16_t seed)
{
    city_found(scenario.funds, scenario.year, seed);
    city.goal = scenario.goal;
    city.disasters = scenario.disasters;
    far_copy(city.name, &scenario.name, 0, CITY_NAME_SIZE);
    city_open();
}

static void print_seed(const uint8_t *digits)
{
    window.tile = UI_FIRST_TEXT_TILE;
    ui_text("Map number");
    window_print(2, UI_ROWS - 2, 9, 0);
    for (uint8_t i = 0; i < SEED_DIGITS; i++) {
        text_clear();
        text_add_number(digits[i]);
        window_print(14 + i, UI_ROWS - 2, 1, i == ui_list.at ? WINDOW_CENTRE : WINDOW_CENTRE | TEXT_DIM);
        window_mark(14 + i, UI_ROWS - 1, i == ui_list.at ? WINDOW_TILE_MORE_ABOVE : WINDOW_TILE_PAPER);
    }
    ui_text("SELECT: another");
    window_print(2, UI_ROWS - 1, 12, TEXT_DIM);
}

static void edit_seed(uint8_t *digits, uint8_t keys)
{
    uint8_t *digit = &digits[ui_list.at];
    if (keys & KEY_UP) {
        *digit = *digit == 9 ? 0 : *digit + 1;
    } else if (keys & KEY_DOWN) {
        *digit = *digit ? *digit - 1 : 9;
    } else if (keys & (KEY_LEFT | KEY_RIGHT)) {
        ui_list.at = ui_turn(ui_list.at, SEED_DIGITS);
    }
    ui_page = 0;
    for (uint8_t i = 0; i < SEED_DIGITS; i++) {
        if (keys & KEY_SELECT) {
            digits[i] = random_below(10);
        }
        ui_page = (uint16_t)(ui_page * 10 + digits[i]);
    }
}

/* The preview waits until the player has stopped turning the digits. */
static bool choose_seed(void)
{
    uint8_t digits[SEED_DIGITS] = {0}, keys = KEY_SELECT, until_preview = 0;
    uint16_t made = RANDOM_SEEDS;
    random_start();
    minimap_open();
    ui_list.at = 0;
    do {
        if (keys) {
            sound_play(SOUND_MENU);
            edit_seed(digits, keys);
            print_seed(digits);
            until_preview = keys & KEY_SELECT ? 1 : PREVIEW_DELAY;
        }
        if (made != ui_page && !--until_preview) {
            ui_screen = SCREEN_BUSY;
            city_make_terrain(ui_page);
            minimap_draw(MINIMAP_OVERVIEW, false);
            minimap_place();
            made = ui_page;
        }
        keys = ui_keys(SCREEN_SEED);
    } while (!(keys & (KEY_A | KEY_B)));
    if (made != ui_page) {
        city_make_terrain(ui_page);
    }
    canvas_close();
    return keys & KEY_A;
}

static void print_scenario(uint8_t number)
{
    show_scenario(number);
    ui_page = number;
    ui_text("< ");
    text_add(&scenario.name);
    text_add_string(" >");
    ui_open(SCENARIO_PANEL_ROWS);
    text_clear();
    text_add(&scenario.about);
    window_print_lines(1, 1, UI_COLUMNS - 2, 3, TEXT_LOW);
    text_clear();
    text_add_number(scenario.year);
    text_add_string("   ");
    words_money(scenario.funds);
    if (scenario.goal) {
        text_add_string("   Goal ");
        text_add_number(scenario.goal);
    }
    window_print(1, SCENARIO_PANEL_ROWS - 2, UI_COLUMNS - 2, TEXT_DIM);
}

static bool choose_scenario(void)
{
    uint8_t number = 0;
    print_scenario(number);
    for (;;) {
        uint8_t keys = ui_keys(SCREEN_SCENARIOS);
        if (keys & KEY_B) {
            return false;
        }
        if ((keys & KEY_A) && (scenario.map.address || choose_seed())) {
            fade_out(FADE_WHITE);
            found_city(scenario.map.address ? SCENARIO_SEED : ui_page);
            play_go_to(scenario.start);
            return true;
        }
        if (keys & (KEY_LEFT | KEY_RIGHT)) {
            sound_play(SOUND_MENU);
            number = ui_turn(number, city_layout.scenario_count);
        }
        if (keys & (KEY_LEFT | KEY_RIGHT | KEY_A)) {
            print_scenario(number);
        }
    }
}

static void print_title(void)
{
    text_clear();
    ui_open(TITLE_PANEL_ROWS);
    vram_copy_far(VRAM_TILE(window.tile), &city_layout.logo, 0, LOGO_ROWS * LOGO_COLUMNS * TILE_BYTES);
    for (uint8_t y = 0; y < LOGO_ROWS; y++) {
        for (uint8_t x = 0; x < LOGO_COLUMNS; x++) {
            vram_put(TILE_MAP_AT(TILE_MAP_1, x + 1, y + 1), window.tile++);
        }
    }
    ui_list_open(3, TITLE_ROWS, TITLE_NEW, true);
    list_cursor(&ui_list, WINDOW_TILE_PAPER);
    ui_list.x = 6;
    list_open(&ui_list);
    for (uint8_t row = 0; row < TITLE_ROWS; row++) {
        ui_text(row == TITLE_NEW ? "New city" : "Load a city");
        list_print(&ui_list, row, 7, 10, 0);
    }
}

/* The view drifts to and fro over the backdrop until a choice is made. */
static void wait_for_choice(void)
{
    uint16_t farthest = MIN(view_x + DRIFT, VIEW_LAST_X), nearest = view_x > DRIFT ? view_x - DRIFT : 0;
    bool leftwards = false;
    for (uint8_t beat = 0; ui_step(SCREEN_TITLE) != LIST_CHOSEN && !(ui_last_keys & KEY_START); beat++) {
        if (beat % 4 == 0) {
            leftwards = leftwards ? view_x != nearest : view_x == farthest;
            view_x = leftwards ? view_x - 1 : view_x + 1;
        }
        view_update();
        vehicles_update(true);
    }
}

void title_run(void) BANKED
{
    play_tool = KIND_ROAD;
    clock_set_speed(SPEED_NORMAL);
    random_start();
    do {
        fade_out(FADE_WHITE);
        show_scenario(city_layout.backdrop);
        found_city(SCENARIO_SEED);
        print_title();
        fade_in();
        wait_for_choice();
        clock_settle();
    } while (!(ui_list.at == TITLE_NEW ? choose_scenario() : slots_load()));

    clock_months = (uint8_t)city.month;
}
