#include "base/files.h"
#include "cli/command.h"
#include "formats/png.h"
#include "formats/tiled/tiled.h"

/* The mask that a whole-map picture takes as `solid`. */
static Image solid_mask(Context *cx, const TiledMap *map)
{
    Image mask = image_new(cx, map->picture.width, map->picture.height);
    for (uint32_t y = 0; y < mask.height; y++) {
        for (uint32_t x = 0; x < mask.width; x++) {
            uint8_t level = map->flags[y / map->cell * map->columns + x / map->cell] & TILED_SOLID ? 0 : 255;
            *image_at(&mask, x, y) = RGBA(level, level, level, 255);
        }
    }
    return mask;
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
    if (!tiled_load(cx, tiled_cache_new(cx), input, NOWHERE, &map) || !png_save(cx, output, &map.picture)) {
        return EXIT_FAILED;
    }
    if (solid) {
        Image mask = solid_mask(cx, &map);
        if (!png_save(cx, solid, &mask)) {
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
