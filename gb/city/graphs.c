/* The graphs of the city's history. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/plot.h"
#include "gb/lib/vram.h"
#include "ui.h"

enum {
    GRAPH_ROWS = 12,
    GRAPH_Y = 2,
    GRAPH_FOOT = GRAPH_ROWS * 8 - 1,
    GRAPH_HEIGHT = GRAPH_FOOT - 2,
    GRAPH_PAGES = 2
};

static void plot_series(uint8_t series, uint16_t top, uint8_t color)
{
    /* Scaling in 16 bits is ten times as quick. */
    uint8_t before = 0, shift = 0;
    for (; top > UINT16_MAX / GRAPH_HEIGHT; top >>= 1) {
        shift++;
    }
    for (uint8_t i = 0; i < city.history_count; i++) {
        uint8_t x = (uint8_t)(4 * i + 2);
        uint8_t y = (uint8_t)(GRAPH_FOOT - 1 -
                              (uint16_t)((city.history[series][i] >> shift) * (unsigned)GRAPH_HEIGHT) / top);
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
    for (uint8_t y = 1; y < GRAPH_FOOT; y += GRAPH_HEIGHT / 3) {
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
