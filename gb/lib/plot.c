#include "gb/lib/banked.h"

#include "gb/lib/plot.h"
#include "gb/lib/vram.h"

#include <string.h>

uint8_t *plot_canvas;

void plot_clear(uint8_t rows) BANKED
{
    memset(plot_canvas, 0, (uint16_t)(rows * PLOT_ROW_BYTES));
}

static uint8_t ink;

static void put(uint8_t x, uint8_t y)
{
    static const uint8_t bits[8] = {0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01};
    uint8_t bit = bits[x & 7];
    uint8_t *at = plot_canvas + (uint16_t)((uint8_t)(y >> 3) << 8 | (uint8_t)((x & 0x78) + (y & 7)) << 1);
    *at = ink & 1 ? *at | bit : *at & (uint8_t)~bit;
    at++;
    *at = ink & 2 ? *at | bit : *at & (uint8_t)~bit;
}

void plot_pixel(uint8_t x, uint8_t y, uint8_t color) BANKED
{
    ink = color;
    put(x, y);
}

/* Bresenham's. */
void plot_line(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, uint8_t color) BANKED
{
    uint8_t width = to_x > x ? to_x - x : x - to_x, height = to_y > y ? to_y - y : y - to_y;
    uint8_t step_x = to_x > x ? 1 : UINT8_MAX, step_y = to_y > y ? 1 : UINT8_MAX;
    uint8_t length = MAX(width, height), along_x = length / 2, along_y = along_x;
    ink = color;
    put(x, y);
    for (uint8_t left = length; left; left--) {
        along_x += width;
        along_y += height;
        if (along_x >= length) {
            along_x -= length;
            x += step_x;
        }
        if (along_y >= length) {
            along_y -= length;
            y += step_y;
        }
        put(x, y);
    }
}

void plot_place(uint8_t *at, uint8_t rows, uint8_t first_tile, uint8_t attributes) BANKED
{
    static uint8_t numbers[PLOT_COLUMNS];
    for (; rows; rows--, at += TILE_MAP_SIDE) {
        for (uint8_t *number = numbers; number != numbers + PLOT_COLUMNS; number++) {
            *number = first_tile++;
        }
        vram_copy(at, numbers, PLOT_COLUMNS);
        if (is_cgb) {
            VBK = 1;
            vram_fill(at, attributes, PLOT_COLUMNS);
            VBK = 0;
        }
    }
}
