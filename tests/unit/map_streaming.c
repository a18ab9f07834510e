/* Maps in the real ROM: every frame of a random run shows the source picture. */
#include "../support/map_run.h"
#include "../support/mosaic.h"
#include "../support/support.h"
#include "formats/png.h"

typedef struct {
    Mosaic mosaic;
    uint32_t cell;
    bool wrap, changes;
    const char *hardware;
} Case;

typedef struct {
    PlayTarget target;
    Image pictures[2];
    bool wrap;
} Built;

/* The changing place is three cells by two, at cell 1, 1. It becomes like the one at 5, 3. */
static Built *build(Context *cx, const Case *test)
{
    Built *built = NEW(cx, Built);
    built->wrap = test->wrap;
    built->pictures[0] = mosaic_draw(cx, &test->mosaic);
    built->pictures[1] = mosaic_draw(cx, &test->mosaic);
    assert_true(png_save(cx, support_path(cx, "map.png"), &built->pictures[0]));
    uint32_t cell = test->cell;
    if (test->changes) {
        image_copy(&built->pictures[1], cell, cell, &built->pictures[0], 5 * cell, 3 * cell, 3 * cell,
                   2 * cell);
    }
    support_file(cx, "scripts/a.cws",
                 test->changes
                     ? "on step if chance 10 { tile m.a like m.b }\non step if chance 10 { tile m.a reset }"
                     : "");
    const char *places =
        ", places: { a: {x: 1, y: 1, width: 3, height: 2}, b: {x: 5, y: 3, width: 3, height: 2} }";
    const char *yaml = str_format(cx,
                                  "engine: rpg\ntitle: T\nhardware: %s\nstart: { at: m }\n"
                                  "maps: { m: { file: map.png, cell: %u, wrap: %s%s } }\n",
                                  test->hardware ? test->hardware : "both", cell,
                                  test->wrap ? "true" : "false", test->changes ? places : "");
    bool loaded = target_load(cx, support_file(cx, "game.yaml", yaml), &built->target);
    assert_string_equal(support_diagnostics(cx), "");
    assert_true(loaded);
    return built;
}

static MapRunResult run(Context *cx, const Built *built, Core core, Model model, uint32_t frames)
{
    MapRun job = {
        .core = core, .model = model, .wrap = built->wrap, .frames = frames, .seed = 7 + core + model};
    job.pictures[0] = &built->pictures[0];
    job.pictures[1] = &built->pictures[1];
    MapRunResult result = map_run(cx, &built->target, &job);
    assert_string_equal(result.failure ? result.failure : "", "");
    return result;
}

static void assert_smooth(MapRunResult result)
{
    assert_int_equal(result.dropped, 0);
    assert_true(result.moved > result.frames / 4);
}

static void two_thousand_tiles_stream(void **state)
{
    const Built *built = build(*state, &(Case){{100, 100, 5, 5, 5, 0, 1}, 16, true, false, NULL});
    assert_smooth(run(*state, built, CORE_GAMBATTE, MODEL_DMG, 900));
    assert_smooth(run(*state, built, CORE_MGBA, MODEL_DMG, 300));
    built = build(*state, &(Case){{60, 60, 5, 5, 5, 3, 1}, 16, true, false, "cgb"});
    assert_smooth(run(*state, built, CORE_GAMBATTE, MODEL_CGB, 500));
}

static void a_view_may_be_nearly_full(void **state)
{
    const Built *built = build(*state, &(Case){{64, 64, 4, 6, 0, 0, 2}, 16, false, false, NULL});
    assert_smooth(run(*state, built, CORE_GAMBATTE, MODEL_DMG, 500));
}

static void one_tile_may_fill_most_of_a_view(void **state)
{
    const Built *built = build(*state, &(Case){{80, 60, 2, 9, 66, 0, 3}, 8, true, false, NULL});
    assert_smooth(run(*state, built, CORE_GAMBATTE, MODEL_DMG, 500));
}

static void the_color_shows_a_view_of_all_different_tiles(void **state)
{
    const Built *built = build(*state, &(Case){{45, 39, 1, 1, 0, 8, 4}, 24, true, true, "cgb"});
    MapRunResult result = run(*state, built, CORE_GAMBATTE, MODEL_CGB, 400);
    assert_true(result.moved > 100);
    run(*state, built, CORE_MGBA, MODEL_CGB, 150);
}

static void changed_places_stream_too(void **state)
{
    const Built *built = build(*state, &(Case){{32, 28, 4, 5, 0, 0, 5}, 16, true, true, NULL});
    assert_true(run(*state, built, CORE_GAMBATTE, MODEL_DMG, 900).changes > 3);
}

static void maps_of_odd_and_small_sizes(void **state)
{
    static const Case cases[] = {
        {{9, 7, 9, 60, 0, 0, 6}, 8, true, true, NULL},     {{9, 7, 9, 60, 0, 0, 7}, 8, false, true, NULL},
        {{33, 15, 9, 20, 0, 0, 8}, 24, false, true, NULL}, {{16, 40, 9, 20, 0, 0, 9}, 32, false, false, NULL},
        {{23, 21, 9, 20, 0, 0, 10}, 8, true, false, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        run(*state, build(*state, &cases[i]), CORE_GAMBATTE, i % 2 ? MODEL_CGB : MODEL_DMG, 200);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(two_thousand_tiles_stream),        TEST(a_view_may_be_nearly_full),
        TEST(one_tile_may_fill_most_of_a_view), TEST(the_color_shows_a_view_of_all_different_tiles),
        TEST(changed_places_stream_too),        TEST(maps_of_odd_and_small_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
