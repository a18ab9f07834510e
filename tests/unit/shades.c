#include "gfx/shades.h"
#include "gfx/tones.h"
#include "tests/support/art.h"
#include "tests/support/support.h"

#define GREY(level) RGBA(level, level, level, 255)

/* The index of each colour, as digits. */
static const char *digits_of(Context *cx, const Tile *tile, uint32_t count)
{
    uint8_t indices[TILE_PIXELS];
    tile_decode(tile, indices);
    char *digits = NEW_ARRAY(cx, char, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        digits[i] = (char)('0' + indices[i]);
    }
    return digits;
}

static const char *shaded(Context *cx, const Rgba *colors, uint32_t count)
{
    ColorTile tile = art_noise(&(uint64_t){1}, colors, count);
    return digits_of(cx, shades_for_background(cx, &tile, NULL, 1), count);
}

static void few_colours_each_get_the_shade_that_suits(void **state)
{
    assert_string_equal(shaded(*state, (Rgba[]){GREY(0), GREY(255), GREY(85)}, 3), "302");
    assert_string_equal(shaded(*state, (Rgba[]){GREY(0), GREY(255), GREY(170)}, 3), "301");
    assert_string_equal(shaded(*state, (Rgba[]){GREY(170), GREY(85), GREY(0)}, 3), "123");
    assert_string_equal(shaded(*state, (Rgba[]){GREY(10), GREY(11), GREY(12), GREY(13)}, 4), "3210");
    assert_string_equal(shaded(*state, (Rgba[]){RGBA(0, 0, 0, 0), GREY(255), GREY(0)}, 3), "003");
}

static void equally_bright_colours_differ_whichever_comes_first(void **state)
{
    Rgba a = RGBA(100, 100, 100, 255), b = RGBA(115, 91, 107, 255);
    assert_int_equal(rgba_brightness(a), rgba_brightness(b));
    assert_string_equal(shaded(*state, (Rgba[]){a, b}, 2), "12");
    assert_string_equal(shaded(*state, (Rgba[]){b, a}, 2), "21");
}

static void dim_art_uses_the_whole_range(void **state)
{
    Rgba colors[] = {GREY(20), GREY(23), GREY(50), GREY(52), GREY(80), GREY(83), GREY(110), GREY(112)};
    assert_string_equal(shaded(*state, colors, 8), "33221100");
}

static void pale_art_stays_pale(void **state)
{
    Rgba colors[] = {GREY(250), GREY(245), GREY(240), GREY(195), GREY(190), GREY(185)};
    assert_string_equal(shaded(*state, colors, 6), "000111");
}

static void a_brighter_colour_is_never_darker(void **state)
{
    uint64_t seed = 2;
    for (int run = 0; run < 50; run++) {
        Rgba colors[TILE_PIXELS];
        uint32_t count = 1 + support_random(&seed, TILE_PIXELS);
        for (uint32_t i = 0; i < count; i++) {
            colors[i] = art_color(support_random(&seed, 32768));
        }
        vec_sort(colors, count, sizeof *colors, rgba_lighter_first);
        const char *digits = shaded(*state, colors, count);
        for (uint32_t i = 1; i < count; i++) {
            assert_true(digits[i - 1] <= digits[i]);
        }
    }
}

static void a_sprite_takes_the_register_that_suits_and_white_stays_opaque(void **state)
{
    for (int dark = 0; dark < 2; dark++) {
        Rgba colors[] = {RGBA(0, 0, 0, 0), GREY(255), GREY(dark ? 90 : 160), GREY(0)};
        ColorTile tile = art_noise(&(uint64_t){1}, colors, 4);
        SpriteShades sprite = shades_for_sprite(*state, &tile, NULL, 1);
        assert_string_equal(digits_of(*state, sprite.tiles, 4), "0123");
        assert_int_equal(sprite.obp, dark ? SHADES_OBP1 : SHADES_OBP0);
    }
    ColorTile clear = {0};
    assert_string_equal(digits_of(*state, shades_for_sprite(*state, &clear, NULL, 1).tiles, 2), "00");
}

static void dithering_keeps_the_mean_tone(void **state)
{
    (void)state;
    Rgba greys[4];
    shades_colors(SHADES_BGP, greys);
    for (int level = 0; level < 256; level++) {
        ColorTile flat = art_noise(&(uint64_t){1}, &GREY((uint8_t)level), 1);
        Tile tile = tones_map(&flat, greys, true);
        ColorTile seen = tile_paint(&tile, greys);
        int sum = 0;
        for (int i = 0; i < TILE_PIXELS; i++) {
            sum += seen.pixels[i].g;
        }
        assert_in_range(sum / TILE_PIXELS + 4, level, level + 8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(few_colours_each_get_the_shade_that_suits),
        TEST(equally_bright_colours_differ_whichever_comes_first),
        TEST(dim_art_uses_the_whole_range),
        TEST(pale_art_stays_pale),
        TEST(a_brighter_colour_is_never_darker),
        TEST(a_sprite_takes_the_register_that_suits_and_white_stays_opaque),
        TEST(dithering_keeps_the_mean_tone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
