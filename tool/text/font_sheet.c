/* A font drawn as a PNG of 8x8 cells. */
#include "text/font.h"

#include "base/files.h"
#include "formats/png.h"

#include <glib.h>
#include <stdlib.h>

enum { CELL = 8, SPACE_ADVANCE = 3, LARGEST_CONTRAST = 1000 };

typedef struct {
    Font font;
    Image image;
    Rgba paper;
    int ink_contrast; /* a pixel is ink if it stands out from the paper by more than half of this */
    bool has_margins, monospace;
    uint32_t cell_count;
    const gunichar *characters;
    glong character_count;
} Sheet;

/* Magenta columns end a glyph, as in GB Studio's fonts. */
static bool is_margin(Rgba pixel)
{
    return pixel.a >= 128 && pixel.r >= 240 && pixel.g < 16 && pixel.b >= 240;
}

static int contrast(Rgba pixel, Rgba paper)
{
    if (is_margin(pixel) || pixel.a < 128) {
        return 0;
    }
    if (paper.a < 128) {
        return LARGEST_CONTRAST;
    }
    return abs(pixel.r - paper.r) + abs(pixel.g - paper.g) + abs(pixel.b - paper.b);
}

/* The paper is the commonest colour. */
static void find_paper(Sheet *sheet)
{
    size_t count = (size_t)sheet->image.width * sheet->image.height;
    GHashTable *uses = g_hash_table_new(NULL, NULL);
    size_t most = 0;
    for (size_t i = 0, run = 1; i < count; i++, run++) {
        Rgba pixel = sheet->image.pixels[i];
        if (i + 1 < count && sheet->image.pixels[i + 1].bits == pixel.bits) {
            continue;
        }
        void *key = GUINT_TO_POINTER(pixel.bits);
        size_t total = GPOINTER_TO_SIZE(g_hash_table_lookup(uses, key)) + run;
        g_hash_table_insert(uses, key, GSIZE_TO_POINTER(total));
        run = 0;
        if (is_margin(pixel)) {
            sheet->has_margins = true;
        } else if (total > most) {
            most = total;
            sheet->paper = pixel;
        }
    }
    g_hash_table_destroy(uses);
    for (size_t i = 0; i < count; i++) {
        sheet->ink_contrast = MAX(sheet->ink_contrast, contrast(sheet->image.pixels[i], sheet->paper));
    }
}

static bool read_cell(const Sheet *sheet, uint32_t cell, bool is_space, Glyph *glyph)
{
    if (cell >= sheet->cell_count) {
        return false;
    }
    uint32_t across = sheet->image.width / CELL;
    unsigned ink = 0;
    *glyph = (Glyph){0};
    for (uint32_t x = 0; x < CELL; x++) {
        const Rgba *top = image_at(&sheet->image, cell % across * CELL + x, cell / across * CELL);
        if (is_margin(*top)) {
            continue;
        }
        for (size_t y = 0; y < CELL; y++) {
            if (contrast(top[y * sheet->image.width], sheet->paper) * 2 > sheet->ink_contrast) {
                glyph->rows[y] |= (uint8_t)(0x80 >> glyph->advance);
                ink++;
            }
        }
        glyph->advance++;
    }
    if (sheet->monospace) {
        glyph->advance = CELL;
    } else if (!sheet->has_margins && !glyph_trim(glyph)) {
        glyph->advance = SPACE_ADVANCE;
    }
    return ink > 0 || is_space;
}

/* Where Unicode has control codes, a sheet has the quotes and dashes of Windows-1252. */
static uint32_t windows_cell(uint32_t character)
{
    static const char shown[] = "€\1‚ƒ„…†‡ˆ‰Š‹Œ\1Ž\1\1‘’“”•–—˜™š›œ\1žŸ";
    const char *found = g_utf8_strchr(shown, -1, character);
    return found ? 0x80 - ' ' + (uint32_t)g_utf8_pointer_to_offset(shown, found) : UINT32_MAX;
}

static bool find_glyph(const Font *font, uint32_t character, Glyph *glyph)
{
    const Sheet *sheet = (const Sheet *)font;
    bool is_space = character == ' ';
    if (!sheet->characters) {
        return read_cell(sheet, character - ' ', is_space, glyph) ||
               read_cell(sheet, windows_cell(character), false, glyph);
    }
    for (glong i = 0; i < sheet->character_count; i++) {
        if (sheet->characters[i] == character) {
            return read_cell(sheet, (uint32_t)i, is_space, glyph);
        }
    }
    *glyph = (Glyph){.advance = sheet->monospace ? CELL : SPACE_ADVANCE};
    return is_space;
}

static void list_characters(Context *cx, Sheet *sheet, const char *text)
{
    glong count = 0;
    gunichar *characters = mem_own(cx, g_utf8_to_ucs4_fast(text, -1, &count), g_free);
    for (glong i = 0; i < count; i++) {
        if (characters[i] != '\n') {
            characters[sheet->character_count++] = characters[i];
        }
    }
    sheet->characters = characters;
}

Font *font_open_sheet(Context *cx, const FontSetup *setup)
{
    Sheet *sheet = NEW(cx, Sheet);
    const char *name = path_name(setup->path);
    if (!png_load(cx, setup->path, setup->named_at, &sheet->image)) {
        return NULL;
    }
    if (sheet->image.width % CELL != 0 || sheet->image.height % CELL != 0) {
        diag_error(cx, setup->named_at, "the font sheet %s is %ux%u\nIt must be a grid of 8x8 cells.", name,
                   sheet->image.width, sheet->image.height);
        return NULL;
    }
    sheet->font = (Font){.name = name, .find = find_glyph};
    sheet->monospace = setup->monospace;
    sheet->cell_count = sheet->image.width / CELL * (sheet->image.height / CELL);
    if (setup->characters) {
        list_characters(cx, sheet, setup->characters);
    }
    if (sheet->character_count > sheet->cell_count) {
        diag_error(cx, setup->named_at, "'characters' lists %ld, but %s has only %u cells",
                   sheet->character_count, name, sheet->cell_count);
        return NULL;
    }
    find_paper(sheet);
    return &sheet->font;
}
