#include "formats/png.h"
#include "tests/support/art.h"
#include "tests/support/support.h"

#include <libpng16/png.h>

enum { WIDTH = 19, HEIGHT = 11, CLEAR_LEVEL = 85 };

typedef struct {
    int type, depth;
    bool interlaced;
} Kind;

static uint8_t level_at(uint32_t x, uint32_t y)
{
    return (uint8_t)((x * x + y * 3 + x / 5) % 4 * 85);
}

static void write_row(png_structp png, Kind kind, uint32_t y)
{
    uint8_t row[WIDTH * 8], *end = row;
    int colors = kind.type == PNG_COLOR_TYPE_RGB || kind.type == PNG_COLOR_TYPE_RGBA ? 3 : 1;
    for (uint32_t x = 0; x < WIDTH; x++) {
        uint8_t level = level_at(x, y);
        for (int channel = 0; channel < colors + !!(kind.type & PNG_COLOR_MASK_ALPHA); channel++) {
            int value = channel < colors ? level >> (8 - MIN(kind.depth, 8)) : (level != CLEAR_LEVEL) * 255;
            for (int byte = 0; byte < (kind.depth + 7) / 8; byte++) {
                *end++ =
                    (uint8_t)(kind.type == PNG_COLOR_TYPE_PALETTE ? level / 85 + x % 2 * 4 : (uint32_t)value);
            }
        }
    }
    png_write_row(png, row);
}

/* One picture of four greys, of which one is clear. Its palette has repeated and unused entries. */
static const char *write_picture(Context *cx, Kind kind)
{
    const char *path = support_path(cx, "picture.png");
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.type, kind.interlaced, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        png_color palette[9] = {[8] = {255, 0, 0}};
        for (int i = 0; i < 8; i++) {
            palette[i].red = palette[i].green = palette[i].blue = (uint8_t)(i % 4 * 85);
        }
        png_set_PLTE(png, info, palette, COUNT_OF(palette));
        png_set_tRNS(png, info, (uint8_t[]){255, 0, 255, 255, 255, 0}, 6, NULL);
    } else if (!(kind.type & PNG_COLOR_MASK_ALPHA)) {
        uint16_t key = (uint16_t)(((1 << kind.depth) - 1) / 3);
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){0, key, key, key, key});
    }
    png_write_info(png, info);
    png_set_packing(png);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (uint32_t y = 0; y < HEIGHT; y++) {
            write_row(png, kind, y);
        }
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return path;
}

static void every_kind_of_file_gives_the_same_pixels_and_tiles(void **state)
{
    static const int kinds[][2] = {
        {PNG_COLOR_TYPE_GRAY, 2},  {PNG_COLOR_TYPE_GRAY, 4},    {PNG_COLOR_TYPE_GRAY, 8},
        {PNG_COLOR_TYPE_GRAY, 16}, {PNG_COLOR_TYPE_GA, 8},      {PNG_COLOR_TYPE_GA, 16},
        {PNG_COLOR_TYPE_RGB, 8},   {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGBA, 8},
        {PNG_COLOR_TYPE_RGBA, 16}, {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8}};
    Image wanted = image_new(*state, WIDTH, HEIGHT);
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
        uint8_t level = level_at(i % WIDTH, i / WIDTH);
        wanted.pixels[i] = level == CLEAR_LEVEL ? RGBA(0, 0, 0, 0) : RGBA(level, level, level, 255);
    }
    for (size_t i = 0; i < COUNT_OF(kinds) * 2; i++) {
        const char *path = write_picture(*state, (Kind){kinds[i / 2][0], kinds[i / 2][1], i % 2});
        Image image;
        assert_true(png_load(*state, path, NOWHERE, &image));
        assert_memory_equal(image.pixels, wanted.pixels, sizeof(Rgba) * WIDTH * HEIGHT);
        Tiling tiling;
        assert_true(png_load_tiling(*state, path, NOWHERE, &tiling));
        for (uint32_t at = 0; at < WIDTH * HEIGHT; at++) {
            assert_int_equal(tiling_pixel(&tiling, at % WIDTH, at / WIDTH).bits, wanted.pixels[at].bits);
        }
    }
}

static void a_saved_picture_comes_back_with_few_colours_or_many(void **state)
{
    static const uint32_t counts[] = {1, 4, 5, 16, 17, 256, 257};
    const char *path = support_path(*state, "saved.png");
    for (size_t i = 0; i < COUNT_OF(counts) * 2; i++) {
        Image image = image_new(*state, 40 + i % 2, 16), back;
        for (uint32_t at = 0; at < image.width * image.height; at++) {
            uint32_t color = at % counts[i / 2];
            image.pixels[at] = RGBA((uint8_t)color, (uint8_t)(color >> 8), 7, i == 2 && color ? 100 : 255);
        }
        assert_true(png_save(*state, path, &image) && png_load(*state, path, NOWHERE, &back));
        assert_int_equal(back.width, image.width);
        assert_memory_equal(back.pixels, image.pixels, sizeof(Rgba) * image.width * image.height);
    }
}

static void a_damaged_file_is_refused_wherever_the_damage_is(void **state)
{
    enum { END_CHUNK_SIZE = 12 };
    const char *path = support_path(*state, "noise.png");
    ColorTile noise = art_noise(&(uint64_t){1}, (Rgba[]){art_color(1), art_color(2)}, 2);
    assert_true(png_save(*state, path, &(Image){TILE_SIDE, TILE_SIDE, noise.pixels}));
    Bytes whole;
    assert_true(file_read(*state, path, NOWHERE, 1 << 20, &whole));
    Image image;
    for (size_t size = 0; size < whole.count - END_CHUNK_SIZE; size += 7) {
        assert_true(file_write(*state, path, whole.items, size));
        assert_false(png_load(*state, path, NOWHERE, &image));
        assert_contains(support_diagnostics(*state), "the file is cut short");
    }
    whole.items[whole.count - END_CHUNK_SIZE - 1] ^= 1;
    assert_true(file_write(*state, path, whole.items, whole.count));
    assert_false(png_load(*state, path, NOWHERE, &image));
    assert_contains(support_diagnostics(*state), "CRC error");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_kind_of_file_gives_the_same_pixels_and_tiles),
        TEST(a_saved_picture_comes_back_with_few_colours_or_many),
        TEST(a_damaged_file_is_refused_wherever_the_damage_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
