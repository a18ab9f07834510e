#include "gfx/palettes.h"
#include "tests/support/art.h"
#include "tests/support/support.h"

#include <math.h>

static ColorTile shown(const Colored *colored, size_t tile, bool sprites)
{
    Rgba colors[4];
    palette_colors(&colored->palettes[colored->palette_of[tile]], colors);
    colors[0].bits = sprites ? 0 : colors[0].bits;
    return tile_paint(&colored->tiles[tile], colors);
}

static Colored fit_exactly(Context *cx, PaletteJob job)
{
    Colored colored = palettes_fit(cx, &job);
    assert_true(colored.exact);
    assert_in_range(colored.count, 1, MAX(job.budget, job.exact_budget));
    for (size_t i = 0; i < job.count; i++) {
        ColorTile seen = shown(&colored, i, job.sprites);
        assert_memory_equal(&seen, &job.tiles[i], sizeof seen);
    }
    return colored;
}

/* A tile for each word, with a colour for each letter. */
static PaletteJob job_of(Context *cx, const char *words, uint8_t budget)
{
    ColorTile *tiles = NEW_ARRAY(cx, ColorTile, 32);
    PaletteJob job = {.tiles = tiles, .budget = budget};
    uint64_t seed = 1;
    for (const char *letter = words; *letter; letter += *letter == ' ') {
        Rgba colors[8];
        uint32_t count = 0;
        while (*letter > ' ') {
            colors[count++] = art_color((uint32_t)*letter++);
        }
        tiles[job.count++] = art_noise(&seed, colors, count);
    }
    return job;
}

static void packing_finds_what_first_fit_misses(void **state)
{
    /* First fit puts ab with cd, and then has no room for the rest. */
    assert_int_equal(fit_exactly(*state, job_of(*state, "ab cd ae bf ef cg dh gh", 8)).count, 2);
}

static void art_made_from_palettes_is_exact_in_no_more(void **state)
{
    uint64_t seed = 5;
    for (int run = 0; run < 400; run++) {
        bool sprites = run % 4 == 0;
        uint32_t room = sprites ? 3 : 4, budget = 3 + support_random(&seed, 6);
        uint32_t pool = 6 + support_random(&seed, 40), count = 10 + support_random(&seed, 60);
        uint32_t most = 2 + support_random(&seed, 2);
        Rgba palettes[MOST_PALETTES][4];
        for (uint32_t i = 0; i < budget * room; i++) {
            palettes[i / room][i % room] = art_color(support_random(&seed, pool));
        }
        ColorTile *tiles = NEW_ARRAY(*state, ColorTile, count);
        for (uint32_t i = 0; i < count; i++) {
            Rgba colors[4] = {0};
            for (uint32_t n = 0, first = support_random(&seed, room); n < most; n++) {
                colors[n] =
                    palettes[i % budget][n ? (first + 1 + support_random(&seed, room - 1)) % room : first];
            }
            tiles[i] = art_noise(&seed, colors, most + sprites);
        }
        fit_exactly(
            *state,
            (PaletteJob){.tiles = tiles, .count = count, .budget = (uint8_t)budget, .sprites = sprites});
    }
}

static void the_larger_budget_is_only_for_being_exact(void **state)
{
    PaletteJob job = job_of(*state, "abcd efgh ijkl", 1);
    job.exact_budget = 3;
    assert_int_equal(fit_exactly(*state, job).count, 3);
    job.exact_budget = 2;
    Colored colored = palettes_fit(*state, &job);
    assert_false(colored.exact);
    assert_int_equal(colored.count, 1);
}

static void recoloured_and_flipped_tiles_share_vram(void **state)
{
    enum { SHAPES = 5, COUNT = SHAPES * MOST_PALETTES };
    ColorTile tiles[COUNT];
    uint64_t seed = 2;
    for (uint32_t shape = 0; shape < SHAPES; shape++) {
        Tile tile = art_tile(&seed);
        for (uint32_t i = 0; i < MOST_PALETTES; i++) {
            Rgba colors[4] = {art_color(i), art_color(i + 10), art_color(i + 20), art_color(i + 30)};
            Tile flipped = tile_flip(&tile, (uint8_t)(i % 4 * FLIP_X));
            tiles[shape * MOST_PALETTES + i] = tile_paint(&flipped, colors);
        }
    }
    Colored colored = fit_exactly(*state, (PaletteJob){.tiles = tiles, .count = COUNT, .budget = 8});
    TileSet set = {0};
    for (int i = 0; i < COUNT; i++) {
        tile_set_add(*state, &set, &colored.tiles[i], FLIP_X | FLIP_Y);
    }
    assert_int_equal(set.tiles.count, SHAPES);
}

