#include "base/files.h"
#include "cli/command.h"
#include "formats/png.h"
#include "formats/tiled/tiled.h"

/* The mask that a whole-map picture takes as `solid`. */
static Tiling solid_mask(Context *cx, const TiledMap *map)
{
    const Image pictures[] = {image_filled(cx, map->cell, map->cell, RGBA_WHITE),
                              image_filled(cx, map->cell, map->cell, RGBA(0, 0, 0, 255))};
    TileGrid cells = tile_grid_new(cx, map->columns, map->rows);
    for (uint32_t i = 0; i < map->columns * map->rows; i++) {
        cells.numbers[i] = (map->flags[i] & TILED_SOLID) != 0;
    }
    return tiling_of_cells(cx, &cells, pictures, COUNT_OF(pictures));
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *input = arguments_operand(arguments, 0, NULL);
    const char *output = arguments_text(arguments, "output");
    const char *solid = arguments_text(arguments, "solid");
    if (!output || !path_has_extension(output, ".png") || (solid && !path_has_extension(solid, ".png"))) {
        diag_error(cx, NOWHERE, "a map is written as a .png file\nName one, as in '-o %s'.",
                   path_with_extension(cx, path_name(input), ".png"));
        return EXIT_USAGE;
    }
    TiledMap map;
    if (!tiled_load(cx, tiled_cache_new(cx), input, NOWHERE, &map) ||
        !png_save_tiling(cx, output, &map.picture)) {
        return EXIT_FAILED;
    }
    if (solid) {
        Tiling mask = solid_mask(cx, &map);
        if (!png_save_tiling(cx, solid, &mask)) {
            return EXIT_FAILED;
        }
    }
    printf("Wrote %s: %ux%u cells of %u pixels\n", output, map.columns, map.rows, map.cell);
    return EXIT_OK;
}

const Command map_converter = {
    .name = "map",
    .operands = "MAP",
    .fewest = 1,
    .most = 1,
    .summary = "Flattens a Tiled map to one picture, as a build sees it.",
    .example = "cartwright convert map maps/village.tmx -o village.png --solid village_solid.png",
    .options =
        (const Option[]){
            {"output", 'o', "PNG", "The picture to write."},
            {"solid", 0, "PNG", "Also write a mask in which solid cells are black."},
            {0},
        },
    .run = run,
};
