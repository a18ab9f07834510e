/* Drawing console text on the host, as gb/lib/text_draw.s would. */
#pragma once

#include "text/glyphs.h"

enum { DRAWING_COLUMNS = 20 };

/* A line of text. What lies beyond its last column is cut off. */
typedef struct {
    uint8_t columns[DRAWING_COLUMNS][TEXT_HEIGHT];
    uint32_t width;  /* of the ink, in pixels */
    bool has_wide;   /* holds a Chinese or Japanese character */
    uint32_t length; /* the bytes of text, less any spaces at the end */
} Drawing;

/* Draws up to the next control code, and returns where that is. */
const uint8_t *drawing_make(const Glyphs *glyphs, const uint8_t *text, Drawing *drawing);
/* False outside the drawing. */
bool drawing_has_ink(const Drawing *drawing, uint32_t x, uint32_t y);

/* Appends the DrawnLines for text_add_drawn to a text that has no fields. */
void drawing_append(Context *cx, const Glyphs *glyphs, Bytes *text);
