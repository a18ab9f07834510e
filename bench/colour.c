/* bench-colour PICTURE: runs the colour work of one map on it, and prints a line of figures. */
#include "base/files.h"
#include "formats/png.h"
#include "gfx/palettes.h"
#include "gfx/shades.h"
#include "gfx/views.h"

#include <time.h>

enum { DMG_CAPACITY = 216, MAP_PALETTES = 7 };

static double lap(void)
{
    static clock_t last;
    clock_t before = last;
    last = clock();
    return (double)(last - before) * 1000 / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    Context *cx = context_new();
    Tiling picture;
    if (argc < 2 || !png_load_tiling(cx, argv[1], NOWHERE, &picture)) {
        diag_print(cx, stderr);
        return 1;
    }
    ColorTiles art = picture.tiles;
    TileGrid grid = picture.grid;
    size_t count = art.uses.count, positions = (size_t)grid.width * grid.height;
    lap();
    Colored colored = palettes_fit(cx, &(PaletteJob){.tiles = color_tiles_items(&art),
                                                     .count = count,
                                                     .uses = art.uses.items,
                                                     .budget = MAP_PALETTES,
                                                     .exact_budget = MOST_PALETTES});
    double palettes_time = lap();
    const Tile *shaded = shades_for_background(cx, color_tiles_items(&art), art.uses.items, count);
    double shades_time = lap();
    TileSet set = {0};
    ViewJob job = {.grid = {grid.width, grid.height, NEW_ARRAY(cx, uint32_t, positions)},
                   .capacity = DMG_CAPACITY};
    for (size_t i = 0; i < positions; i++) {
        job.grid.numbers[i] = tile_set_add(cx, &set, &shaded[grid.numbers[i]], 0).number;
    }
    job.tiles = set.tiles.items;
    job.tile_count = (uint32_t)set.tiles.count;
    lap();
    Fitted fitted = views_fit(cx, &job);
    printf("%-24s %6zu tiles %5u colours -> %u palettes %5.1f dB; peak %3u, %5u merged; "
           "palettes %.2f, shades %.2f, views %.2f ms\n",
           path_name(argv[1]), count, colored.colors, colored.count, colored.psnr, fitted.peak.count,
           fitted.merged_positions, palettes_time, shades_time, lap());
    diag_print(cx, stderr);
    return diag_error_count(cx) > 0;
}
