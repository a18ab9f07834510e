#include "engines/fmv/font.h"

#include "snes/ffmpeg.h"

enum { COLUMNS = 16, ROWS = 6, LARGE_GLYPHS = 64 };

static Rgba pixel_or_clear(const Image *image, int x, int y)
{
    static const Rgba clear;
    bool inside = x >= 0 && y >= 0 && x < CELL_SIDE && y < CELL_SIDE;
    return inside ? *image_at(image, (uint32_t)x, (uint32_t)y) : clear;
}

/* Scale2x: a corner takes the colour of the two neighbours that meet there, which rounds off the steps. */
static Image doubled(Context *cx, const Image *glyph)
{
    Image large = image_new(cx, 2 * CELL_SIDE, 2 * CELL_SIDE);
    for (int i = 0; i < 4 * CELL_PIXELS; i++) {
        int x = i % 16 / 2, y = i / 32, across = i % 2 ? 1 : -1, down = i / 16 % 2 ? 1 : -1;
        Rgba side = pixel_or_clear(glyph, x + across, y), end = pixel_or_clear(glyph, x, y + down);
        bool rounds = side.bits == end.bits && side.bits != pixel_or_clear(glyph, x - across, y).bits &&
                      end.bits != pixel_or_clear(glyph, x, y - down).bits;
        large.pixels[i] = rounds && side.a ? side : pixel_or_clear(glyph, x, y);
    }
    return large;
}

bool font_load(Context *cx, const char *path, Sheet *digits, Sheet *small, Sheet *large)
{
    Image image;
    if (!ffmpeg_load_picture(cx, path, NOWHERE, &image)) {
        return false;
    }
    digits->at = small->at = large->at = location_of_file(cx, path);
    if (image.width != COLUMNS * CELL_SIDE || image.height < ROWS * CELL_SIDE) {
        diag_error(
            cx, small->at,
            "a font is %d×%d, and this is %u×%u\nDraw 16 characters of 8×8 in a row, from the space to '~'.",
            COLUMNS * CELL_SIDE, ROWS * CELL_SIDE, image.width, image.height);
        return false;
    }
    /* The space shows what the paper is. */
    Rgba paper = image.pixels[0];
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        image.pixels[i].bits = image.pixels[i].bits == paper.bits ? 0 : image.pixels[i].bits;
    }
    for (uint32_t i = 0; i < COLUMNS * ROWS; i++) {
        Image glyph =
            image_crop(cx, &image, i % COLUMNS * CELL_SIDE, i / COLUMNS * CELL_SIDE, CELL_SIDE, CELL_SIDE);
        VEC_PUSH(cx, &small->frames, glyph);
        if (i < LARGE_GLYPHS) {
            VEC_PUSH(cx, &large->frames, doubled(cx, &glyph));
        }
        if (i + ' ' >= '0' && i + ' ' <= '9') {
            VEC_PUSH(cx, &digits->frames, glyph);
        }
    }
    return true;
}

void font_add_gold(Context *cx, Bytes *colours)
{
    for (size_t i = 0, size = colours->count; i < size; i += 2) {
        Rgba colour = snes_colour_unpack(colours->items + i);
        uint32_t light = MAX(colour.r, MAX(colour.g, colour.b)),
                 dark = MIN(colour.r, MIN(colour.g, colour.b));
        bytes_u16(
            cx, colours,
            snes_colour_pack(RGBA((uint8_t)light, (uint8_t)(dark * dark / 280), (uint8_t)(dark / 4), 255)));
    }
}
