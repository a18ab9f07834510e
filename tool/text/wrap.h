/* Line breaking: at spaces, after dashes, and between ideographs unless that strands punctuation. A word that
 * is wider than the line is cut. */
#pragma once

#include "text/glyphs.h"

/* A glyph, a field or a control code. */
typedef struct {
    uint8_t bytes[3], size;
    uint8_t width;
    uint8_t breaks; /* BreakClass */
    bool wide;
    uint8_t starts_line; /* the marks of the wrappings that start a line here */
} Piece;

typedef struct {
    uint32_t width, lines;
} Extent;

/* Adds `mark` to each piece that must start a line of `width` pixels. */
Extent wrap_pieces(Piece *pieces, size_t count, uint32_t width, uint8_t mark);
