/* The minimaps. A row starts as the map's kinds; a layer then puts its own shades over some of them. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/plot.h"
#include "gb/lib/vram.h"
#include "rules/kernels.h"
#include "ui.h"
#include "view.h"

#include <string.h>

enum { MAP_X = 2, LEGEND_ITEMS = 3, FIRST_SHADE = 48, SHADES = 8 };
_Static_assert((int)KIND_COUNT <= (int)FIRST_SHADE, "shades are numbered after the kinds");

#define SOLID(color) PLOT_SOLID(color)
#define MIXED(a, b) PLOT_INK(a, b, b, a)
#define DOTTED(dot, ground) PLOT_INK(dot, ground, ground, ground)
#define PALE RGB(28, 28, 25)
#define NAVY RGB(7, 8, 14)
#define RED RGB(28, 7, 6)
#define YELLOW RGB(31, 25, 5)
#define GREEN RGB(6, 21, 9)
#define BLUE RGB(8, 16, 28)

typedef struct {
    const char *title;
    uint16_t colors[PALETTE_COLORS];
    uint8_t forest, water, road, rail, building; /* inks */
    uint8_t shades[SHADES];
    struct {
        const char *label;
        uint8_t ink;
    } legend[LEGEND_ITEMS];
} Minimap;

/* clang-format off */
static const Minimap minimaps[] = {
    {"Overview", {RGB(20, 26, 13), RGB(7, 17, 8), RGB(9, 19, 28), NAVY},
     SOLID(1), SOLID(2), SOLID(3), SOLID(3), MIXED(3, 0), {0},
     {{"Trees", SOLID(1)}, {"Roads", SOLID(3)}, {"Built", MIXED(3, 0)}}},
    {"Zones", {PALE, RED, BLUE, YELLOW}, 0, DOTTED(2, 0), 0, 0, MIXED(1, 2), {0},
     {{"Homes", SOLID(1)}, {"Shops", SOLID(2)}, {"Industry", SOLID(3)}}},
    {"Transport", {PALE, NAVY, RGB(29, 14, 3), RGB(17, 23, 29)}, 0, SOLID(3), SOLID(1), SOLID(2), MIXED(3, 0), {0},
     {{"Road", SOLID(1)}, {"Rail", SOLID(2)}, {"Water", SOLID(3)}}},
    {"Power", {NAVY, YELLOW, RED, RGB(12, 14, 21)}, 0, MIXED(3, 0), SOLID(3), SOLID(3), 0, {SOLID(1), SOLID(2)},
     {{"Powered", SOLID(1)}, {"Dark", SOLID(2)}}},
    {"Traffic", {NAVY, GREEN, YELLOW, RED}, 0, 0, MIXED(1, 0), MIXED(1, 0), 0,
     {SOLID(1), SOLID(1), MIXED(1, 2), SOLID(2), MIXED(2, 3), SOLID(3), SOLID(3), SOLID(3)},
     {{"Light", SOLID(1)}, {"Busy", SOLID(2)}, {"Jammed", SOLID(3)}}},
    {"Pollution", {PALE, RGB(20, 22, 23), RGB(27, 18, 5), RGB(13, 5, 10)}, 0, MIXED(1, 0), SOLID(1), SOLID(1), DOTTED(1, 0),
     {DOTTED(2, 0), MIXED(2, 0), SOLID(2), SOLID(2), DOTTED(3, 2), MIXED(3, 2), DOTTED(2, 3), SOLID(3)},
     {{"Haze", DOTTED(2, 0)}, {"Smog", SOLID(2)}, {"Toxic", SOLID(3)}}},
    {"Happiness", {NAVY, GREEN, YELLOW, RED}, 0, 0, 0, 0, 0,
     {SOLID(3), SOLID(3), MIXED(3, 2), SOLID(2), MIXED(1, 2), SOLID(1), SOLID(1)},
     {{"Happy", SOLID(1)}, {"So-so", SOLID(2)}, {"Unhappy", SOLID(3)}}},
    {NULL, {PALE, RGB(18, 19, 21), RGB(18, 28, 17), RGB(2, 14, 7)}, 0, DOTTED(1, 0), 0, 0, SOLID(1), {SOLID(2), SOLID(3)},
     {{"Served", SOLID(3)}, {"Not served", SOLID(1)}}},
};
/* clang-format on */
_Static_assert(COUNT_OF(minimaps) == MINIMAP_SERVICES + 1, "each minimap has its look");

