/* The sprite-priority method. */
#include "gb/lib/banked.h"
#include "gb/lib/palette.h"
#include "gb/lib/torch/internal.h"

/* The disc's tiles are all colour 3, which OBP1 makes white. */
enum { BLACK_SHADES = 0xFF, DIM_SHADES = 0xFE, GLOW_SHADES = 0x00 };

void glow_on(uint8_t radius, bool dimmed) BANKED
{
    Circle *circle = &torch_circle;
    circle_measure(circle, MIN(radius, GLOW_LARGEST));
    uint8_t tile = SOLID_TILE + 2;
    for (uint8_t number = 0; number < circle->band_count; number++) {
        Band *band = &circle->bands[number];
        const uint8_t *widths = &circle->widths[number * BAND_LINES];
        band->start = 0;
        band->counts[0] = band->counts[1] = (uint8_t)((widths[0] + 7) >> 3);
        band->first_arc = widths[BAND_LINES - 1] >> 3;
        band->arc_count = band->counts[0] - band->first_arc;
        band->tile = tile;
        tile = circle_draw_arcs(circle, number, true);
    }
    palette_shades.bgp = dimmed ? DIM_SHADES : BLACK_SHADES;
    palette_shades.obp1 = GLOW_SHADES;
    palette_shares_window = false;
    palette_colors[PALETTE_COUNT - 1][PALETTE_COLORS - 1] = palette_colors[0][0];
    uint16_t *color = (uint16_t *)palette_colors;
    for (uint8_t left = FIRST_SPRITE_PALETTE * PALETTE_COLORS; left; left--, color++) {
        *color = dimmed ? *color >> 2 & RGB(7, 7, 7) : 0;
    }
    palette_update();
}
