#include "../support/support.h"

#include "engines/fmv/picture.h"
#include "snes/sheet.h"

#include <math.h>
#include <string.h>

static uint8_t wave(double phase)
{
    return (uint8_t)(127.5 + 127 * sin(phase));
}

/* Smooth colours that differ all over the picture, and drift with `time`. */
static Image scene(Context *cx, uint32_t width, uint32_t height, double time)
{
    Image image = image_new(cx, width, height);
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            *image_at(&image, x, y) =
                RGBA(wave(x * 0.013 + time), wave(y * 0.017 - time), wave((x + y) * 0.007), 255);
        }
    }
    return image;
}

static double psnr(const Image *a, const Image *b)
{
    double sum = 0, count = (double)a->width * a->height;
    for (size_t i = 0; i < (size_t)count; i++) {
        Rgba p = a->pixels[i], q = b->pixels[i];
        sum += pow(p.r - q.r, 2) + pow(p.g - q.g, 2) + pow(p.b - q.b, 2);
    }
    return 10 * log10(255.0 * 255 * 3 * count / sum);
}

static void kernels_agree_with_plain_arithmetic(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        /* Half of the rounds use only the ends of the range, where an overflow would show. */
        uint32_t levels = round % 2 ? 2 : 256, step = 255 / (levels - 1),
                 count = 1 + support_random(&seed, 256);
        Rgba all[CELL_PIXELS + SNES_COLOURS];
        for (size_t i = 0; i < COUNT_OF(all); i++) {
            all[i] = RGBA((uint8_t)(support_random(&seed, levels) * step),
                          (uint8_t)(support_random(&seed, levels) * step),
                          (uint8_t)(support_random(&seed, levels) * step), 255);
        }
        Cell cell, other;
        KernelCell prepared;
        KernelColour colours[SNES_COLOURS];
        memcpy(&cell, all, sizeof cell);
        memcpy(&other, all + CELL_PIXELS, sizeof other);
        kernel_prepare_cell(&prepared, &cell);
        uint8_t expected[CELL_PIXELS], found[CELL_PIXELS];
        uint32_t error = 0;
        for (uint32_t i = 0; i < CELL_PIXELS; i++) {
            int least = INT32_MAX;
            for (uint32_t c = 0; c < count; c++) {
                Rgba p = all[i], q = all[CELL_PIXELS + c];
                int distance =
                    (p.r - q.r) * (p.r - q.r) + (p.g - q.g) * (p.g - q.g) + (p.b - q.b) * (p.b - q.b);
                expected[i] = distance < least ? (uint8_t)c : expected[i];
                least = MIN(least, distance);
                colours[c] = kernel_prepare_colour(q);
            }
            error += (uint32_t)least;
        }
        const Kernels *sets[] = {&kernels_portable, kernels_best()};
        for (size_t i = 0; i < COUNT_OF(sets); i++) {
            assert_int_equal(sets[i]->nearest(&prepared, colours, count, found), error);
            assert_memory_equal(found, expected, sizeof found);
            assert_int_equal(sets[i]->error(&prepared, colours, count, UINT32_MAX), error);
            assert_int_equal(sets[i]->error(&prepared, colours, count, error / 3), error / 3);
        }
        assert_int_equal(kernels_best()->difference(&cell, &other),
                         kernels_portable.difference(&cell, &other));
    }
}

static void every_processor_gives_the_same_result(void **state)
{
    Context *cx = *state;
    Cell cells[32];
    QuantizeShape shape = {COUNT_OF(cells), 4, 16, true, NULL};
    Quantizer *fast = quantizer_new(cx, &shape);
    shape.kernels = &kernels_portable;
    Quantizer *plain = quantizer_new(cx, &shape);
    for (int frame = 0; frame < 8; frame++) {
        Image image = scene(cx, 128, 16, frame * 0.05);
        snes_cut(&image, cells);
        const Quantized *a = quantizer_follow(fast, cells), *b = quantizer_follow(plain, cells);
        assert_memory_equal(a->colours, b->colours, sizeof a->colours);
        assert_memory_equal(a->palette_of, b->palette_of, COUNT_OF(cells));
        assert_memory_equal(a->indices, b->indices, COUNT_OF(cells) * CELL_PIXELS);
    }
}

