#include "tests/support/support.h"

#include "base/files.h"
#include "formats/png.h"
#include "text/typeset.h"

#include <glib.h>
#include <string.h>

static const char misaki[] = "/usr/share/fonts/truetype/misaki/misaki_gothic.ttf";
static const Source source = {.path = "a.cws"};
static const Location here = {&source, 3, 10};

/* Every character is a block that advances by 8, so that a line of 40 pixels holds five. */
static bool find_block(const Font *font, uint32_t character, Glyph *glyph)
{
    (void)font;
    *glyph = (Glyph){.rows = {(uint8_t)character, (uint8_t)(character >> 8)}, .advance = 8};
    return true;
}
static const Font blocks = {.name = "blocks", .find = find_block};

/* The text as the console has it, with '|' where the build broke a line. */
static const char *shown(Context *cx, const Glyphs *glyphs, const Typeset *set, uint8_t wrap)
{
    Bytes text = {0};
    size_t start = 0;
    for (size_t i = 0; i < set->bytes.count; i++) {
        if (set->bytes.items[i] == wrap || i == set->bytes.count - 1) {
            glyphs_decode(cx, glyphs, set->bytes.items + start, i - start, &text);
            bytes_format(cx, &text, "%s", set->bytes.items[i] == wrap ? "|" : "");
            start = i + 1;
        }
    }
    return (const char *)text.items;
}

static const char *wrapped(Context *cx, const char *text)
{
    Glyphs *glyphs = glyphs_new(cx, &blocks);
    Typeset set = typeset(cx, glyphs, text, here, &(TextStyle){.width = 40, .markup = true});
    return shown(cx, glyphs, &set, TEXT_WRAP);
}

static void lines_break_between_words(void **state)
{
    assert_string_equal(wrapped(*state, "ab cd ef"), "ab cd |ef");
    assert_string_equal(wrapped(*state, "abcde   fg"), "abcde   |fg");
    assert_string_equal(wrapped(*state, "ab-cdef"), "ab-|cdef");
    assert_string_equal(wrapped(*state, "abc -12"), "abc |-12");
    assert_string_equal(wrapped(*state, "a bcd !"), "a |bcd !");
    assert_string_equal(wrapped(*state, "ab w\u00A0de"), "ab |w\u00A0de");
    assert_string_equal(wrapped(*state, "abcdefghijk"), "abcde|fghij|k");
    assert_string_equal(wrapped(*state, "abcd\\nef gh\\n"), "abcd\nef gh");
    assert_string_equal(wrapped(*state, "\\\"\\\\\\{"), "\"\\{");
}

static void japanese_punctuation_is_not_stranded(void **state)
{
    assert_string_equal(wrapped(*state, "日本語の文章です"), "日本語の文|章です");
    assert_string_equal(wrapped(*state, "日本語です。次"), "日本語で|す。次");
    assert_string_equal(wrapped(*state, "それから「はい」"), "それから|「はい」");
    assert_string_equal(wrapped(*state, "あいうえちょっと"), "あいうえ|ちょっと");
    assert_string_equal(wrapped(*state, "これはRPGだ"), "これは|RPGだ");
}

/* In pages of two lines of 20. A page that ends early has an empty line. */
static const char *paged(Context *cx, const char *text)
{
    Glyphs *glyphs = glyphs_new(cx, &blocks);
    Typeset set =
        typeset(cx, glyphs, text, here, &(TextStyle){.width = 160, .page_lines = 2, .markup = true});
    return shown(cx, glyphs, &set, TEXT_WRAP);
}

static void pages_end_where_a_reader_pauses(void **state)
{
    assert_string_equal(paged(*state, "It fits. All of it fits on one."), "It fits. All of it |fits on one.");
    assert_string_equal(paged(*state, "I know it. Mind my shoes."), "I know it. |Mind my shoes.");
    assert_string_equal(paged(*state, "Good morning. There is a letter for the Sea."),
                        "Good morning. ||There is a letter |for the Sea.");
    assert_string_equal(paged(*state, "“Good morning!” There is a letter for the Sea."),
                        "“Good morning!” ||There is a letter |for the Sea.");
    assert_string_equal(paged(*state, "Nobody wants anchors, so I have gone in for swords."),
                        "Nobody wants |anchors, |so I have gone in |for swords.");
    assert_string_equal(paged(*state, "Take this letter, and give Mr. Limpet his change."),
                        "Take this letter, ||and give Mr. Limpet |his change.");
    assert_string_equal(paged(*state, "One.\\nTwo is a sentence of two lines."),
                        "One.\n|Two is a sentence of |two lines.");
    assert_string_equal(paged(*state, "One.\\pTwo."), "One.\nTwo.");
}

static void no_page_is_left_with_one_word(void **state)
{
    assert_string_equal(paged(*state, "Somebody walked along the shore every day"),
                        "Somebody walked |along |the shore every day");
    assert_string_equal(paged(*state, "It is late. We should go home. Goodbye."),
                        "It is late. ||We should go home. |Goodbye.");
}

