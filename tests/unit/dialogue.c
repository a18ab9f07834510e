/* Holds what the console draws to what the font says, pixel for pixel. */
#include "tests/support/support.h"

#include "engines/rpg/text/texts.h"
#include "gb/rpg/ui/layout.h"
#include "playtest/playtest.h"

#include <glib.h>
#include <string.h>

enum { LEFT = 8, TOP = 104, PITCH = 12, WIDTH = DIALOGUE_COLUMNS * 8, HEIGHT = 32 };

/* Builds a game that says the lines, three to a page. */
static Playtest *play(Context *cx, const char *font, const Strings *lines, Core core)
{
    Bytes script = {0};
    bytes_format(cx, &script, "on start { say \"");
    VEC_EACH (line, lines) {
        bytes_format(cx, &script, "%s\\n", *line);
    }
    bytes_format(cx, &script, "\" }\n");
    support_file(cx, "scripts/a.cws", (const char *)script.items);
    const char *path = support_file(cx, "game.yaml",
                                    str_format(cx,
                                               "engine: rpg\ntitle: T\nfont: %s\nstart: { at: m }\n"
                                               "maps: { m: { file: '%s' } }\n",
                                               font, kit_path(cx, "assets/art/title.png")));
    PlayTarget *target = NEW(cx, PlayTarget);
    PlayOptions *options = NEW(cx, PlayOptions);
    assert_true(target_load(cx, path, target));
    assert_true(target_setup(cx, target, &(MachineChoice){core, MODEL_DMG, false}, &options->setup));
    Playtest *test = playtest_new(cx, target, options);
    assert_true(playtest_run_text(test, "start"));
    return test;
}

static void draw_line(const Font *font, const char *line, size_t top, bool ink[HEIGHT][WIDTH])
{
    for (size_t pen = 0; *line; line = g_utf8_next_char(line)) {
        Glyph glyph;
        assert_true(font_find(font, g_utf8_get_char(line), &glyph));
        for (size_t i = 0; i < TEXT_HEIGHT * GLYPH_WIDEST; i++) {
            if (glyph.rows[i / GLYPH_WIDEST] & 0x80 >> i % GLYPH_WIDEST) {
                ink[top + i / GLYPH_WIDEST][pen + i % GLYPH_WIDEST] = true;
            }
        }
        pen += glyph.advance;
    }
}

static void expect_pages(Playtest *test, const Strings *lines)
{
    const Font *font = glyphs_font(texts_glyphs(playtest_cartridge(test)->game));
    for (size_t first = 0; first < lines->count; first += DIALOGUE_LINES) {
        bool ink[HEIGHT][WIDTH] = {0};
        for (size_t i = 0; i < DIALOGUE_LINES && first + i < lines->count; i++) {
            draw_line(font, lines->items[first + i], i * PITCH, ink);
        }
        bool hurries = first / DIALOGUE_LINES % 3 == 1;
        assert_true(playtest_run_text(test, hurries ? "press a" : "wait 1"));
        assert_true(playtest_run_text(test, "until byte ui_status+1 == 1\nwait 2"));
        const Image *screen = emulator_screen(playtest_emulator(test));
        for (uint32_t i = 0; i < HEIGHT * WIDTH; i++) {
            assert_int_equal(image_at(screen, LEFT + i % WIDTH, TOP + i / WIDTH)->g,
                             ink[i / WIDTH][i % WIDTH] ? 0 : 255);
        }
        assert_true(playtest_run_text(test, "press a"));
    }
    assert_int_equal(playtest_global(test, "frames_dropped", 2), 0);
}

static void proportional_glyphs_land_on_their_pixels(void **state)
{
    static const char *const letters[] = {"i", "l", "t", "a", "ż", "M", "Ę", "W", " ", "—", "Œ", "ą"};
    uint64_t seed = 7;
    Strings lines = {0};
    VEC_PUSH(*state, &lines, "WW"); /* which ends on the edge of a tile */
    while (lines.count < 4 * DIALOGUE_LINES) {
        Bytes line = {0};
        for (int i = 0; i < DIALOGUE_COLUMNS; i++) {
            bytes_format(*state, &line, "%s", letters[support_random(&seed, COUNT_OF(letters))]);
        }
        VEC_PUSH(*state, &lines, (const char *)line.items);
    }
    expect_pages(play(*state, "default", &lines, CORE_MGBA), &lines);
}

static void six_hundred_kanji_show(void **state)
{
    const char *path = "/usr/share/fonts/truetype/misaki/misaki_gothic.ttf";
    const Font *font = font_open(*state, &(FontSetup){.path = path});
    Strings lines = {0};
    for (uint32_t character = 0x4E00; lines.count < 12 * DIALOGUE_LINES;) {
        char *line = NEW_ARRAY(*state, char, 4 * DIALOGUE_COLUMNS);
        for (Glyph glyph; g_utf8_strlen(line, -1) < DIALOGUE_COLUMNS; character++) {
            if (font_find(font, character, &glyph)) {
                g_unichar_to_utf8(character, line + strlen(line));
            }
        }
        VEC_PUSH(*state, &lines, line);
    }
    expect_pages(play(*state, path, &lines, CORE_GAMBATTE), &lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(proportional_glyphs_land_on_their_pixels),
        TEST(six_hundred_kanji_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
