/* Line breaking: at spaces, after dashes, and between ideographs unless that strands punctuation. A word that
 * is wider than the line is cut. */
#pragma once

#include "text/glyphs.h"

/* A text can be broken for two boxes at once. */
typedef enum { BOX_WIDE, BOX_NARROW, BOX_COUNT } TextBox;

/* A glyph, a field or a control code. */
typedef struct {
    uint32_t character; /* 0 unless it is a glyph */
    uint8_t bytes[3], size;
    uint8_t width;
    uint8_t breaks; /* BreakClass */
    bool wide, letter;
    uint8_t wraps[BOX_COUNT]; /* the lines that end before it: several, where a page ends early */
} Piece;

typedef enum { GAP_CUT, GAP_FREE, GAP_LINE, GAP_PAGE } GapKind;

/* A place where a line may start. The author's own breaks are GAP_LINE and GAP_PAGE. */
typedef struct {
    size_t piece; /* the first after it */
    size_t ink,
        pen;      /* in pixels from the text's start: where the glyphs before it end, and the next begins */
    size_t reach; /* the furthest gap at which a line from here can end */
    GapKind kind;
} Gap;

/* The first gap is the text's start, and the last its end. Both are GAP_PAGE. */
typedef struct {
    Piece *pieces;
    Gap *gaps;
    size_t last;
    uint32_t width;
} Wrapping;

typedef struct {
    uint32_t width, lines;
} Extent;

/* `gaps` has room for `count` + 2. */
Wrapping wrap_begin(Piece *pieces, size_t count, Gap *gaps, uint32_t width);
/* Measures the full lines from one gap to another. */
Extent wrap_measure(const Wrapping *text, size_t from, size_t to);
/* Marks the ends of all the lines, each as full as it can be. */
void wrap_mark(const Wrapping *text, TextBox box);