static void a_unit_shares_one_palette(void **state)
{
    PaletteJob job = job_of(*state, "abc def a d", 8);
    job.units = (const uint32_t[]){0, 1, 2, 2};
    Colored colored = fit_exactly(*state, job);
    assert_int_equal(colored.palette_of[2], colored.palette_of[3]);
}

static void the_ground_under_a_roof_gets_index_0(void **state)
{
    for (uint32_t ground = 0; ground < 4; ground++) {
        PaletteJob job = job_of(*state, "abcd", 1);
        uint64_t above = 0;
        for (int i = 0; i < TILE_PIXELS; i++) {
            above |= (uint64_t)(job.tiles->pixels[i].bits != art_color('a' + ground).bits) << i;
        }
        job.above = &above;
        assert_int_equal(fit_exactly(*state, job).palettes[0].colors[0],
                         rgb555_from(art_color('a' + ground)));
    }
}

static void reducing_gives_up_the_least_and_says_where(void **state)
{
    const Rgba colors[] = {art_color(1), art_color(2), art_color(3), RGBA(255, 255, 255, 255),
                           RGBA(247, 255, 255, 255)};
    uint64_t seed = 3;
    ColorTile tiles[] = {art_noise(&seed, colors, 4), art_noise(&seed, colors, 4)};
    tiles[1].pixels[9] = colors[4];
    Colored colored = palettes_fit(*state, &(PaletteJob){.tiles = tiles, .count = 2, .budget = 1});
    assert_int_equal(colored.colors, 5);
    assert_int_equal(colored.changed, 1);
    assert_int_equal(colored.worst_tile, 1);
    assert_true(fabs(colored.psnr - 10 * log10(255.0 * 255 * 2 * TILE_PIXELS * 3 / (8 * 8))) < 0.01);
}

static void a_reduced_sprite_keeps_its_shape(void **state)
{
    uint64_t seed = 4;
    ColorTile tiles[20] = {0};
    for (uint32_t i = 1; i < COUNT_OF(tiles); i++) {
        const Rgba colors[] = {RGBA(0, 0, 0, 0), RGBA(9, 9, 9, 127), RGBA(255, 255, 255, 128),
                               art_color(i),     art_color(i + 20),  art_color(i + 40)};
        tiles[i] = art_noise(&seed, colors, COUNT_OF(colors));
    }
    Colored colored = palettes_fit(
        *state, &(PaletteJob){.tiles = tiles, .count = COUNT_OF(tiles), .budget = 2, .sprites = true});
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        ColorTile seen = shown(&colored, i, true);
        for (int pixel = 0; pixel < TILE_PIXELS; pixel++) {
            assert_int_equal(seen.pixels[pixel].a > 0, tiles[i].pixels[pixel].a >= 128);
        }
    }
}

static void no_art_and_clear_art_are_exact(void **state)
{
    assert_int_equal(palettes_fit(*state, &(PaletteJob){.budget = 1}).count, 0);
    fit_exactly(*state,
                (PaletteJob){.tiles = NEW(*state, ColorTile), .count = 1, .budget = 1, .sprites = true});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(packing_finds_what_first_fit_misses),
        TEST(art_made_from_palettes_is_exact_in_no_more),
        TEST(the_larger_budget_is_only_for_being_exact),
        TEST(recoloured_and_flipped_tiles_share_vram),
        TEST(a_unit_shares_one_palette),
        TEST(the_ground_under_a_roof_gets_index_0),
        TEST(reducing_gives_up_the_least_and_says_where),
        TEST(a_reduced_sprite_keeps_its_shape),
        TEST(no_art_and_clear_art_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
