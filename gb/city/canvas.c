/* The canvas that minimaps and graphs are drawn on. */
#include "gb/lib/banked.h"

#include "gb/lib/palette.h"
#include "gb/lib/plot.h"
#include "gb/lib/vram.h"
#include "ui.h"
#include "view.h"

#include <string.h>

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

void canvas_close(void) BANKED
{
    window_fill(0, 0, UI_COLUMNS, UI_ROWS);
    view_load_art();
}