static void japanese_pages_end_with_a_sentence_or_a_phrase(void **state)
{
    assert_string_equal(
        paged(*state, "「海は戻りません。」村の人たちは毎晩眠れずに浜辺で波の音を待っているのです。本当です"),
        "「海は戻りません。」||村の人たちは毎晩眠れずに浜辺で波の音を|待っているのです。本当です");
}

static TextField wide_field(void *data, const char *name, Location at)
{
    (void)data;
    assert_string_equal(name, "gold");
    assert_int_equal(at.column, 13);
    return (TextField){0x1234, 24};
}

static void a_field_keeps_its_room(void **state)
{
    Glyphs *glyphs = glyphs_new(*state, &blocks);
    TextStyle style = {.width = 40, .markup = true, .field = wide_field};
    Typeset set = typeset(*state, glyphs, "aż {gold}", here, &style);
    const uint8_t expected[] = {'a', 0x7F, ' ', TEXT_WRAP, TEXT_FIELD, 0x34, 0x12, TEXT_END};
    assert_int_equal(set.bytes.count, sizeof(expected));
    assert_memory_equal(set.bytes.items, expected, sizeof(expected));
}

static void no_line_is_too_wide_and_nothing_is_lost(void **state)
{
    static const char *const parts[] = {"a", "ż", " ", " ", "-", "。", "「", "語", "ょ", "!", "word"};
    uint64_t seed = 1;
    Glyphs *glyphs = glyphs_new(*state, &blocks);
    for (int round = 0; round < 300; round++) {
        Bytes text = {0};
        for (uint32_t left = 1 + support_random(&seed, 120); left > 0; left--) {
            bytes_format(*state, &text, "%s", parts[support_random(&seed, COUNT_OF(parts))]);
        }
        TextStyle style = {.width = 72, .narrow_width = 40, .page_lines = (uint8_t)(round % 4)};
        Typeset set = typeset(*state, glyphs, (char *)text.items, here, &style);
        for (int narrow = 0; narrow < 2; narrow++) {
            char **lines =
                g_strsplit(shown(*state, glyphs, &set, narrow ? TEXT_WRAP_NARROW : TEXT_WRAP), "|", -1);
            assert_string_equal(mem_own(*state, g_strjoinv("", lines), g_free), (char *)text.items);
            for (char **line = lines; *line; line++) {
                assert_in_range(g_utf8_strlen(g_strchomp(*line), -1), 0, narrow ? 5 : 9);
            }
            g_strfreev(lines);
        }
    }
}

static void the_default_font_is_complete(void **state)
{
    Glyphs *glyphs = glyphs_new(*state, font_open_default(*state));
    for (uint32_t character = ' '; character < 0x180; character += character == '~' ? 0xA0 - '~' : 1) {
        glyphs_use(glyphs, character, here);
    }
    typeset(*state, glyphs, "‘’‚“”„–—…€→♥", here, &(TextStyle){0});
    assert_string_equal(support_diagnostics(*state), "");

    const char *polish = "aącćeęlłnńoósśzźżAĄCĆEĘLŁNŃOÓSŚZŹŻ";
    Records shapes = {.size = sizeof(Glyph)};
    for (const char *next = polish; *next; next = g_utf8_next_char(next)) {
        records_add(*state, &shapes, &glyphs_use(glyphs, g_utf8_get_char(next), here)->glyph);
    }
    assert_int_equal(shapes.count, g_utf8_strlen(polish, -1));
}

static void a_missing_glyph_is_reported_once_at_its_column(void **state)
{
    Glyphs *glyphs = glyphs_new(*state, font_open_default(*state));
    typeset(*state, glyphs, "żó Ж Ж", here, &(TextStyle){0});
    assert_int_equal(diag_error_count(*state), 1);
    assert_contains(support_diagnostics(*state), "a.cws:3:13: error: the default font has no 'Ж' (U+0416)");
}

static void only_used_glyphs_are_packed(void **state)
{
    Glyphs *glyphs = glyphs_new(*state, font_open(*state, &(FontSetup){.path = misaki}));
    Records shapes = {.size = sizeof(Glyph)};
    for (uint32_t character = 0x4E00; glyphs_count(glyphs) < 600; character++) {
        Glyph glyph;
        if (font_find(glyphs_font(glyphs), character, &glyph)) {
            const UsedGlyph *used = glyphs_use(glyphs, character, here);
            size_t page = used->size == 2 ? used->bytes[0] - TEXT_LEAD + 1U : 0;
            Bytes bytes = glyphs_page(*state, glyphs, page);
            assert_memory_equal(bytes.items + bytes.count - TEXT_HEIGHT, glyph.rows, TEXT_HEIGHT);
            assert_int_equal(bytes.items[used->bytes[used->size - 1] - TEXT_FIRST_GLYPH], 8);
            records_add(*state, &shapes, &glyph);
        }
    }
    assert_in_range(shapes.count, 595, 600);
    assert_int_equal(glyphs_page(*state, glyphs, 4).count, 0);

    Glyph ten;
    assert_true(font_find(glyphs_font(glyphs), 0x5341, &ten));
    assert_memory_equal(ten.rows, ((uint8_t[]){0, 0x10, 0x10, 0xFE, 0x10, 0x10, 0x10, 0x10}), TEXT_HEIGHT);
}

