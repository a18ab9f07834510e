/* Makes seeded test pictures, which the CGB can show exactly if they have up to eight palettes.
 * Usage: bench-art OUT.png SIDE TILES PALETTES COLORS SEED [indexed]
 * The picture is SIDE pixels square. Each tile takes two to four colours of one of the palettes, which are
 * drawn from COLORS colours and so overlap. With four colours in all, they are the DMG's greys. */
#include "formats/png.h"
#include "gfx/palettes.h"
#include "gfx/shades.h"

#include <glib.h>
#include <libpng16/png.h>

enum { SIDE, TILES, PALETTES, COLORS, SEED, NUMBER_COUNT, MOST_COLORS = 64, MOST_DRAWN = 32 };

static void shuffle(GRand *dice, Rgba *colors, int count)
{
    for (int i = 0; i < count; i++) {
        int other = g_rand_int_range(dice, i, count);
        Rgba color = colors[other];
        colors[other] = colors[i];
        colors[i] = color;
    }
}

/* png_save would make it indexed. */
static bool save_rgba(const char *path, const Image *image)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image->width,
                     .height = image->height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    return png_image_write_to_file(&png, path, 0, image->pixels, 0, NULL);
}

int main(int argc, char **argv)
{
    static const int64_t least[] = {8, 1, 1, 4, 0};
    static const int64_t most[] = {8192, 1 << 20, MOST_DRAWN, MOST_COLORS, INT32_MAX};
    int numbers[NUMBER_COUNT];
    for (int i = 0; i < NUMBER_COUNT; i++) {
        int64_t value;
        if (argc < NUMBER_COUNT + 2 || !str_to_integer(argv[i + 2], least[i], most[i], &value)) {
            fputs("usage: bench-art OUT.png SIDE TILES PALETTES COLORS SEED [indexed]\n", stderr);
            return 2;
        }
        numbers[i] = (int)value;
    }
    Context *cx = context_new();
    GRand *dice = g_rand_new_with_seed((guint32)numbers[SEED]);
    Rgba colors[MOST_COLORS], palettes[MOST_DRAWN][4];
    for (int i = 0; i < numbers[COLORS]; i++) {
        colors[i] = rgb555_to_rgba((Rgb555)(i * 4243 % 32768));
    }
    if (numbers[COLORS] == 4) {
        shades_colors(SHADES_BGP, colors);
    }
    for (int i = 0; i < numbers[PALETTES]; i++) {
        shuffle(dice, colors, numbers[COLORS]);
        memcpy(palettes[i], colors, sizeof palettes[i]);
    }
    Image sheet = image_new(cx, TILE_SIDE, (uint32_t)numbers[TILES] * TILE_SIDE);
    for (int i = 0; i < numbers[TILES]; i++) {
        Rgba *palette = palettes[i % numbers[PALETTES]];
        shuffle(dice, palette, 4);
        int used = numbers[COLORS] == 4 ? 4 : 2 + g_rand_int_range(dice, 0, 9) / 4;
        for (int pixel = 0; pixel < TILE_PIXELS; pixel++) {
            sheet.pixels[i * TILE_PIXELS + pixel] = palette[g_rand_int_range(dice, 0, used)];
        }
    }
    uint32_t side = (uint32_t)numbers[SIDE] / TILE_SIDE;
    Image image = image_new(cx, side * TILE_SIDE, side * TILE_SIDE);
    for (uint32_t i = 0; i < side * side; i++) {
        uint32_t tile =
            i < (uint32_t)numbers[TILES] ? i : (uint32_t)g_rand_int_range(dice, 0, numbers[TILES]);
        image_copy(&image, i % side * TILE_SIDE, i / side * TILE_SIDE, &sheet, 0, tile * TILE_SIDE, TILE_SIDE,
                   TILE_SIDE);
    }
    bool saved = argc > NUMBER_COUNT + 2 ? png_save(cx, argv[1], &image) : save_rgba(argv[1], &image);
    diag_print(cx, stderr);
    return !saved;
}
