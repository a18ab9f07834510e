#include "base/files.h"
#include "cli/command.h"
#include "formats/listing.h"
#include "formats/png.h"
#include "gfx/palettes.h"
#include "gfx/shades.h"
#include "gfx/tones.h"

enum { BANK_TILES = 256, VRAM_TILES = 2 * BANK_TILES, MOST_TILES = 1 << 16, ATTRIBUTE_BANK = 0x08 };

typedef struct {
    const char *input, *output, *preview;
    Tones tones;
    uint8_t palettes; /* 0 for the DMG's shades */
    uint8_t flips;
    bool dither;
    bool by_hand; /* the user sets the tones, so the shades must not undo that */
} Settings;

typedef struct {
    Tiling art;
    Colored colored; /* without palettes for the DMG's shades */
    TileSet set;
    TileUse *uses; /* for each tile of the art */
} Conversion;

static bool read_settings(Context *cx, const Arguments *arguments, Settings *settings)
{
    int64_t brightness = 0, contrast = 0, palettes = arguments_flag(arguments, "color") ? MOST_PALETTES : 0;
    bool valid = arguments_integer(cx, arguments, "brightness", -TONES_MOST, TONES_MOST, &brightness);
    valid &= arguments_integer(cx, arguments, "contrast", -TONES_MOST, TONES_MOST, &contrast);
    valid &= arguments_integer(cx, arguments, "palettes", 1, MOST_PALETTES, &palettes);
    *settings = (Settings){.input = arguments_operand(arguments, 0, NULL),
                           .output = arguments_text(arguments, "output"),
                           .preview = arguments_text(arguments, "preview"),
                           .tones = {(int32_t)brightness, (int32_t)contrast},
                           .palettes = (uint8_t)palettes,
                           .flips = arguments_flag(arguments, "no-mirror") ? 0 : FLIP_X | FLIP_Y,
                           .dither = arguments_flag(arguments, "dither")};
    settings->by_hand =
        settings->dither || arguments_flag(arguments, "brightness") || arguments_flag(arguments, "contrast");
    if (!settings->output && !settings->preview) {
        diag_error(cx, NOWHERE, "there is nothing to write\nGive -o OUTPUT, --preview PNG or both.");
        valid = false;
    }
    if (settings->output && path_has_extension(settings->output, ".png")) {
        diag_error(cx, NOWHERE,
                   "the output '%s' would not be a picture\n"
                   "End it in .c, .s, .asm or .bin. For a picture, use --preview.",
                   settings->output);
        valid = false;
    }
    return valid;
}

static void colors_of(const Colored *colored, size_t tile, Rgba colors[4])
{
    if (colored->count) {
        palette_colors(&colored->palettes[colored->palette_of[tile]], colors);
    } else {
        shades_colors(SHADES_BGP, colors);
    }
}

static Colored choose_colors(Context *cx, const Settings *settings, const ColorTiles *art)
{
    size_t count = art->uses.count;
    const ColorTile *tiles = color_tiles_items(art);
    if (settings->by_hand) {
        ColorTile *adjusted = mem_copy(cx, tiles, count * sizeof *tiles);
        tones_adjust(adjusted, count, settings->tones, !settings->palettes);
        tiles = adjusted;
    }
    Colored colored = {0};
    if (settings->palettes) {
        colored = palettes_fit(
            cx, &(PaletteJob){
                    .tiles = tiles, .count = count, .uses = art->uses.items, .budget = settings->palettes});
    } else {
        colored.tiles = settings->by_hand ? NEW_ARRAY(cx, Tile, count)
                                          : shades_for_background(cx, tiles, art->uses.items, count);
    }
    bool map_again = settings->palettes ? settings->dither && !colored.exact : settings->by_hand;
    for (size_t i = 0; map_again && i < count; i++) {
        Rgba colors[4];
        colors_of(&colored, i, colors);
        colored.tiles[i] = tones_map(&tiles[i], colors, settings->dither);
    }
    return colored;
}

static void warn_of_losses(Context *cx, const Settings *settings, const Conversion *conversion)
{
    Location at = location_of_file(cx, settings->input);
    const Colored *colored = &conversion->colored;
    if (colored->count && !colored->exact) {
        uint32_t position = 0;
        while (conversion->art.grid.numbers[position] != colored->worst_tile) {
            position++;
        }
        diag_warning(cx, at,
                     "its %u colours were reduced to fit %u palette%s: %u tiles changed (%.1f dB), most of "
                     "all at pixel %u,%u\n"
                     "See the result with --preview.",
                     colored->colors, colored->count, colored->count == 1 ? "" : "s", colored->changed,
                     colored->psnr, position % conversion->art.grid.width * TILE_SIDE,
                     position / conversion->art.grid.width * TILE_SIDE);
    }
    size_t count = conversion->set.tiles.count;
    if (count > BANK_TILES) {
        diag_warning(
            cx, at, "it has %zu distinct tiles, and one byte of a map reaches %d\n%s", count, BANK_TILES,
            count > VRAM_TILES ? "Each entry of the map is two bytes, the low one first."
                               : "The attributes put the rest in VRAM bank 1, which only the CGB has.");
    }
}

