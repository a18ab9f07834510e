/* The canvas that minimaps and graphs are drawn on, and the graphs. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/plot.h"
#include "gb/lib/vram.h"
#include "scene.h"
#include "ui.h"

#include <string.h>

enum { GRAPH_ROWS = 12, GRAPH_Y = 2, GRAPH_FOOT = GRAPH_ROWS * 8 - 1, GRAPH_PAGES = 2 };

/* drawing.s */
void canvas_copy_rows(uint8_t rows);
_Static_assert(PLOT_ROW_BYTES == 256, "a row of tiles is a page");

void canvas_show(uint8_t rows) BANKED
{
    LAYER_USE(LAYER_QUEUE);
    VBK = 1;
    canvas_copy_rows(rows);
    VBK = 0;
}

void canvas_set_colors(const uint16_t *colors) BANKED
{
    memcpy(palette_colors[0], colors, sizeof palette_colors[0]);
    palette_update();
}

/* Repeats the two pixels in the low bits of `pair` along a row. */
static uint8_t repeat(uint8_t pair)
{
    static const uint8_t rows[] = {0x00, 0x55, 0xAA, 0xFF};
    return rows[pair & 3];
}

void canvas_legend(uint8_t x, uint8_t y, uint8_t ink) BANKED
{
    uint8_t swatch[TILE_BYTES];
    for (uint8_t i = 0; i < TILE_BYTES; i += 4) {
        swatch[i] = repeat(ink >> 6);
        swatch[i + 1] = repeat(ink >> 4);
        swatch[i + 2] = repeat(ink >> 2);
        swatch[i + 3] = repeat(ink);
    }
    vram_copy(VRAM_TILE(window.tile), swatch, TILE_BYTES);
    uint8_t *cell = TILE_MAP_AT(TILE_MAP_1, x, y);
    vram_put(cell, window.tile++);
    VBK = 1;
    vram_put(cell, 0);
    VBK = 0;
    window_print(x + 1, y, UI_COLUMNS - 1 - x, WINDOW_TIGHT | WINDOW_PADDED);
}

static void plot_series(uint8_t series, uint16_t top, uint8_t color)
{
    uint8_t before = 0;
    for (uint8_t i = 0; i < city.history_count; i++) {
        uint8_t x = (uint8_t)(4 * i + 2);
        uint8_t y = (uint8_t)(GRAPH_FOOT - 1 - (uint32_t)city.history[series][i] * (GRAPH_FOOT - 2) / top);
        for (uint8_t down = 0; down < 2; down++) {
            plot_line(i ? x - 4 : x, (uint8_t)((i ? before : y) + down), x, y + down, color);
        }
        before = y;
    }
}

static void draw_graph(bool funds)
{
    static const char *const labels[ZONE_COUNT] = {"People", "Shops", "Industry"};
    uint16_t colors[] = {RGB(28, 29, 30), RGB(27, 8, 7), RGB(7, 14, 27), RGB(27, 19, 2)};
    uint8_t first = funds ? HISTORY_FUNDS : 0, end = funds ? HISTORY_SERIES : ZONE_COUNT;
    uint16_t top = 10;
    for (uint8_t series = first; series < end; series++) {
        for (uint8_t i = 0; i < city.history_count; i++) {
            top = MAX(top, city.history[series][i]);
        }
    }
    LAYER_USE(LAYER_QUEUE);
    plot_canvas = LAYER;
    plot_clear(GRAPH_ROWS);
    for (uint8_t y = 1; y < GRAPH_FOOT; y += (GRAPH_FOOT - 2) / 3) {
        for (uint8_t x = 2; x < PLOT_SIDE; x += 8) {
            plot_pixel(x, y, 2);
        }
    }
    ui_text(funds ? "< Funds >" : "< People and jobs >");
    ui_open(UI_ROWS);
    for (uint8_t series = first; series < end; series++) {
        uint8_t color = funds ? 3 : series + 1;
        LAYER_USE(LAYER_QUEUE);
        plot_series(series, top, color);
        if (!funds) {
            ui_text(labels[series]);
            canvas_legend((uint8_t)(series ? 2 + 5 * series : 1), UI_ROWS - 2, (uint8_t)PLOT_SOLID(color));
        }
    }
    canvas_set_colors(colors);
    canvas_show(GRAPH_ROWS);
    plot_place(TILE_MAP_AT(TILE_MAP_1, 2, GRAPH_Y), GRAPH_ROWS, 0, CANVAS_ATTRIBUTES);
    ui_text("Top: ");
    if (funds) {
        words_money((int32_t)top * HISTORY_FUNDS_UNIT);
    } else {
        text_add_number(top);
    }
    window_print(2, GRAPH_Y - 1, PLOT_COLUMNS, TEXT_DIM | WINDOW_RIGHT);
    for (uint8_t right = 0; right < 2; right++) {
        text_clear();
        words_date(city.first_year, right ? (uint16_t)((HISTORY_LENGTH - 1) * city.history_interval) : 0);
        window_print(right ? 10 : 2, GRAPH_Y + GRAPH_ROWS, 8, right ? TEXT_DIM | WINDOW_RIGHT : TEXT_DIM);
    }
}

void graphs_run(void) BANKED
{
    ui_page = 0;
    draw_graph(false);
    for (uint8_t keys; !((keys = ui_keys(SCREEN_GRAPHS)) & (KEY_A | KEY_B));) {
        if (keys & (KEY_LEFT | KEY_RIGHT)) {
            sound_play(SOUND_MENU);
            ui_page = ui_turn((uint8_t)ui_page, GRAPH_PAGES);
            draw_graph(ui_page);
        }
    }
    canvas_close();
}

void canvas_close(void) BANKED
{
    window_fill(0, 0, UI_COLUMNS, UI_ROWS);
    view_load_art();
}
