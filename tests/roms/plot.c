/* Draws on a canvas, and reads each pixel back from the tiles. */
#include "gb/lib/plot.h"

enum { ROWS = 2 };

uint8_t lines_work, blocks_work;
static uint8_t canvas[ROWS * PLOT_ROW_BYTES], inks[PLOT_BLOCKS];

static uint8_t color_at(uint8_t x, uint8_t y)
{
    const uint8_t *planes = &canvas[y / 8 * PLOT_ROW_BYTES + x / 8 * 16 + y % 8 * 2];
    return (uint8_t)((planes[0] >> (7 - x % 8) & 1) | (planes[1] >> (7 - x % 8) & 1) << 1);
}

static bool check_lines(void)
{
    plot_line(127, 15, 0, 0, 3);
    plot_line(40, 0, 40, 15, 1);
    plot_pixel(127, 15, 2);
    uint16_t inked = 0;
    for (uint8_t y = 0; y < ROWS * 8; y++) {
        for (uint8_t x = 0; x < PLOT_SIDE; x++) {
            inked += color_at(x, y) ? 1U : 0U;
        }
    }
    return inked == 128 + 15 && color_at(0, 0) == 3 && color_at(40, 5) == 1 && color_at(127, 15) == 2;
}

static bool check_blocks(void)
{
    plot_clear(ROWS);
    for (uint8_t i = 0; i < PLOT_BLOCKS; i++) {
        inks[i] = PLOT_INK(i & 3, i >> 2 & 3, i >> 4, 1);
    }
    plot_blocks(5, inks);
    for (uint8_t i = 0, x = 0; i < PLOT_BLOCKS; i++, x += 2) {
        if (color_at(x, 10) != (i & 3) || color_at(x + 1, 10) != (i >> 2 & 3) || color_at(x, 11) != i >> 4 ||
            color_at(x + 1, 11) != 1 || color_at(x, 9) || color_at(x, 12)) {
            return false;
        }
    }
    return true;
}

int main(void)
{
    plot_canvas = canvas;
    lines_work = check_lines();
    blocks_work = check_blocks();
    return 0;
}