static Listing listing_of(Context *cx, const char *name, const Conversion *conversion)
{
    const Colored *colored = &conversion->colored;
    size_t count = conversion->set.tiles.count,
           positions = (size_t)conversion->art.grid.width * conversion->art.grid.height;
    size_t entry_size = count > VRAM_TILES ? 2 : 1;
    uint8_t *map = NEW_ARRAY(cx, uint8_t, positions * entry_size),
            *attributes = NEW_ARRAY(cx, uint8_t, positions);
    for (size_t i = 0; i < positions; i++) {
        uint32_t drawn = conversion->art.grid.numbers[i];
        TileUse use = conversion->uses[drawn];
        attributes[i] = use.flips | (colored->count ? colored->palette_of[drawn] : 0);
        map[i * entry_size] = (uint8_t)use.number;
        if (entry_size == 2) {
            map[i * 2 + 1] = (uint8_t)(use.number >> 8);
        } else if (use.number >= BANK_TILES) {
            attributes[i] |= ATTRIBUTE_BANK;
        }
    }
    Listing listing = {.name = name};
    VEC_PUSH(cx, &listing.constants, (ListingConstant){"WIDTH", conversion->art.grid.width});
    VEC_PUSH(cx, &listing.constants, (ListingConstant){"HEIGHT", conversion->art.grid.height});
    VEC_PUSH(cx, &listing.constants, (ListingConstant){"TILE_COUNT", (uint32_t)count});
    VEC_PUSH(cx, &listing.arrays,
             (ListingArray){"tiles", NULL, conversion->set.tiles.items, count * sizeof(Tile)});
    VEC_PUSH(cx, &listing.arrays, (ListingArray){"map", ".tilemap", map, positions * entry_size});
    VEC_PUSH(cx, &listing.arrays, (ListingArray){"attributes", ".attrmap", attributes, positions});
    if (colored->count) {
        Bytes palettes = {0};
        for (int i = 0; i < colored->count * 4; i++) {
            bytes_u16(cx, &palettes, colored->palettes[i / 4].colors[i % 4]);
        }
        VEC_PUSH(cx, &listing.constants, (ListingConstant){"PALETTE_COUNT", colored->count});
        VEC_PUSH(cx, &listing.arrays, (ListingArray){"palettes", ".pal", palettes.items, palettes.count});
    }
    return listing;
}

static bool write_preview(Context *cx, const char *path, const Conversion *conversion)
{
    size_t count = conversion->art.tiles.uses.count;
    ColorTile *tiles = NEW_ARRAY(cx, ColorTile, count);
    for (size_t i = 0; i < count; i++) {
        TileUse use = conversion->uses[i];
        Tile tile = tile_flip(&conversion->set.tiles.items[use.number], use.flips);
        Rgba colors[4];
        colors_of(&conversion->colored, i, colors);
        tiles[i] = tile_paint(&tile, colors);
    }
    Tiling seen = tiling_of_tiles(cx, &conversion->art.grid, tiles, count);
    return png_save_tiling(cx, path, &seen);
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    Settings settings;
    if (!read_settings(cx, arguments, &settings)) {
        return EXIT_USAGE;
    }
    Conversion conversion = {0};
    if (!png_load_tiling(cx, settings.input, NOWHERE, &conversion.art)) {
        return EXIT_FAILED;
    }
    conversion.colored = choose_colors(cx, &settings, &conversion.art.tiles);
    conversion.uses = NEW_ARRAY(cx, TileUse, conversion.art.tiles.uses.count);
    bool mirrored = false;
    for (size_t i = 0; i < conversion.art.tiles.uses.count; i++) {
        conversion.uses[i] = tile_set_add(cx, &conversion.set, &conversion.colored.tiles[i], settings.flips);
        mirrored |= conversion.uses[i].flips != 0;
    }
    if (conversion.set.tiles.count > MOST_TILES) {
        diag_error(cx, location_of_file(cx, settings.input),
                   "it has %zu distinct tiles, and a map can number %d\nCut the picture into parts.",
                   conversion.set.tiles.count, MOST_TILES);
        return EXIT_FAILED;
    }
    warn_of_losses(cx, &settings, &conversion);
    if (settings.preview && !write_preview(cx, settings.preview, &conversion)) {
        return EXIT_FAILED;
    }
    if (settings.output) {
        Listing listing = listing_of(cx, listing_name_for(cx, settings.output), &conversion);
        if (!listing_write(cx, &listing, settings.output)) {
            return EXIT_FAILED;
        }
    }
    printf("Wrote %s (map %ux%u, tiles %zu", settings.output ? settings.output : settings.preview,
           conversion.art.grid.width, conversion.art.grid.height, conversion.set.tiles.count);
    puts(conversion.colored.count ? str_format(cx, ", palettes %u)", conversion.colored.count) : ")");
    if (mirrored && !settings.palettes) {
        puts("Some tiles are mirrored by their attributes. For a DMG background, add --no-mirror.");
    }
    return EXIT_OK;
}

static const Option options[] = {
    {"output", 'o', "FILE", "C (.c), assembly for SDCC (.s) or RGBDS (.asm), or else binary files."},
    {"color", 'c', NULL, "Work out CGB palettes. The default is the DMG's four shades."},
    {"palettes", 0, "N", "Colour, in at most N palettes (1 to 8)."},
    {"no-mirror", 0, NULL, "Keep mirrored tiles apart: a DMG background cannot flip them."},
    {"brightness", 0, "N", "From -100 to 100."},
    {"contrast", 0, "N", "From -100 to 100."},
    {"dither", 0, NULL, "Mix shades or colours in a pattern, to show the tones between them."},
    {"preview", 0, "PNG", "Write the picture as the console will show it."},
    {0},
};

const Command image_converter = {
    .name = "image",
    .operands = "PICTURE.png -o OUTPUT",
    .fewest = 1,
    .most = 1,
    .summary = "Turns a PNG into Game Boy tiles, a map, attributes and palettes.",
    .example = "cartwright convert image title.png -o title.c --color --preview seen.png",
    .options = options,
    .run = run,
};
