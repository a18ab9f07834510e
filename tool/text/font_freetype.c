/* A bitmap or outline font, drawn by FreeType. */
#include "text/font.h"

#include "base/files.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BITMAP_H
#include <stdlib.h>

enum { FONT_FILE_LIMIT = 64 << 20, TALLEST_LETTERS = 10 };

typedef struct {
    Font font;
    FT_Library library;
    FT_Face face;
    int baseline; /* the rows of a cell that lie above it */
} Face;

static void close_library(void *library)
{
    FT_Done_FreeType(library);
}

static FT_GlyphSlot render(const Face *face, uint32_t character)
{
    FT_UInt index = FT_Get_Char_Index(face->face, character);
    if (index == 0 || FT_Load_Glyph(face->face, index, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0) {
        return NULL;
    }
    /* A BDF file may give a glyph a size, and no bitmap. */
    const FT_Bitmap *bitmap = &face->face->glyph->bitmap;
    return bitmap->buffer || !bitmap->rows || !bitmap->width ? face->face->glyph : NULL;
}

/* The ink of a glyph, with the blank edges of its bitmap left out. */
typedef struct {
    FT_Bitmap bitmap; /* a byte a pixel */
    int left, right, top, bottom;
} Ink;

static bool is_ink(const FT_Bitmap *bitmap, int x, int y)
{
    return bitmap->buffer[y * bitmap->pitch + x] * 2 >= bitmap->num_grays;
}

/* The caller frees the bitmap. */
static Ink find_ink(const Face *face, FT_GlyphSlot slot)
{
    Ink ink = {.left = INT_MAX, .top = INT_MAX};
    FT_Bitmap_Init(&ink.bitmap);
    if (FT_Bitmap_Convert(face->library, &slot->bitmap, &ink.bitmap, 1) != 0) {
        return ink;
    }
    for (int y = 0; y < (int)ink.bitmap.rows; y++) {
        for (int x = 0; x < (int)ink.bitmap.width; x++) {
            if (is_ink(&ink.bitmap, x, y)) {
                ink.left = MIN(ink.left, x);
                ink.right = MAX(ink.right, x + 1);
                ink.top = MIN(ink.top, y);
                ink.bottom = y + 1;
            }
        }
    }
    return ink;
}

/* Squeezes ink that is larger than a cell, and moves any that only sticks out, so that no accent or tail is
 * cut off. */
static void copy_ink(const Ink *ink, int left, int top, Glyph *glyph)
{
    int width = ink->right - ink->left;
    int height = ink->bottom - ink->top;
    int new_width = MIN(width, GLYPH_WIDEST);
    int new_height = MIN(height, TEXT_HEIGHT);
    left = MAX(0, MIN(left + ink->left, GLYPH_WIDEST - new_width));
    top = MAX(0, MIN(top + ink->top, TEXT_HEIGHT - new_height));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (is_ink(&ink->bitmap, ink->left + x, ink->top + y)) {
                int column = left + (2 * x + 1) * new_width / (2 * width);
                glyph->rows[top + (2 * y + 1) * new_height / (2 * height)] |= (uint8_t)(0x80 >> column);
            }
        }
    }
    glyph->advance = (uint8_t)MAX(glyph->advance, left + new_width);
}

static bool find_glyph(const Font *font, uint32_t character, Glyph *glyph)
{
    const Face *face = (const Face *)font;
    FT_GlyphSlot slot = render(face, character);
    if (!slot) {
        return false;
    }
    *glyph = (Glyph){.advance = (uint8_t)MAX(0, MIN((slot->advance.x + 32) / 64, GLYPH_WIDEST + 1))};
    Ink ink = find_ink(face, slot);
    if (ink.bottom > 0) {
        copy_ink(&ink, slot->bitmap_left, face->baseline - slot->bitmap_top, glyph);
    }
    FT_Bitmap_Done(face->library, &ink.bitmap);
    return true;
}

static bool set_size(FT_Face face, int size)
{
    if (FT_IS_SCALABLE(face)) {
        return FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) == 0;
    }
    int nearest = 0;
    for (int i = 1; i < face->num_fixed_sizes; i++) {
        if (abs(face->available_sizes[i].height - size) < abs(face->available_sizes[nearest].height - size)) {
            nearest = i;
        }
    }
    return FT_Select_Size(face, nearest) == 0;
}

/* Fonts state their ascent loosely, so this measures some letters. Returns the rows that they span. */
static int find_baseline(Face *face)
{
    static const uint32_t letters[] = {'H', 'b', 'p', 'g', 0x416, 0x3042, 0x56FD, 0xD55C};
    int above = 0;
    int below = 0;
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        FT_GlyphSlot slot = render(face, letters[i]);
        if (!slot) {
            continue;
        }
        Ink ink = find_ink(face, slot);
        if (ink.bottom > 0) {
            above = MAX(above, slot->bitmap_top - ink.top);
            below = MAX(below, ink.bottom - slot->bitmap_top);
        }
        FT_Bitmap_Done(face->library, &ink.bitmap);
    }
    /* If they are too tall, a raised tail looks better than a sunken stem. */
    face->baseline = MAX(TEXT_HEIGHT - MAX(below, 1), MIN(above, TEXT_HEIGHT - 1));
    return above + below;
}

Font *font_open_freetype(Context *cx, const FontSetup *setup)
{
    Face *face = NEW(cx, Face);
    const char *name = path_name(setup->path);
    Bytes file = {0};
    if (!file_read(cx, setup->path, setup->named_at, FONT_FILE_LIMIT, &file)) {
        return NULL;
    }
    /* FreeType does not see a BDF file's last line unless that has an end. */
    if (path_has_extension(setup->path, ".bdf")) {
        bytes_u8(cx, &file, '\n');
    }
    if (FT_Init_FreeType(&face->library) != 0) {
        diag_error(cx, setup->named_at, "cannot start FreeType");
        return NULL;
    }
    mem_own(cx, face->library, close_library);
    if (FT_New_Memory_Face(face->library, file.items, (FT_Long)file.count, 0, &face->face) != 0 ||
        !set_size(face->face, setup->size ? setup->size : TEXT_HEIGHT)) {
        diag_error(cx, setup->named_at, "%s is not a font\nUse a PNG sheet, or a TTF, OTF, BDF or PCF file.",
                   name);
        return NULL;
    }
    if (!face->face->charmap && face->face->num_charmaps > 0) {
        FT_Set_Charmap(face->face, face->face->charmaps[0]);
    }
    int height = find_baseline(face);
    if (height > TALLEST_LETTERS) {
        diag_error(cx, setup->named_at, "the letters of %s are %d pixels tall, and a line has %d\n%s", name,
                   height, TEXT_HEIGHT,
                   FT_IS_SCALABLE(face->face) ? "Give it a smaller 'size'." : "Use a font of 8 pixels.");
        return NULL;
    }
    face->font = (Font){.name = name, .find = find_glyph};
    return &face->font;
}
