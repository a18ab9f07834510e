#include "text/typeset.h"

#include "base/names.h"
#include "text/pages.h"

#include <glib.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    Context *cx;
    Glyphs *glyphs;
    const TextStyle *style;
    const char *next;
    Location at; /* of the next character */
    Piece *pieces;
    Gap *gaps;
    size_t count;
} Reader;

static uint32_t take_character(Reader *reader)
{
    utf8proc_int32_t character = (uint8_t)*reader->next;
    utf8proc_ssize_t length = 1;
    if (character >= 0x80) {
        length = utf8proc_iterate((const uint8_t *)reader->next, -1, &character);
    }
    reader->next += MAX(length, 1);
    reader->at.column++;
    return length > 0 ? (uint32_t)character : 0xFFFD;
}

static void add_control(Reader *reader, uint8_t code)
{
    reader->pieces[reader->count++] = (Piece){.bytes = {code}, .size = 1};
}

static void add_character(Reader *reader, uint32_t character, Location at)
{
    const UsedGlyph *used = glyphs_use(reader->glyphs, character == '\t' ? ' ' : character, at);
    reader->pieces[reader->count++] = (Piece){.character = character,
                                              .bytes = {used->bytes[0], used->bytes[1]},
                                              .size = used->size,
                                              .width = used->glyph.advance,
                                              .breaks = used->breaks,
                                              .wide = used->wide,
                                              .letter = used->letter};
}

static void read_escape(Reader *reader, Location at)
{
    uint32_t character = *reader->next ? take_character(reader) : ' ';
    if (character == 'n' || character == 'p') {
        add_control(reader, character == 'n' ? TEXT_LINE : TEXT_PAGE);
    } else if (character < 0x80 && strchr("\"\\{}", (int)character)) {
        add_character(reader, character, at);
    } else {
        diag_error(reader->cx, at,
                   "unknown escape\nText may hold \\n, \\p, \\\", \\{ and \\}. A backslash is \\\\.");
    }
}

static void add_argument(Reader *reader, const char *name, Location at)
{
    Names known = {0};
    const char *list = reader->style->arguments ? reader->style->arguments : "";
    while (*list) {
        size_t length = strcspn(list, " ");
        names_add(reader->cx, &known, str_copy(reader->cx, list, length));
        list += length + (list[length] == ' ');
    }
    if (known.list.count == 0) {
        diag_error(reader->cx, at, "this text has no {%s} to show\nA brace is written \\{.", name);
        return;
    }
    int32_t number = names_require(reader->cx, &known, name, "placeholder", at);
    if (number != NOT_FOUND) {
        add_control(reader, (uint8_t)(TEXT_ARGUMENT + number));
    }
}

static void read_placeholder(Reader *reader, Location at)
{
    size_t length = strcspn(reader->next, "{}");
    if (reader->next[length] != '}') {
        diag_error(reader->cx, at, "this '{' is never closed\nA brace is written \\{.");
        return;
    }
    char *name = str_copy(reader->cx, reader->next, length);
    reader->at.column += (uint32_t)g_utf8_strlen(name, -1) + 1;
    reader->next += length + 1;
    g_strstrip(name);
    if (!reader->style->field) {
        add_argument(reader, name, at);
        return;
    }
    TextField field = reader->style->field(reader->style->data, name, at);
    reader->pieces[reader->count++] =
        (Piece){.bytes = {TEXT_FIELD, (uint8_t)field.value, (uint8_t)(field.value >> 8)},
                .size = 3,
                .width = field.width};
}

static void read_pieces(Reader *reader)
{
    while (*reader->next) {
        Location at = reader->at;
        uint32_t character = take_character(reader);
        if (character == '\n') {
            add_control(reader, TEXT_LINE);
        } else if (character == '\\' && reader->style->markup) {
            read_escape(reader, at);
        } else if (character == '{' && reader->style->markup) {
            read_placeholder(reader, at);
        } else {
            add_character(reader, character, at);
        }
    }
    /* A break at the very end would show an empty page. */
    while (reader->count > 0 && reader->pieces[reader->count - 1].size == 1 &&
           reader->pieces[reader->count - 1].bytes[0] <= TEXT_PAGE) {
        reader->count--;
    }
}

static Bytes write_pieces(Context *cx, const Piece *pieces, size_t count)
{
    size_t size = 1;
    for (size_t i = 0; i < count; i++) {
        size += pieces[i].size + (size_t)pieces[i].wraps[BOX_WIDE] + pieces[i].wraps[BOX_NARROW];
    }
    Bytes bytes = {.items = NEW_ARRAY(cx, uint8_t, size), .count = size, .capacity = size};
    uint8_t *out = bytes.items;
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        for (size_t i = 0; i < piece->wraps[BOX_WIDE]; i++) {
            *out++ = TEXT_WRAP;
        }
        for (size_t i = 0; i < piece->wraps[BOX_NARROW]; i++) {
            *out++ = TEXT_WRAP_NARROW;
        }
        for (size_t i = 0; i < piece->size; i++) {
            *out++ = piece->bytes[i];
        }
    }
    return bytes;
}

static Extent break_lines(const Reader *reader, uint32_t width, TextBox box)
{
    const TextStyle *style = reader->style;
    Wrapping text = wrap_begin(reader->pieces, reader->count, reader->gaps, width);
    if (style->page_lines > 0) {
        pages_mark(&text, style->page_lines, box);
    } else if (!style->arguments || !*style->arguments) {
        wrap_mark(&text, box);
    }
    return wrap_measure(&text, 0, text.last);
}

static void check_room(Context *cx, Reader *reader, const Typeset *set, Location at)
{
    const TextStyle *style = reader->style;
    const char *what = style->what ? style->what : "text";
    if (style->lines == 0 || !at.source) {
        return;
    }
    if (set->lines > style->lines) {
        Wrapping unbroken = wrap_begin(reader->pieces, reader->count, reader->gaps, UINT32_MAX);
        Extent whole = wrap_measure(&unbroken, 0, unbroken.last);
        if (style->lines == 1 && whole.lines == 1) {
            diag_error(cx, at, "this %s is %u pixels wide, and there is room for %u\nShorten it.", what,
                       whole.width, style->width);
        } else {
            diag_error(cx, at, "this %s takes %u lines, and there is room for %u\nShorten it.", what,
                       set->lines, style->lines);
        }
    } else if (set->bytes.count > TEXT_LONGEST) {
        diag_error(cx, at, "this %s has too many characters\nShorten it.", what);
    }
}

Typeset typeset(Context *cx, Glyphs *glyphs, const char *text, Location at, const TextStyle *style)
{
    size_t length = strlen(text);
    Reader reader = {.cx = cx, .glyphs = glyphs, .style = style, .next = text, .at = at};
    reader.pieces = g_new(Piece, length + 1);
    reader.gaps = g_new(Gap, length + 2);
    read_pieces(&reader);

    /* The engine's own words are cut off, not refused, if a wide font makes them too long. */
    bool wraps = style->width > 0 && (at.source || style->lines != 1);
    Extent extent = {0};
    if (style->narrow_width > 0) {
        extent = break_lines(&reader, style->narrow_width, BOX_NARROW);
    }
    if (style->width > 0 || style->narrow_width == 0) {
        extent = break_lines(&reader, wraps ? style->width : UINT32_MAX, BOX_WIDE);
    }
    Typeset set = {write_pieces(cx, reader.pieces, reader.count), extent.width, extent.lines};
    check_room(cx, &reader, &set, at);
    g_free(reader.pieces);
    g_free(reader.gaps);
    return set;
}
