#include "text/draw.h"

static void draw_glyph(Drawing *drawing, const Glyph *glyph, uint32_t pen)
{
    for (uint32_t i = 0; i < TEXT_HEIGHT * GLYPH_WIDEST; i++) {
        uint32_t x = pen + i % GLYPH_WIDEST;
        uint32_t y = i / GLYPH_WIDEST;
        if ((glyph->rows[y] & 0x80 >> i % GLYPH_WIDEST) && x < DRAWING_COLUMNS * 8) {
            drawing->columns[x / 8][y] |= (uint8_t)(0x80 >> x % 8);
            drawing->width = MAX(drawing->width, x + 1);
        }
    }
}

const uint8_t *drawing_make(const Glyphs *glyphs, const uint8_t *text, Drawing *drawing)
{
    const uint8_t *next = text;
    uint32_t pen = 0;
    *drawing = (Drawing){0};
    for (const UsedGlyph *used = glyphs_at(glyphs, next); used; used = glyphs_at(glyphs, next)) {
        draw_glyph(drawing, &used->glyph, pen);
        pen += used->glyph.advance;
        next += used->size;
        drawing->has_wide |= used->wide;
        if (used->character != ' ') {
            drawing->length = (uint32_t)(next - text);
        }
    }
    return next;
}

bool drawing_has_ink(const Drawing *drawing, uint32_t x, uint32_t y)
{
    return x < drawing->width && y < TEXT_HEIGHT && (drawing->columns[x / 8][y] & 0x80 >> x % 8);
}

void drawing_append(Context *cx, const Glyphs *glyphs, Bytes *text)
{
    size_t size = text->count;
    for (size_t at = 0; at < size; at++) {
        Drawing drawing;
        at = (size_t)(drawing_make(glyphs, text->items + at, &drawing) - text->items);
        if (drawing.length == 0 || text->items[at] > TEXT_WRAP) {
            break;
        }
        DrawnLine line = {(uint8_t)drawing.length, (uint8_t)((drawing.width + 7) / 8)};
        bytes_append(cx, text, &line, sizeof(line));
        bytes_append(cx, text, drawing.columns, (size_t)line.columns * TEXT_HEIGHT);
    }
    bytes_append(cx, text, NULL, sizeof(DrawnLine));
}
