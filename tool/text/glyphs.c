#include "text/glyphs.h"

#include <glib.h>
#include <string.h>

enum {
    FIRST_NUMBERED = 0x7F - TEXT_FIRST_GLYPH,
    MOST_GLYPHS = FONT_PAGES * FONT_PAGE_GLYPHS,
    BLOCK = 256,
    MOST_REPORTS = 20,
};

struct Glyphs {
    Context *cx;
    const Font *font, *default_font;
    UsedGlyph *blocks[0x110000 / BLOCK]; /* by character, made when first needed */
    const UsedGlyph *by_number[MOST_GLYPHS];
    size_t next_number, count, reports;
};

Glyphs *glyphs_new(Context *cx, const Font *font)
{
    Glyphs *glyphs = NEW(cx, Glyphs);
    glyphs->cx = cx;
    glyphs->font = font;
    glyphs->next_number = FIRST_NUMBERED;
    return glyphs;
}

static BreakClass break_class(uint32_t character)
{
    switch (g_unichar_break_type(character)) {
    case G_UNICODE_BREAK_SPACE:
        return BREAK_SPACE;
    case G_UNICODE_BREAK_ZERO_WIDTH_SPACE:
        return BREAK_INVISIBLE;
    case G_UNICODE_BREAK_AFTER:
        return g_unichar_isspace(character) ? BREAK_SPACE : BREAK_AFTER;
    case G_UNICODE_BREAK_HYPHEN:
    case G_UNICODE_BREAK_BEFORE_AND_AFTER:
        return BREAK_AFTER;
    case G_UNICODE_BREAK_IDEOGRAPHIC:
        return BREAK_AROUND;
    case G_UNICODE_BREAK_CLOSE_PUNCTUATION:
    case G_UNICODE_BREAK_CLOSE_PARANTHESIS:
    case G_UNICODE_BREAK_EXCLAMATION:
    case G_UNICODE_BREAK_INFIX_SEPARATOR:
    case G_UNICODE_BREAK_INSEPARABLE:
    case G_UNICODE_BREAK_NON_STARTER:
    case G_UNICODE_BREAK_CONDITIONAL_JAPANESE_STARTER:
        return BREAK_CLOSING;
    case G_UNICODE_BREAK_OPEN_PUNCTUATION:
        return BREAK_OPENING;
    default:
        return BREAK_NEVER;
    }
}

/* Few fonts have every kind of space. */
static bool find_glyph(const Font *font, uint32_t character, Glyph *glyph)
{
    if (font_find(font, character, glyph)) {
        return true;
    }
    *glyph = (Glyph){.advance = GLYPH_WIDEST};
    return g_unichar_isspace(character) && (g_unichar_iswide(character) || font_find(font, ' ', glyph));
}

static void give_code(Glyphs *glyphs, UsedGlyph *used, Location at)
{
    size_t number = used->character < 0x7F ? used->character - TEXT_FIRST_GLYPH : glyphs->next_number++;
    if (number >= MOST_GLYPHS) {
        if (number == MOST_GLYPHS) {
            diag_error(glyphs->cx, at, "the game uses more than %d different characters beyond ASCII",
                       MOST_GLYPHS - FIRST_NUMBERED);
        }
        return;
    }
    if (number >= FONT_PAGE_GLYPHS) {
        used->bytes[used->size++] = (uint8_t)(TEXT_LEAD + number / FONT_PAGE_GLYPHS - 1);
    }
    used->bytes[used->size++] = (uint8_t)(TEXT_FIRST_GLYPH + number % FONT_PAGE_GLYPHS);
    glyphs->by_number[number] = used;
    glyphs->count++;
}

