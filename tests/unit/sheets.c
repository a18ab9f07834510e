/* The layouts of walk sheets. */
#include "engines/rpg/world/sheets.h"

#include "../support/support.h"

/* Frame N, in reading order, has the red level N + 1 in its left half alone. */
static Sheet cut(Context *cx, uint32_t columns, uint32_t rows, const char *layout)
{
    Image image = image_new(cx, columns * 16, rows * 16);
    for (uint32_t i = 0; i < image.width * image.height; i++) {
        uint32_t x = i % image.width, y = i / image.width;
        image.pixels[i] =
            x % 16 < 8 ? RGBA((uint8_t)(y / 16 * columns + x / 16 + 1), 0, 0, 255) : RGBA(0x65, 0xFF, 0, 255);
    }
    Sheet sheet = {.name = "sheet.png"};
    const char *path = support_file(cx, "layout.yaml", layout);
    sheet_cut(cx, &image, yaml_parse(cx, source_read(cx, path, NOWHERE)), &sheet);
    return sheet;
}

/* The source of each frame, with an m if it is mirrored. */
static const char *frames_of(Context *cx, Sheet sheet)
{
    const char *text = "";
    for (size_t frame = 0; frame < sheet.frame_count; frame++) {
        Rgba left = sheet.tiles.items[frame * SHEET_FRAME_TILES].pixels[0];
        Rgba right = sheet.tiles.items[frame * SHEET_FRAME_TILES + 2].pixels[0];
        assert_int_equal(left.a + right.a, 255);
        text = str_format(cx, "%s%s%d%s", text, frame ? " " : "", left.r + right.r - 1, left.a ? "" : "m");
    }
    return text;
}

static void each_layout_gives_down_left_right_and_up(void **state)
{
    Context *cx = *state;
    assert_string_equal(frames_of(cx, cut(cx, 4, 4, "{}")), "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    assert_string_equal(frames_of(cx, cut(cx, 2, 4, "{}")), "0 1 0 1 2 3 2 3 4 5 4 5 6 7 6 7");
    assert_string_equal(frames_of(cx, cut(cx, 3, 4, "{}")), "1 0 1 2 4 3 4 5 7 6 7 8 10 9 10 11");
    assert_string_equal(frames_of(cx, cut(cx, 3, 1, "{}")), "0 0 0 0 2m 2m 2m 2m 2 2 2 2 1 1 1 1");
    assert_string_equal(frames_of(cx, cut(cx, 6, 1, "{}")), "0 1 0 1 4m 5m 4m 5m 4 5 4 5 2 3 2 3");
    assert_string_equal(
        frames_of(cx, cut(cx, 4, 7, "{ directions: columns, order: [down, up, left, right], frames: 4 }")),
        "0 4 8 12 2 6 10 14 3 7 11 15 1 5 9 13");
}

static void other_strips_are_lists(void **state)
{
    Context *cx = *state;
    assert_string_equal(frames_of(cx, cut(cx, 1, 1, "{}")), "0");
    assert_string_equal(frames_of(cx, cut(cx, 4, 1, "{}")), "0 1 2 3");
    assert_string_equal(frames_of(cx, cut(cx, 3, 1, "{ directions: none }")), "0 1 2");
}

static void a_sheet_of_another_size_is_refused(void **state)
{
    assert_int_equal(cut(*state, 4, 7, "{}").frame_count, 0);
    assert_contains(support_diagnostics(*state), "'sheet.png' is 64x112 pixels, which is no walk sheet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_layout_gives_down_left_right_and_up),
        TEST(other_strips_are_lists),
        TEST(a_sheet_of_another_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