static void frames_decode_close_to_their_source_even_after_a_cut(void **state)
{
    Context *cx = *state;
    static const double times[] = {0, 0.02, 0.04, 3};
    for (size_t f = 0; picture_names[f]; f++) {
        const VideoFormat *format = &picture_formats[f];
        PictureEncoder *encoder = picture_encoder_new(cx, format, false, NULL);
        uint8_t *frame = NEW_ARRAY(cx, uint8_t, picture_frame_bytes(format));
        Image decoded = image_new(cx, PICTURE_WIDTH, picture_lines(format));
        for (size_t i = 0; i < COUNT_OF(times); i++) {
            Image source = scene(cx, decoded.width, decoded.height, times[i]);
            picture_encode(encoder, &source, frame);
            picture_decode(format, frame, &decoded);
            assert_in_range(psnr(&source, &decoded), 31, 60);
        }
    }
}

static void noise_in_a_still_shot_changes_no_byte(void **state)
{
    Context *cx = *state;
    const VideoFormat *format = &picture_formats[0];
    size_t size = picture_frame_bytes(format);
    PictureEncoder *encoder = picture_encoder_new(cx, format, true, NULL);
    uint8_t *first = NEW_ARRAY(cx, uint8_t, size), *later = NEW_ARRAY(cx, uint8_t, size);
    Image image = scene(cx, PICTURE_WIDTH, picture_lines(format), 0);
    picture_encode(encoder, &image, first);
    uint64_t seed = 4;
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        image.pixels[i].bits ^= support_random(&seed, 4) << 8 * support_random(&seed, 3);
    }
    picture_encode(encoder, &image, later);
    assert_memory_equal(first, later, size);
}

static Image convert(Context *cx, Sheet *sheet, Image image, SheetColouring colouring)
{
    VEC_PUSH(cx, &sheet->frames, image);
    Bytes colours = sheets_convert(cx, &sheet, 1, &colouring);
    return sheet_preview(cx, sheet, &colours, colouring.backdrop);
}

static void pixel_art_comes_through_exactly_and_shares_flipped_tiles(void **state)
{
    Context *cx = *state;
    uint64_t seed = 5;
    for (uint32_t depth = 2; depth <= 8; depth *= 2) {
        Rgba palette[32] = {{.bits = 0}};
        uint32_t colours = MIN(1U << depth, 32U);
        for (uint32_t i = 1; i < colours; i++) {
            palette[i] = RGBA(snes_snap(support_random(&seed, 256)), snes_snap(support_random(&seed, 256)),
                              snes_snap(i * 8), 255);
        }
        Image image = image_new(cx, 32, 32);
        for (uint32_t i = 0; i < 256; i++) {
            uint32_t x = i % 16, y = i / 16;
            *image_at(&image, x, y) = *image_at(&image, 31 - x, y) = *image_at(&image, x, 31 - y) =
                *image_at(&image, 31 - x, 31 - y) = palette[support_random(&seed, colours)];
        }
        Sheet sheet = {.depth = depth, .most_tiles = SHEET_MOST_TILES};
        Image decoded = convert(cx, &sheet, image, (SheetColouring){1, 1U << depth, false, false});
        assert_memory_equal(decoded.pixels, image.pixels, sizeof(Rgba) * 32 * 32);
        assert_int_equal(sheet.tile_count, 4);
    }
}

static void merging_meets_the_limit_and_more_tiles_look_better(void **state)
{
    Context *cx = *state;
    Image image = scene(cx, 100, 60, 0);
    double before = 20;
    for (uint32_t most = 8; most <= 72; most *= 3) {
        Sheet sheet = {.depth = 4, .most_tiles = most};
        Image decoded = convert(cx, &sheet, image, (SheetColouring){8, 16, false, false});
        assert_in_range(sheet.tile_count, most / 2, most);
        assert_true(psnr(&image, &decoded) > before + 1);
        before = psnr(&image, &decoded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(kernels_agree_with_plain_arithmetic),
        TEST(every_processor_gives_the_same_result),
        TEST(frames_decode_close_to_their_source_even_after_a_cut),
        TEST(noise_in_a_still_shot_changes_no_byte),
        TEST(pixel_art_comes_through_exactly_and_shares_flipped_tiles),
        TEST(merging_meets_the_limit_and_more_tiles_look_better),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
