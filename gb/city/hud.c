#include "gb/lib/banked.h"

#include "clock.h"
#include "hud.h"
#include "scene.h"
#include "ui.h"

enum { DATE_X = 1, DATE_COLUMNS = 6, PEOPLE_X = 8, PEOPLE_COLUMNS = 4, FUNDS_X = 13, FUNDS_COLUMNS = 7 };
enum { LINE_COLUMNS = 18, PRINT_UNTIL = 48 };
enum { NEWS_FRAMES = 200, REFUSAL_FRAMES = 70, ADVICE_FRAMES = 170, FRAMES_BEFORE_ADVICE = 240 };
enum { STALE_DATE = 1, STALE_PEOPLE = 2, STALE_FUNDS = 4, STALE_LINE = 8 };
enum { SHOWS_TOOL, SHOWS_ADVICE, SHOWS_REFUSAL, SHOWS_NEWS };

static uint8_t stale, shows, subject, frames_left, turn;
static uint16_t month, people;
static int32_t funds;

static void show(uint8_t what, uint8_t frames)
{
    shows = what;
    frames_left = frames;
    stale |= STALE_LINE;
}

void hud_open(void) BANKED
{
    window_fill(0, 0, UI_COLUMNS, 3);
    window_show(SCREEN_HEIGHT - VIEW_HEIGHT);
    screen.split_lcdc |= LCDC_OBJ_ON;
    stale = STALE_DATE | STALE_PEOPLE | STALE_FUNDS;
    show(SHOWS_TOOL, FRAMES_BEFORE_ADVICE);
    scene_show_status();
}

void hud_refuse(EditResult result) BANKED
{
    subject = result;
    show(SHOWS_REFUSAL, REFUSAL_FRAMES);
}

void hud_busy(void) BANKED
{
    if (shows == SHOWS_ADVICE) {
        show(SHOWS_TOOL, FRAMES_BEFORE_ADVICE);
    } else if (shows == SHOWS_TOOL) {
        frames_left = FRAMES_BEFORE_ADVICE;
    }
}

static bool has_any(Kind first, Kind last)
{
    for (Kind kind = first; kind <= last; kind++) {
        if (city_totals.count[kind]) {
            return true;
        }
    }
    return false;
}

static bool has_plant(void)
{
    for (Kind kind = KIND_FIRST_BUILDING; kind < KIND_COUNT; kind++) {
        if (KIND_IS_PLANT(kind) && city_totals.count[kind]) {
            return true;
        }
    }
    return false;
}

/* The most pressing thing to do, or NULL. */
static const char *advice(void)
{
    uint16_t troubles = (uint16_t)(city_totals.troubles << 8);
    if (!has_plant()) {
        return "SELECT: build a power plant";
    }
    if (!has_any(KIND_HOMES, KIND_APARTMENTS)) {
        return "Zone some homes by a road";
    }
    if (!has_any(KIND_SHOPS, KIND_FACTORY)) {
        return "Zone shops and industry";
    }
    if (clock_paused) {
        return "Paused: B + START goes on";
    }
    if (city_totals.power_demand > city_totals.power_supply) {
        return "Blackouts! Build more plants";
    }
    if (troubles & (GRIEF_POWER | GRIEF_ROUTE)) {
        return troubles & GRIEF_POWER ? "Some zones need power lines" : "Link homes and work by road";
    }
    if (city.tax >= CITY_HIGH_TAX) {
        return "People grumble about the tax";
    }
    if (CITY_POPULATION >= 60 && !(city_totals.count[KIND_POLICE] && city_totals.count[KIND_SCHOOL])) {
        return "People want police and schools";
    }
    if (CITY_POPULATION >= 200 && !city_totals.count[KIND_FIRE_STATION]) {
        return "People want a fire station";
    }
    if (troubles & (GRIEF_JAM | GRIEF_SMOG)) {
        return troubles & GRIEF_JAM ? "Jams! Add roads or rail" : "Some homes are in the smog";
    }
    return NULL;
}

static void compose_line(void)
{
    static const char *const refusals[] = {
        "", "", "Something is in the way", "Not enough money", "Not unlocked yet", "A port needs a shore",
    };
    _Static_assert(COUNT_OF(refusals) == EDIT_RESULTS, "each result has its words");
    const char *words = shows == SHOWS_REFUSAL ? refusals[subject] : shows == SHOWS_ADVICE ? advice() : NULL;
    if (words) {
        text_add_string(words);
    } else if (shows == SHOWS_NEWS) {
        words_news(subject);
    } else {
        words_tool(play_tool);
        text_add_string("  ");
        words_money(tool_price(play_tool));
    }
}

/* Each field keeps the tiles of its own columns. */
static void print_field(uint8_t x, uint8_t y, uint8_t columns)
{
    window.tile = (uint8_t)(UI_FIRST_TEXT_TILE + 2 * x + (y ? 2 * UI_COLUMNS : 0));
    window.busy_until = WINDOW_NEVER_WAITS;
    window_print(x, y, columns, y ? WINDOW_PADDED : TEXT_LOW);
    window.busy_until = WINDOW_BUSY_UNTIL;
}

static void print_one(void)
{
    text_clear();
    if (stale & STALE_LINE) {
        stale &= (uint8_t)~STALE_LINE;
        compose_line();
        print_field(0, 2, LINE_COLUMNS);
    } else if (stale & STALE_FUNDS) {
        stale &= (uint8_t)~STALE_FUNDS;
        funds = city.funds;
        words_money(funds);
        print_field(FUNDS_X, 0, FUNDS_COLUMNS);
    } else if (stale & STALE_DATE) {
        stale &= (uint8_t)~STALE_DATE;
        month = city.month;
        words_date(city.first_year, month);
        print_field(DATE_X, 0, DATE_COLUMNS);
    } else {
        stale = 0;
        people = CITY_POPULATION;
        text_add_number(people);
        print_field(PEOPLE_X, 0, PEOPLE_COLUMNS);
    }
}

static void look_for_changes(void)
{
    if (funds != city.funds) {
        stale |= STALE_FUNDS;
    }
    if (month != city.month) {
        stale |= STALE_DATE;
        scene_show_status();
    }
    if (people != CITY_POPULATION) {
        stale |= STALE_PEOPLE;
    }
    if (city_totals.fresh_news && shows != SHOWS_NEWS) {
        subject = city.news[--city_totals.fresh_news];
        show(SHOWS_NEWS, NEWS_FRAMES);
        sound_play(subject < NEWS_FIRE || subject == NEWS_LOAN_REPAID ? SOUND_LEVEL : SOUND_HIT);
    }
}

void hud_update(void) BANKED
{
    if (!--frames_left) {
        bool advises = shows == SHOWS_TOOL;
        show(advises ? SHOWS_ADVICE : SHOWS_TOOL, advises ? ADVICE_FRAMES : FRAMES_BEFORE_ADVICE);
    }
    if (++turn % 4 == 0) {
        look_for_changes();
    }
    if (stale) {
        uint8_t line = LY;
        if (line < PRINT_UNTIL || line >= SCREEN_HEIGHT) {
            print_one();
        }
    }
}