static Glyph sheet_glyph(Context *cx, Rgba paper, Rgba ink, bool margin, bool monospace)
{
    Image image = image_new(cx, 16, 8);
    for (uint32_t i = 0; i < 16 * 8; i++) {
        image.pixels[i] = margin && i % 16 >= 14 ? RGBA(255, 0, 255, 255) : paper;
    }
    *image_at(&image, 10, 1) = *image_at(&image, 11, 2) = ink;
    const char *path = support_path(cx, "font.png");
    assert_true(png_save(cx, path, &image));
    const Font *font = font_open(cx, &(FontSetup){.path = path, .monospace = monospace});
    Glyph glyph;
    assert_false(font_find(font, '"', &glyph));
    assert_true(font_find(font, '!', &glyph));
    return glyph;
}

static void a_sheet_may_be_in_any_colours(void **state)
{
    const Rgba white = RGBA(255, 255, 255, 255);
    const Rgba black = RGBA(0, 0, 0, 255);
    const Rgba pairs[][2] = {
        {white, black}, {black, white}, {RGBA(0, 0, 0, 0), white}, {RGBA(0, 0, 0, 0), black}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Glyph glyph = sheet_glyph(*state, pairs[i][0], pairs[i][1], false, false);
        assert_memory_equal(&glyph, (&(Glyph){{0, 0x80, 0x40}, 3}), sizeof(Glyph));
    }
    Glyph with_margin = sheet_glyph(*state, white, black, true, false);
    assert_memory_equal(&with_margin, (&(Glyph){{0, 0x20, 0x10}, 6}), sizeof(Glyph));
    assert_int_equal(sheet_glyph(*state, white, black, false, true).advance, 8);
}

static void a_bitmap_font_keeps_its_pixels(void **state)
{
    const char *path = support_file(*state, "a.bdf",
                                    "STARTFONT 2.1\nFONT a\nSIZE 8 75 75\nFONTBOUNDINGBOX 4 8 0 -1\n"
                                    "STARTPROPERTIES 4\nFONT_ASCENT 7\nFONT_DESCENT 1\n"
                                    "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\n"
                                    "CHARS 2\nSTARTCHAR g\nENCODING 103\nBBX 3 3 0 0\nENDCHAR\n"
                                    "STARTCHAR H\nENCODING 72\nSWIDTH 500 0\nDWIDTH 4 0\nBBX 3 3 0 0\n"
                                    "BITMAP\nA0\nE0\nA0\nENDCHAR\nENDFONT");
    Glyph glyph;
    const Font *font = font_open(*state, &(FontSetup){.path = path});
    assert_false(font->find(font, 'g', &glyph));
    assert_true(font_find(font, 'H', &glyph));
    assert_memory_equal(&glyph, (&(Glyph){{0, 0, 0, 0, 0xA0, 0xE0, 0xA0}, 4}), sizeof(Glyph));
}

static void a_font_that_cannot_work_is_refused(void **state)
{
    assert_null(font_open(*state, &(FontSetup){.path = misaki, .named_at = here, .size = 16}));
    assert_contains(support_diagnostics(*state), "pixels tall");
    assert_null(
        font_open(*state, &(FontSetup){.path = support_file(*state, "a.ttf", "no"), .named_at = here}));
    assert_contains(support_diagnostics(*state), "a.ttf is not a font");
}

static void a_key_for_another_kind_of_font_is_reported(void **state)
{
    const char *path = support_file(*state, "font.yaml", "{ file: default, monospace: true }");
    assert_non_null(font_from_settings(*state, yaml_parse(*state, source_read(*state, path, NOWHERE))));
    assert_contains(support_diagnostics(*state), "'monospace' does nothing for this font");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_key_for_another_kind_of_font_is_reported),
        TEST(lines_break_between_words),
        TEST(japanese_punctuation_is_not_stranded),
        TEST(pages_end_where_a_reader_pauses),
        TEST(no_page_is_left_with_one_word),
        TEST(japanese_pages_end_with_a_sentence_or_a_phrase),
        TEST(a_field_keeps_its_room),
        TEST(no_line_is_too_wide_and_nothing_is_lost),
        TEST(the_default_font_is_complete),
        TEST(a_missing_glyph_is_reported_once_at_its_column),
        TEST(only_used_glyphs_are_packed),
        TEST(a_sheet_may_be_in_any_colours),
        TEST(a_bitmap_font_keeps_its_pixels),
        TEST(a_font_that_cannot_work_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
