/* Setting up the scanline method. */
#include "gb/lib/banked.h"
#include "gb/lib/frame.h"
#include "gb/lib/map.h"
#include "gb/lib/palette.h"
#include "gb/lib/torch/internal.h"

#include <string.h>

enum {
    /* The map is drawn this far past the circle, so that it is there in time. Its edge may be a further seven
     * pixels out, and is drawn a frame before the sprites move. */
    FASTEST = 2,
    SLACK = FASTEST + 7 + FASTEST,
    MOST_ON_A_LINE = 10,
};

uint8_t torch_leaves_out, torch_sprites = TORCH_MOST_SPRITES;

static uint8_t sprites_for(uint8_t pixels)
{
    return (uint8_t)((pixels + 7) >> 3);
}

/* The window takes an interrupt for each line that it traces, so from the middle outwards sprites make the
 * right edge too, for as long as there are enough. */
uint8_t circle_plan(Circle *circle, uint8_t radius, uint8_t tile) BANKED
{
    circle_measure(circle, radius < TORCH_SMALLEST ? TORCH_SMALLEST : MIN(radius, TORCH_LARGEST));
    /* With other characters about, each line keeps room for one. */
    uint8_t most_on_a_line = torch_sprites < TORCH_MOST_SPRITES ? MOST_ON_A_LINE - 2 : MOST_ON_A_LINE;
    uint8_t outer = torch_circle.radius, total = 0;
    for (uint8_t number = 0; number < circle->band_count; number++) {
        Band *band = &circle->bands[number];
        uint8_t first = (uint8_t)(number * BAND_LINES), end = (uint8_t)(first + BAND_LINES);
        band->start = circle->widths[MIN(end, circle->radius) - 1];
        band->counts[0] = sprites_for((uint8_t)(outer + SLACK - band->start));
        band->counts[1] = band->first_arc = 0;
        band->arc_count = sprites_for(circle->widths[first] - band->start);
        band->tile = tile;
        tile = circle_draw_arcs(circle, number, false);
        total += (uint8_t)(2 * band->counts[0]);
    }
    circle->traced = circle->radius;
    for (Band *band = circle->bands; circle->traced; band++) {
        uint8_t count = sprites_for(circle->radius - band->start);
        total += (uint8_t)(2 * count);
        if (band != circle->bands &&
            (total > torch_sprites || (uint8_t)(band->counts[0] + count) > most_on_a_line)) {
            break;
        }
        band->counts[1] = count;
        circle->traced -= MIN(circle->traced, BAND_LINES);
    }
    return tile;
}

void torch_on_plain(uint8_t radius) BANKED
{
    circle_plan(&torch_circle, radius, SOLID_TILE + 2);
    for (uint8_t i = 0; i < 2; i++) {
        torch_rasters[i].x = torch_rasters[i].y = NO_RUN;
        torch_turns[i].circle = &torch_circle;
        torch_turns[i].page = 0;
        torch_turns[i].size = 0;
    }
    map_port.size = torch_leaves_out & TORCH_NO_TILES ? 0 : (uint8_t)(2 * (torch_circle.radius + FASTEST));
    map_darken(TILE_MAP_1, SCREEN_HEIGHT / 8);
    memset(palette_colors[PALETTE_COUNT - 1], 0, sizeof palette_colors[0]);
    palette_update();
    raster_start();
}

void torch_off(void) BANKED
{
    map_port.size = 0;
    map_hide();
    raster_stop();
}