static const char *const service_titles[] = {"Police",       "Fire cover", "Hospitals", "Schools",
                                             "High schools", "Leisure",    "Culture"};
_Static_assert(COUNT_OF(service_titles) == MINIMAP_COUNT - MINIMAP_SERVICES, "each service has a title");

static uint8_t inks[PLOT_BLOCKS], row[CITY_SIDE], service, built_cells;

static void mix_inks(uint8_t which, const Minimap *map)
{
    memset(inks, 0, KIND_HOMES);
    inks[KIND_FOREST] = map->forest;
    inks[KIND_WATER] = inks[KIND_DOCK] = inks[KIND_LINE_BRIDGE] = map->water;
    memset(&inks[KIND_ROAD], map->road, KIND_CROSSING - KIND_ROAD);
    memset(&inks[KIND_CROSSING], map->rail, KIND_HOMES - KIND_CROSSING);
    memset(&inks[KIND_HOMES], map->building, KIND_COUNT - KIND_HOMES);
    memcpy(&inks[FIRST_SHADE], map->shades, SHADES);
    for (uint8_t color = 1; which == MINIMAP_ZONES && color <= ZONE_COUNT; color++) {
        uint8_t *zone = &inks[KIND_HOMES - 4 + 4 * color];
        memset(zone, SOLID(color), 4);
        *zone = (uint8_t)MIXED(color, 0);
    }
}

static void shade_power(const uint8_t *grid, uint8_t *at)
{
    for (uint8_t left = built_cells; left; left--, at++) {
        uint8_t state = *grid++;
        if (GRID_IS_LIT(state)) {
            *at = FIRST_SHADE;
        } else if (kind_draw[CELL_KIND(*at)] != INSULATOR) {
            *at = FIRST_SHADE + 1;
        }
    }
}

static void shade_traffic(const uint8_t *loads, uint8_t *at)
{
    for (uint8_t left = built_cells; left; left--, at++) {
        uint8_t load = *loads++;
        if (load) {
            *at = FIRST_SHADE + (load >> 5);
        }
    }
}

static void shade_happiness(const uint8_t *moods, uint8_t *at)
{
    for (uint8_t left = built_cells; left; left--, at++) {
        uint8_t mood = *moods++;
        if (mood) {
            *at = FIRST_SHADE + (mood >> 4);
        }
    }
}

static void shade_pollution(const uint8_t *smogs)
{
    uint8_t *at = row;
    for (uint8_t left = BLOCKS_A_SIDE; left; left--, at += 2, smogs += 2) {
        uint8_t smog = *smogs;
        if (smog > SMOG_CLEAN) {
            smog = (uint8_t)(smog - SMOG_CLEAN) >> 3;
            at[0] = at[1] = smog < SHADES ? FIRST_SHADE + smog : FIRST_SHADE + SHADES - 1;
        }
    }
}

static void shade_service(const uint8_t *covers)
{
    uint8_t *at = row;
    for (uint8_t left = BLOCKS_A_SIDE; left; left--, covers += 2) {
        if (*covers & service) {
            *at = *at >= KIND_HOMES ? FIRST_SHADE + 1 : FIRST_SHADE;
            at++;
            *at = *at >= KIND_HOMES ? FIRST_SHADE + 1 : FIRST_SHADE;
            at++;
        } else {
            at += 2;
        }
    }
}

static void shade_row(uint8_t which, uint8_t y)
{
    Cell first = CELL_AT(0, y);
    uint8_t left = city_rows.left[y];
    built_cells = city_rows.holds[y] ? (uint8_t)(city_rows.right[y] - left + 1) : 0;
    if (which >= MINIMAP_SERVICES) {
        LAYER_USE(LAYER_BLOCKS);
        shade_service(&LAYER[CELL_BLOCK(first) + BLOCK_COVER]);
    } else if (which == MINIMAP_POLLUTION) {
        LAYER_USE(LAYER_BLOCKS);
        shade_pollution(&LAYER[CELL_BLOCK(first) + BLOCK_SMOG]);
    } else if (which == MINIMAP_POWER) {
        LAYER_USE(LAYER_GRID);
        shade_power(&LAYER[first + left], &row[left]);
    } else if (which == MINIMAP_TRAFFIC) {
        LAYER_USE(LAYER_LOAD);
        shade_traffic(&LAYER[first + left], &row[left]);
    } else if (which == MINIMAP_HAPPINESS) {
        LAYER_USE(LAYER_ROUTE);
        shade_happiness(&LAYER[first + left], &row[left]);
    }
}

