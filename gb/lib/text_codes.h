/* Text and fonts as the build writes them and the console reads them.
 *
 * A glyph of the font's first page is one byte, from TEXT_FIRST_GLYPH up, and ASCII keeps its own codes. A
 * glyph of page N is the byte TEXT_LEAD + N - 1 and then such a byte. The rest are control codes. */
#pragma once

#include <stdint.h>

enum {
    TEXT_END,
    TEXT_LINE,         /* the author ended the line */
    TEXT_PAGE,         /* the author ended the page */
    TEXT_WRAP,         /* the build ended the line */
    TEXT_WRAP_NARROW,  /* where it would end in the narrower of two boxes; TEXT_WRAP does not count there */
    TEXT_FIELD,        /* two bytes follow, low first, which the engine gives a meaning */
    TEXT_ARGUMENT = 8, /* plus its number */
    TEXT_LEAD = 16,
    TEXT_FIRST_GLYPH = 32,
};

enum {
    TEXT_ARGUMENTS = 4,
    TEXT_LONGEST = 200, /* bytes in one composed text */
    TEXT_HEIGHT = 8,
    FONT_PAGES = 17,
    FONT_PAGE_GLYPHS = 256 - TEXT_FIRST_GLYPH,
};

/* A text that the build has drawn has one of these for each line after its TEXT_END, and then a `length` of
 * 0. Each is followed by its columns: TEXT_HEIGHT bytes for every eight pixels. */
typedef struct {
    uint8_t length; /* in bytes of text, less any spaces at the end */
    uint8_t columns;
} DrawnLine;

/* A page is cut off after its last glyph. */
typedef struct {
    uint8_t advances[FONT_PAGE_GLYPHS];
    uint8_t rows[FONT_PAGE_GLYPHS][TEXT_HEIGHT]; /* a bit a pixel, the leftmost highest */
} FontPage;
