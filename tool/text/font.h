/* Fonts of 8 pixels, from a PNG sheet or from any file that FreeType opens. docs/text.md gives the rules. */
#pragma once

#include "base/diag.h"
#include "gb/lib/text_codes.h"
#include "project/schema.h"

enum { GLYPH_WIDEST = 8 };

typedef struct {
    uint8_t rows[TEXT_HEIGHT]; /* a bit a pixel, the leftmost highest */
    uint8_t advance;
} Glyph;

typedef struct Font Font;
struct Font {
    const char *name; /* for messages */
    bool (*find)(const Font *font, uint32_t character, Glyph *glyph);
    Font *fallback; /* asked for what this one lacks, or NULL */
};

typedef struct {
    const char *path;
    Location named_at;
    const char *characters; /* what a sheet's cells show, in order, or NULL for U+0020 onwards */
    uint8_t size;           /* an outline font's em in pixels, or 0 for TEXT_HEIGHT */
    bool monospace;         /* every glyph of a sheet advances by its whole cell */
} FontSetup;

/* These give NULL on failure. */
Font *font_open(Context *cx, const FontSetup *setup);
Font *font_open_sheet(Context *cx, const FontSetup *setup);
Font *font_open_freetype(Context *cx, const FontSetup *setup);
Font *font_open_default(Context *cx);

/* The value of `font:` in a game.yaml. */
extern const Schema font_schema;
/* The default font if the node is NULL. */
const Font *font_from_settings(Context *cx, const YamlNode *node);

/* Looks in the fallbacks too. */
bool font_find(const Font *font, uint32_t character, Glyph *glyph);

/* For the readers: moves the ink to the left edge, and leaves a pixel free after it. False if there is none.
 */
bool glyph_trim(Glyph *glyph);
