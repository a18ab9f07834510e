/* A circle's shape, and the tiles of its edge. */
#include "gb/lib/banked.h"
#include "gb/lib/torch/internal.h"

Circle torch_circle;
uint8_t torch_x, torch_y;

/* A pixel is lit if its own centre is within the radius. */
void circle_measure(Circle *circle, uint8_t radius) BANKED
{
    uint8_t width = radius;
    uint16_t limit = (uint16_t)(radius * radius);
    circle->radius = radius;
    circle->band_count = (uint8_t)((radius + BAND_LINES - 1) / BAND_LINES);
    for (uint8_t line = 0; line < TORCH_LARGEST; line++) {
        uint16_t down = (uint16_t)(line * (uint8_t)(line + 1));
        while (width && (uint16_t)(width * (uint8_t)(width - 1)) + down >= limit) {
            width--;
        }
        circle->widths[line] = width;
    }
    vram_fill(VRAM_TILE(SOLID_TILE), 0xFF, 2 * TILE_BYTES);
}

/* As on the left of the centre, and below it. */
uint8_t circle_draw_arcs(const Circle *circle, uint8_t band, bool inside) BANKED
{
    const Band *row = &circle->bands[band];
    uint8_t tile = row->tile, from = (uint8_t)(row->start + row->first_arc * 8);
    for (uint8_t left = row->arc_count; left; left--, from += 8, tile += 2) {
        uint8_t bytes[2 * TILE_BYTES], *to = bytes;
        const uint8_t *width = &circle->widths[band * BAND_LINES];
        for (uint8_t lines = BAND_LINES; lines; lines--, width++) {
            uint8_t lit = *width > from ? (uint8_t)(*width - from) : 0;
            uint8_t dark = lit < 8 ? (uint8_t)(0xFF << lit) : 0;
            *to++ = inside ? (uint8_t)~dark : dark;
            *to = to[-1];
            to++;
        }
        vram_copy(VRAM_TILE(tile), bytes, sizeof bytes);
    }
    return tile;
}
