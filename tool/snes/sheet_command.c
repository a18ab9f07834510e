#include "snes/sheet_command.h"

#include "base/files.h"
#include "formats/png.h"
#include "snes/sheet.h"

const Option sheet_command_options[] = {
    {"output", 'o', "OUT", "Writes OUT.tiles, OUT.tilemap and OUT.palette. The default is beside the input."},
    {"bpp", 0, "2|4|8", "Bits a pixel. The default is 4."},
    {"palettes", 0, "N", "How many palettes, up to 8, which is the default. At 8 bpp there is one."},
    {"max-tiles", 0, "N", "Merges tiles that are alike until N are left. The default is 1024."},
    {"transparent", 0, NULL, "Keeps colour 0 clear, as it is anyway if any pixel is."},
    {"dither", 0, NULL, "Blends colours that are close."},
    {"preview", 0, "PNG", "Also writes the picture that the output decodes to."},
    {0},
};

ExitStatus sheet_command_run(Context *cx, const Arguments *arguments)
{
    static const char *const depths[] = {"2", "4", "8", NULL};
    int32_t depth_choice = 1;
    bool usable = arguments_choice(cx, arguments, "bpp", depths, &depth_choice);
    uint32_t depth = 2U << depth_choice;
    int64_t palettes = depth == 8 ? 1 : SNES_MOST_PALETTES, most_tiles = SHEET_MOST_TILES;
    usable &= arguments_integer(cx, arguments, "palettes", 1, palettes, &palettes);
    usable &= arguments_integer(cx, arguments, "max-tiles", 2, SHEET_MOST_TILES, &most_tiles);
    if (!usable) {
        return EXIT_USAGE;
    }
    const char *input = arguments->operands.items[0];
    Sheet sheet = {.depth = depth, .most_tiles = (uint32_t)most_tiles}, *sheets[] = {&sheet};
    if (!sheet_load(cx, input, NOWHERE, &sheet)) {
        return EXIT_FAILED;
    }
    SheetColouring colouring = {(uint32_t)palettes, 1U << depth,
                                sheet_is_solid(&sheet) && !arguments_flag(arguments, "transparent"),
                                arguments_flag(arguments, "dither")};
    Bytes colours = sheets_convert(cx, sheets, 1, &colouring);
    const char *output = arguments_text(arguments, "output"), *preview = arguments_text(arguments, "preview");
    output = output ? output : path_with_extension(cx, input, "");
    size_t map_size = sheet.frames.count * sheet.columns * sheet.rows * sizeof(uint16_t);
    Image decoded = sheet_preview(cx, &sheet, &colours, colouring.backdrop);
    const FileContents files[] = {{str_format(cx, "%s.tiles", output), sheet.tiles.items, sheet.tiles.count},
                                  {str_format(cx, "%s.tilemap", output), sheet.map, map_size},
                                  {str_format(cx, "%s.palette", output), colours.items, colours.count}};
    if (!products_write(cx, files, COUNT_OF(files)) || (preview && !png_save(cx, preview, &decoded))) {
        return EXIT_FAILED;
    }
    printf("Wrote %s.tiles, .tilemap and .palette: %u tiles, %zu × %u×%u cells\n", output, sheet.tile_count,
           sheet.frames.count, sheet.columns, sheet.rows);
    return EXIT_OK;
}
