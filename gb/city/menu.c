/* The city's menu, and the news. */
#include "gb/lib/banked.h"

#include "clock.h"
#include "ui.h"

enum { MENU_PANEL_ROWS = 14, NEWS_PANEL_ROWS = 16, FACTS_X = 9 };

/* Beside the menu's rows, from the second. */
static void print_fact(uint8_t number, const char *label, uint16_t value)
{
    ui_text(label);
    list_print(&ui_list, number + 1, FACTS_X, UI_COLUMNS - 1 - FACTS_X, TEXT_DIM | WINDOW_TIGHT);
    text_clear();
    text_add_number(value);
    list_print(&ui_list, number + 1, 15, 4, WINDOW_RIGHT);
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
    ui_text("Rank");
    window_print(FACTS_X, 1, 3, TEXT_DIM | TEXT_LOW);
    text_clear();
    words_rank(city.rank);
    window_print(FACTS_X + 3, 1, UI_COLUMNS - 4 - FACTS_X, TEXT_LOW | WINDOW_RIGHT);
    print_fact(0, "People", CITY_POPULATION);
    print_fact(1, "Jobs", add_capped(city_totals.people[ZONE_SHOPS], city_totals.people[ZONE_INDUSTRY]));
    uint8_t row = 2;
    if (city.rank < RANK_CAPITAL) {
        print_fact(row++, "Next rank", RANK_PEOPLE(city.rank + 1));
    }
    if (city.goal) {
        print_fact(row++, "Goal", city.goal);
    }
    if (city.research && city.research < RESEARCH_FUSION) {
        print_fact(row, "Research", city.research);
    }
}

/* These need the model's memory, or all of its results. */
static bool needs_rest(uint8_t row)
{
    return row == MENU_MAPS || row == MENU_GRAPHS || row == MENU_SAVE;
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
        if (needs_rest(at) && !clock_is_settled()) {
            ui_text("One moment...");
            list_print(&ui_list, MENU_ROWS - 1, FACTS_X, UI_COLUMNS - 1 - FACTS_X, TEXT_DIM | WINDOW_RIGHT);
            clock_settle();
        }
        /* The month that was under way may have been the last, and must not replace a save. */
        if (CITY_IS_BANKRUPT) {
            return true;
        }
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
    if (!city.news_count) {
        ui_text("There is no news yet.");
        ui_notice();
        return false;
    }
    ui_text("News");
    ui_open(NEWS_PANEL_ROWS);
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
        if (event == LIST_MOVED) {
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
