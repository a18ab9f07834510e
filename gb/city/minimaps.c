/* The minimaps. A row starts as the map's kinds; a layer then puts its own shades over some of them. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/plot.h"
#include "gb/lib/vram.h"
#include "minimap_row.h"
#include "ui.h"
#include "view.h"

#include <string.h>

enum { MAP_X = 2, LEGEND_ITEMS = 3, BANDS = 8 };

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
    /* What lies over them: a layer if any, and the highest value of each band with that band's ink. */
    uint8_t layer;
    struct {
        uint8_t top, ink;
    } bands[BANDS];
    struct {
        const char *label;
        uint8_t ink;
    } legend[LEGEND_ITEMS];
} Minimap;

/* clang-format off */
static const Minimap minimaps[] = {
    {"Overview", {RGB(20, 26, 13), RGB(7, 17, 8), RGB(9, 19, 28), NAVY},
     SOLID(1), SOLID(2), SOLID(3), SOLID(3), MIXED(3, 0), 0, {{0}},
     {{"Trees", SOLID(1)}, {"Roads", SOLID(3)}, {"Built", MIXED(3, 0)}}},
    {"Zones", {PALE, RED, BLUE, YELLOW},
     0, DOTTED(2, 0), 0, 0, MIXED(1, 2), 0, {{0}},
     {{"Homes", SOLID(1)}, {"Shops", SOLID(2)}, {"Industry", SOLID(3)}}},
    {"Transport", {PALE, NAVY, RGB(29, 14, 3), RGB(17, 23, 29)},
     0, SOLID(3), SOLID(1), SOLID(2), MIXED(3, 0), 0, {{0}},
     {{"Road", SOLID(1)}, {"Rail", SOLID(2)}, {"Water", SOLID(3)}}},
    {"Power", {NAVY, YELLOW, RED, RGB(12, 14, 21)},
     0, MIXED(3, 0), SOLID(3), SOLID(3), SOLID(2), LAYER_GRID,
     {{GRID_UNREACHED, 0}, {GRID_RATIONED, SOLID(1)}},
     {{"Powered", SOLID(1)}, {"Dark", SOLID(2)}}},
    {"Traffic", {NAVY, GREEN, YELLOW, RED},
     0, 0, MIXED(1, 0), MIXED(1, 0), 0, LAYER_LOAD,
     {{0, 0}, {64, SOLID(1)}, {96, MIXED(1, 2)}, {128, SOLID(2)}, {156, MIXED(2, 3)}, {255, SOLID(3)}},
     {{"Light", SOLID(1)}, {"Busy", SOLID(2)}, {"Jammed", SOLID(3)}}},
    {"Pollution", {PALE, RGB(20, 22, 23), RGB(27, 18, 5), RGB(13, 5, 10)},
     0, MIXED(1, 0), SOLID(1), SOLID(1), DOTTED(1, 0), LAYER_BLOCKS,
     {{SMOG_CLEAN, 0}, {SMOG_FOUL, DOTTED(2, 0)}, {40, MIXED(2, 0)}, {56, SOLID(2)}, {64, DOTTED(3, 2)},
      {72, MIXED(3, 2)}, {80, DOTTED(2, 3)}, {255, SOLID(3)}},
     {{"Haze", DOTTED(2, 0)}, {"Smog", SOLID(2)}, {"Toxic", SOLID(3)}}},
    {"Happiness", {NAVY, GREEN, YELLOW, RED},
     0, 0, 0, 0, 0, 0,
     {{0, 0}, {32, SOLID(3)}, {48, MIXED(3, 2)}, {MOOD_LEVEL_3, SOLID(2)}, {76, MIXED(1, 2)}, {255, SOLID(1)}},
     {{"Happy", SOLID(1)}, {"So-so", SOLID(2)}, {"Unhappy", SOLID(3)}}},
    /* Colour 2 over a building's colour 1 makes colour 3. */
    {NULL, {PALE, RGB(18, 19, 21), RGB(18, 28, 17), RGB(2, 14, 7)},
     0, DOTTED(1, 0), 0, 0, SOLID(1), LAYER_BLOCKS,
     {{0, 0}, {255, SOLID(2)}},
     {{"Served", SOLID(3)}, {"Not served", SOLID(1)}}},
};
/* clang-format on */
_Static_assert(COUNT_OF(minimaps) == MINIMAP_SERVICES + 1, "each minimap has its look");

