/* Maps as game.yaml gives them, and the limits on all of a game's together. */
#include "gb/map_load.h"

#include "formats/png.h"
#include "tests/support/art.h"
#include "tests/support/support.h"

/* Loads the same map `times` times, as if they were one game's. Returns the last. */
static const MapArt *load(Context *cx, const char *yaml, size_t times)
{
    Image tile = image_filled(cx, 32, 32, art_color(1));
    assert_true(png_save(cx, support_path(cx, "tile.png"), &tile));
    const YamlNode *settings = yaml_parse(cx, source_read(cx, support_file(cx, "map.yaml", yaml), NOWHERE));
    MapLoader *loader = map_loader_new(cx, settings);
    for (size_t i = 1; i < times; i++) {
        Context *scratch = context_scratch(cx);
        assert_non_null(map_load(scratch, loader, "m", settings, settings->at, NEW(scratch, MapSource)));
        context_free(scratch);
    }
    return map_load(cx, loader, "m", settings, settings->at, NEW(cx, MapSource));
}

static void an_empty_row_counts_if_the_blank_is_a_letter(void **state)
{
#define GRID "tileset: tile.png\ngrid: |\n  xx\n\n  xx\n\n"
    assert_int_equal(load(*state, GRID "legend: { x: 0 }", 1)->rows, 2);
    assert_int_equal(load(*state, GRID "legend: { x: 0, ' ': 1 }", 1)->rows, 3);
}

static void a_letter_that_yaml_took_for_a_comment_is_explained(void **state)
{
    assert_null(load(*state, "tileset: tile.png\ngrid: |\n  x#\nlegend:\n  x: 0\n  #: 1", 1));
    assert_contains(support_diagnostics(*state), "it needs quotes");
}

static void maps_that_no_cartridge_holds_are_refused_as_they_load(void **state)
{
    Bytes yaml = {0};
    bytes_format(*state, &yaml, "tileset: tile.png\ncell: 32\nlegend: { 0: 0 }\ngrid: |\n");
    for (int row = 0; row < 128; row++) {
        bytes_format(*state, &yaml, "  %0128d\n", 0);
    }
    assert_null(load(*state, (const char *)yaml.items, 101));
    assert_contains(support_diagnostics(*state), "the maps together are larger than 100");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_empty_row_counts_if_the_blank_is_a_letter),
        TEST(a_letter_that_yaml_took_for_a_comment_is_explained),
        TEST(maps_that_no_cartridge_holds_are_refused_as_they_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
