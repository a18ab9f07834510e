/* What one build leaves for the next changes nothing: each story of edits is told with the memo and without.
 */
#include "gfx/memo.h"

#include "formats/png.h"
#include "gfx/palettes.h"
#include "gfx/shades.h"
#include "gfx/views.h"
#include "project/project.h"
#include "tests/support/art.h"
#include "tests/support/mosaic.h"
#include "tests/support/support.h"

#include <string.h>

static void assert_same_with_memo(Context *cx, void (*story)(Context *cx, Bytes *results))
{
    Bytes fresh = {0}, remembered = {0};
    story(cx, &fresh);
    memo_start(cx);
    story(cx, &remembered);
    assert_int_equal(fresh.count, remembered.count);
    assert_true(memcmp(fresh.items, remembered.items, fresh.count) == 0);
}

static void it_keeps_what_each_build_asks_for(void **state)
{
    int value = 7;
    const MemoOutput output = {&value, sizeof value};
    memo_start(*state);
    MemoKey used = MEMO_KEY("test", {"ab", 2}, {"c", 1}), unused = MEMO_KEY("test", {"a", 1}, {"bc", 2});
    memo_keep(used, &output, 1);
    assert_false(memo_recall(unused, &output, 1));
    memo_keep(unused, &output, 1);
    for (int build = 0; build < 3; build++) {
        memo_sweep();
        value = 0;
        assert_true(memo_recall(used, &output, 1));
        assert_int_equal(value, 7);
    }
    assert_false(memo_recall(unused, &output, 1));
}

/* One input changes at each step. */
static void colour_story(Context *cx, Bytes *results)
{
    enum { COUNT = 6, FIELDS = 7 };
    uint64_t seed = 1, above[COUNT] = {0};
    uint32_t uses[COUNT] = {0}, units[COUNT] = {0, 1, 2, 3, 4, 5};
    ColorTile tiles[COUNT] = {0};
    PaletteJob job = {tiles, COUNT, uses, units, above, .budget = 2};
    for (uint32_t step = 0; step < 20 * FIELDS; step++) {
        uint32_t at = support_random(&seed, COUNT), field = step % FIELDS, dice = support_random(&seed, 1000);
        Rgba colors[] = {art_color(dice), art_color(dice + 1), art_color(dice + 2)};
        tiles[at] = field == 0 ? art_noise(&seed, colors, 3) : tiles[at];
        uses[at] = field == 1 ? dice * dice : uses[at];
        units[at] = field == 2 ? dice % COUNT : units[at];
        above[at] = field == 3 ? seed : above[at];
        job.budget = field == 4 ? (uint8_t)(1 + dice % 3) : job.budget;
        job.exact_budget = field == 5 ? (uint8_t)(dice % 9) : job.exact_budget;
        job.sprites ^= field == 6;
        for (int again = 0; again < 2; again++) {
            Colored colored = palettes_fit(cx, &job);
            bytes_format(cx, results, "%u %u %d %f %u %u", colored.count, colored.colors, colored.exact,
                         colored.psnr, colored.changed, colored.worst_tile);
            bytes_append(cx, results, colored.palettes, sizeof colored.palettes);
            bytes_append(cx, results, colored.tiles, COUNT * sizeof(Tile));
            bytes_append(cx, results, colored.palette_of, COUNT);
            bytes_append(cx, results, shades_for_background(cx, tiles, uses, COUNT), COUNT * sizeof(Tile));
        }
    }
}

static void views_story(Context *cx, Bytes *results)
{
    enum { WIDTH = 24, HEIGHT = 2, COUNT = 30, FIELDS = 7 };
    uint64_t seed = 1;
    Tile tiles[COUNT];
    struct {
        uint32_t numbers[WIDTH * HEIGHT];
        Alternative alternative;
    } drawn = {0}, fitted;
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
        tiles[i % COUNT] = art_tile(&seed);
        drawn.numbers[i] = i % COUNT;
    }
    ViewJob job = {{WIDTH, HEIGHT, fitted.numbers}, false, &fitted.alternative, 1, COUNT, 20, tiles, 0};
    for (uint32_t step = 0; step < 10 * FIELDS; step++) {
        uint32_t at = support_random(&seed, COUNT), field = step % FIELDS;
        tiles[at] = field == 0 ? art_tile(&seed) : tiles[at];
        drawn.numbers[at] = field == 1 ? step % COUNT : drawn.numbers[at];
        drawn.alternative = field == 2 ? (Alternative){at, step % COUNT} : drawn.alternative;
        job.wrap ^= field == 3;
        job.capacity = field == 4 ? 12 + at / 3 : job.capacity;
        job.kept = field == 5 ? at / 4 : job.kept;
        job.grid = field == 6 ? (TileGrid){job.grid.height, job.grid.width, fitted.numbers} : job.grid;
        for (int again = 0; again < 2; again++) {
            fitted = drawn;
            Fitted outcome = views_fit(cx, &job);
            bytes_format(cx, results, "%u %u", outcome.peak.count, outcome.merged_positions);
            bytes_append(cx, results, &fitted, sizeof fitted);
        }
    }
}

/* Two maps with too many colours and tiles. Each edit keeps the names of the files. */
static void game_story(Context *cx, Bytes *results)
{
    static const char *const names[] = {"a.png", "b.png"}, *const settings[] = {"", "wrap: true",
                                                                                "torch: 30"};
    uint64_t seed = 1;
    Image maps[2];
    size_t setting = 0;
    for (uint32_t i = 0; i < 2; i++) {
        maps[i] = mosaic_draw(cx, &(Mosaic){20, 18, 2, 4, 5, 2, i + 1});
    }
    for (uint32_t edit = 0; edit < 6; edit++) {
        Image *map = &maps[support_random(&seed, 2)];
        for (uint32_t i = 0; edit % 2 && i < 5; i++) {
            map->pixels[support_random(&seed, map->width * map->height)] = art_color(edit * 100 + i);
        }
        setting += edit % 2 == 0;
        for (size_t i = 0; i < 2; i++) {
            assert_true(png_save(cx, support_path(cx, names[i]), &maps[i]));
        }
        const char *path = support_file(
            cx, "game.yaml",
            str_format(cx,
                       "engine: rpg\nstart: { at: a }\nmaps: { a: { file: a.png, %s }, b: { file: b.png } }",
                       settings[setting % COUNT_OF(settings)]));
        Cartridge cartridge;
        assert_true(project_build(cx, project_load(cx, path), &(BuildOptions){0}, &cartridge));
        bytes_append(cx, results, cartridge.rom.items, cartridge.rom.count);
        const char *warnings = support_diagnostics(cx);
        assert_contains(warnings, "replaced by the most alike");
        bytes_format(cx, results, "%s", warnings);
        memo_sweep();
    }
}

static void colours_follow_each_input(void **state)
{
    assert_same_with_memo(*state, colour_story);
}

static void views_follow_each_input(void **state)
{
    assert_same_with_memo(*state, views_story);
}

static void a_game_is_as_a_fresh_build_makes_it(void **state)
{
    assert_same_with_memo(*state, game_story);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_keeps_what_each_build_asks_for),
        TEST(colours_follow_each_input),
        TEST(views_follow_each_input),
        TEST(a_game_is_as_a_fresh_build_makes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