static const char *const service_titles[] = {"Police",       "Fire cover", "Hospitals", "Schools",
                                             "High schools", "Leisure",    "Culture"};
_Static_assert(COUNT_OF(service_titles) == MINIMAP_COUNT - MINIMAP_SERVICES, "each service has a title");

static void mix_inks(uint8_t which, const Minimap *map)
{
    uint8_t *inks = minimap_page.inks;
    memset(inks, 0, KIND_HOMES);
    inks[KIND_FOREST] = map->forest;
    inks[KIND_WATER] = inks[KIND_DOCK] = inks[KIND_LINE_BRIDGE] = map->water;
    memset(&inks[KIND_ROAD], map->road, KIND_CROSSING - KIND_ROAD);
    memset(&inks[KIND_CROSSING], map->rail, KIND_HOMES - KIND_CROSSING);
    memset(&inks[KIND_HOMES], map->building, KIND_COUNT - KIND_HOMES);
    if (which == MINIMAP_POWER) {
        inks[KIND_LINE] = inks[KIND_LINE_BRIDGE] = inks[KIND_ROAD_LINE] = inks[KIND_RAIL_LINE] =
            map->building;
    }
    for (uint8_t color = 1; which == MINIMAP_ZONES && color <= ZONE_COUNT; color++) {
        uint8_t *zone = &inks[KIND_HOMES - 4 + 4 * color];
        memset(zone, SOLID(color), 4);
        *zone = MIXED(color, 0);
    }
}

static void mix_shades(uint8_t which, const Minimap *map)
{
    bool is_service = which >= MINIMAP_SERVICES;
    minimap_page.kept = is_service ? UINT8_MAX : 0;
    minimap_page.mask = (uint8_t)(is_service               ? 1 << (which - MINIMAP_SERVICES)
                                  : which == MINIMAP_POWER ? GRID_STATE
                                                           : UINT8_MAX);
    memset(minimap_page.shades, 0, MINIMAP_SHADES);
    for (uint8_t band = BANDS; band--;) {
        memset(minimap_page.shades, map->bands[band].ink, (map->bands[band].top + 3U) / 4 + 1);
    }
}

static void draw_rows(uint8_t which, uint8_t layer)
{
    bool by_block = layer == LAYER_BLOCKS;
    uint8_t offset = which == MINIMAP_POLLUTION ? BLOCK_SMOG : 0;
    Cell first = 0;
    for (uint8_t y = 0; y < CITY_SIDE; y++, first += CITY_SIDE) {
        LAYER_USE(LAYER_MAP);
        if (which == MINIMAP_HAPPINESS) {
            minimap_row_moods(&LAYER[first]);
        } else {
            minimap_row_paint(&LAYER[first]);
        }
        if (by_block || (layer && city_rows.holds[y])) {
            LAYER_USE(layer);
            minimap_row_shade(&LAYER[by_block ? CELL_BLOCK(first) + offset : first], by_block);
        }
        LAYER_USE(LAYER_QUEUE);
        plot_blocks(y, minimap_page.row);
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
    /* Whole rows in one go are quicker than window_fill. */
    vram_fill(TILE_MAP_1, WINDOW_TILE_PAPER, UI_ROWS * TILE_MAP_SIDE);
    VBK = 1;
    vram_fill(TILE_MAP_1, WINDOW_PALETTE, UI_ROWS * TILE_MAP_SIDE);
    VBK = 0;
    window_show(SCREEN_HEIGHT);
    frame_submit();
}

void minimap_draw(uint8_t which, bool marks_view) BANKED
{
    const Minimap *map = &minimaps[MIN(which, MINIMAP_SERVICES)];
    mix_inks(which, map);
    mix_shades(which, map);
    city_begin_judging();
    plot_canvas = LAYER;
    draw_rows(which, map->layer);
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