static void add_glyph(Glyphs *glyphs, UsedGlyph *used, uint32_t character, Location at)
{
    used->character = character;
    used->breaks = (uint8_t)break_class(character);
    used->wide = g_unichar_iswide(character);
    used->letter = g_unichar_isalnum(character);
    bool is_selector = character >= 0xFE00 && character <= 0xFE0F;
    if (g_unichar_type(character) == G_UNICODE_FORMAT || is_selector) {
        return;
    }
    if (g_unichar_iscntrl(character)) {
        used->missing = true;
        return;
    }
    if (!find_glyph(glyphs->font, character, &used->glyph)) {
        used->missing = true;
        if (!glyphs->default_font) {
            glyphs->default_font = font_open_default(glyphs->cx);
        }
        if (!find_glyph(glyphs->default_font, character, &used->glyph)) {
            used->glyph = (Glyph){.advance = 1};
        }
    }
    give_code(glyphs, used, at);
}

static void report_missing(Glyphs *glyphs, uint32_t character, Location at)
{
    char shown[8] = "";
    g_unichar_to_utf8(g_unichar_isgraph(character) ? character : '?', shown);
    if (++glyphs->reports <= MOST_REPORTS) {
        diag_error(glyphs->cx, at, "%s has no '%s' (U+%04X)\n%s", glyphs->font->name, shown, character,
                   glyphs->reports < MOST_REPORTS
                       ? "Use another character, or set 'font:' in game.yaml to a font that has it."
                       : "Any further characters that it lacks are not listed.");
    }
}

const UsedGlyph *glyphs_use(Glyphs *glyphs, uint32_t character, Location at)
{
    UsedGlyph **block = &glyphs->blocks[character / BLOCK];
    if (!*block) {
        *block = NEW_ARRAY(glyphs->cx, UsedGlyph, BLOCK);
    }
    UsedGlyph *used = &(*block)[character % BLOCK];
    if (used->character != character) {
        add_glyph(glyphs, used, character, at);
    }
    if (used->missing && !used->reported && at.source && glyphs->font) {
        used->reported = true;
        report_missing(glyphs, character, at);
    }
    return used;
}

void glyphs_use_all(Glyphs *glyphs, const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        glyphs_use(glyphs, g_utf8_get_char(text), NOWHERE);
    }
}

const Font *glyphs_font(const Glyphs *glyphs)
{
    return glyphs->font;
}

size_t glyphs_count(const Glyphs *glyphs)
{
    return glyphs->count;
}

Bytes glyphs_page(Context *cx, const Glyphs *glyphs, size_t page)
{
    FontPage layout = {0};
    size_t size = 0;
    for (size_t i = 0; i < FONT_PAGE_GLYPHS; i++) {
        const UsedGlyph *used = glyphs->by_number[page * FONT_PAGE_GLYPHS + i];
        if (used) {
            layout.advances[i] = used->glyph.advance;
            memcpy(layout.rows[i], used->glyph.rows, TEXT_HEIGHT);
            size = offsetof(FontPage, rows) + (i + 1) * TEXT_HEIGHT;
        }
    }
    Bytes bytes = {0};
    if (size > 0) {
        bytes_append(cx, &bytes, &layout, size);
    }
    return bytes;
}

static bool is_lead(uint8_t code)
{
    return code >= TEXT_LEAD && code < TEXT_FIRST_GLYPH;
}

const UsedGlyph *glyphs_at(const Glyphs *glyphs, const uint8_t *text)
{
    size_t page = is_lead(*text) ? *text++ - TEXT_LEAD + 1U : 0;
    return *text >= TEXT_FIRST_GLYPH ? glyphs->by_number[page * FONT_PAGE_GLYPHS + *text - TEXT_FIRST_GLYPH]
                                     : NULL;
}

size_t glyphs_decode(Context *cx, const Glyphs *glyphs, const uint8_t *text, size_t size, Bytes *utf8)
{
    size_t at = 0;
    bytes_format(cx, utf8, "%s", "");
    while (at < size) {
        size_t length = text[at] == TEXT_FIELD ? 3 : 1U + is_lead(text[at]);
        if (at + length > size) {
            break;
        }
        const UsedGlyph *used = glyphs_at(glyphs, text + at);
        char encoded[8] = "";
        if (used || text[at] <= TEXT_PAGE) {
            g_unichar_to_utf8(used ? used->character : '\n', encoded);
        }
        bytes_format(cx, utf8, "%s", encoded);
        at += length;
    }
    return at;
}