/* Marks the corners of what the map screen shows. */
static void plot_view(void)
{
    for (uint8_t corner = 0; corner < 4; corner++) {
        uint8_t x = (uint8_t)((corner & 1 ? view_x + SCREEN_WIDTH - 1 : view_x) >> 2);
        uint8_t y = (uint8_t)((corner & 2 ? view_y + VIEW_HEIGHT - 1 : view_y) >> 2);
        plot_line(x, y, corner & 1 ? x - 4 : x + 4, y, 3);
        plot_line(x, y, x, corner & 2 ? y - 4 : y + 4, 3);
    }
}

void minimap_open(void) BANKED
{
    window_fill(0, 0, UI_COLUMNS, UI_ROWS);
    window_show(SCREEN_HEIGHT);
    window_wait();
}

void minimap_draw(uint8_t which, bool marks_view) BANKED
{
    const Minimap *map = &minimaps[MIN(which, MINIMAP_SERVICES)];
    mix_inks(which, map);
    service = which >= MINIMAP_SERVICES ? (uint8_t)(1 << (which - MINIMAP_SERVICES)) : 0;
    if (which == MINIMAP_HAPPINESS) {
        city_chart_moods();
    }
    plot_canvas = LAYER;
    plot_inks = inks;
    for (uint8_t y = 0; y < CITY_SIDE; y++) {
        LAYER_USE(LAYER_MAP);
        memcpy(row, &LAYER[CELL_AT(0, y)], CITY_SIDE);
        shade_row(which, y);
        LAYER_USE(LAYER_QUEUE);
        plot_blocks(y, row);
    }
    if (marks_view) {
        plot_view();
    }
    uint16_t colors[PALETTE_COLORS];
    memcpy(colors, map->colors, sizeof colors);
    canvas_set_colors(colors);
    canvas_show(PLOT_COLUMNS);
}

static void show_map(bool first)
{
    uint8_t which = (uint8_t)ui_page;
    const Minimap *map = &minimaps[MIN(which, MINIMAP_SERVICES)];
    minimap_draw(which, which == MINIMAP_OVERVIEW);
    if (first) {
        minimap_place();
    }
    window.tile = UI_FIRST_TEXT_TILE;
    window_fill(0, UI_ROWS - 1, UI_COLUMNS, 1);
    ui_text("< ");
    text_add_string(map->title ? map->title : service_titles[which - MINIMAP_SERVICES]);
    text_add_string(" >");
    window_print(0, UI_ROWS - 2, UI_COLUMNS, WINDOW_CENTRE);
    for (uint8_t i = 0, x = 1; i < LEGEND_ITEMS && map->legend[i].label; i++) {
        ui_text(map->legend[i].label);
        canvas_legend(x, UI_ROWS - 1, map->legend[i].ink);
        x += (uint8_t)((uint8_t)(text_width() + 14) / 8 + 1);
    }
}

void minimap_place(void) BANKED
{
    plot_place(TILE_MAP_AT(TILE_MAP_1, MAP_X, 0), PLOT_COLUMNS, 0, CANVAS_ATTRIBUTES);
}

void maps_run(void) BANKED
{
    static uint8_t last_seen;
    ui_page = last_seen;
    window.busy_until = WINDOW_NEVER_WAITS;
    minimap_open();
    show_map(true);
    for (uint8_t keys; !((keys = ui_keys(SCREEN_MAPS)) & (KEY_A | KEY_B));) {
        if (keys & (KEY_LEFT | KEY_RIGHT)) {
            sound_play(SOUND_MENU);
            ui_page = last_seen = ui_turn(last_seen, MINIMAP_COUNT);
            show_map(false);
        }
    }
    window.busy_until = WINDOW_BUSY_UNTIL;
    canvas_close();
}
