/* The glyphs that a game uses, and their codes (gb/lib/text_codes.h). ASCII keeps its own; the others are
 * numbered as they come. */
#pragma once

#include "base/vec.h"
#include "text/font.h"

/* What a character allows of a line break beside it. */
typedef enum {
    BREAK_NEVER,     /* a letter */
    BREAK_SPACE,     /* after a run of them, which may hang past the line's end */
    BREAK_AFTER,     /* a hyphen or a dash */
    BREAK_AROUND,    /* an ideograph or kana */
    BREAK_CLOSING,   /* never starts a line: a full stop, a closing bracket, small kana */
    BREAK_OPENING,   /* never ends one */
    BREAK_INVISIBLE, /* a zero-width space */
} BreakClass;

typedef struct {
    uint32_t character;
    Glyph glyph;
    uint8_t bytes[2], size; /* its code; a character that draws nothing has none */
    uint8_t breaks;         /* BreakClass */
    bool wide;              /* of a script that is written without spaces */
    bool letter;            /* or a digit */
    bool missing;           /* from the game's font; then it is the default font's, or blank */
    bool reported;
} UsedGlyph;

typedef struct Glyphs Glyphs;

/* With no font, as after an error, nothing counts as missing. */
Glyphs *glyphs_new(Context *cx, const Font *font);
/* Gives the character a code if it has none. If the font lacks it, that is an error at `at`, once. Text that
 * comes from NOWHERE is the engine's own, and borrows from the default font instead. */
const UsedGlyph *glyphs_use(Glyphs *glyphs, uint32_t character, Location at);
/* Each character of UTF-8 text, from NOWHERE. */
void glyphs_use_all(Glyphs *glyphs, const char *text);
size_t glyphs_count(const Glyphs *glyphs);
const Font *glyphs_font(const Glyphs *glyphs);

/* A FontPage, cut off after its last glyph. Empty for a page that is not in use. */
Bytes glyphs_page(Context *cx, const Glyphs *glyphs, size_t page);

/* The glyph whose code is at `text`, or NULL for a control code. */
const UsedGlyph *glyphs_at(const Glyphs *glyphs, const uint8_t *text);

/* Appends console text as UTF-8. TEXT_END, TEXT_LINE and TEXT_PAGE become '\n'; other control codes are left
 * out. Returns the bytes read: all, unless the last begins a glyph or a field. */
size_t glyphs_decode(Context *cx, const Glyphs *glyphs, const uint8_t *text, size_t size, Bytes *utf8);
