#include "text/font.h"

#include "base/files.h"

static const Field font_fields[] = {
    {"file", &schema_path, "A PNG sheet of 8x8 cells, or a font file.", true},
    {"characters", &schema_text, "What a sheet's cells show, in reading order. Line ends do not count.",
     false},
    {"monospace", &schema_boolean, "Gives each glyph of a sheet its whole cell.", false},
    {"size", INTEGER_IN(4, 32), "The size in pixels at which an outline font is drawn. 8 by default.", false},
    {"fallback", &schema_path, "A font for the characters that this one lacks, or `default`.", false},
    {0},
};
const Schema font_schema = {.kind = SCHEMA_EITHER, .item = &schema_path, .other = RECORD_OF(font_fields)};

Font *font_open(Context *cx, const FontSetup *setup)
{
    return path_has_extension(setup->path, ".png") ? font_open_sheet(cx, setup)
                                                   : font_open_freetype(cx, setup);
}

Font *font_open_default(Context *cx)
{
    Font *font = font_open_sheet(cx, &(FontSetup){.path = kit_path(cx, "assets/font.png")});
    if (font) {
        font->name = "the default font";
        font->fallback = font_open_sheet(
            cx, &(FontSetup){.path = kit_path(cx, "assets/font_symbols.png"), .characters = "←↑→↓▲▼♥★♪"});
    }
    return font;
}

static Font *open_named(Context *cx, const YamlNode *file, FontSetup setup)
{
    if (str_equal(yaml_text(file, "default"), "default")) {
        return font_open_default(cx);
    }
    setup.path = yaml_path(cx, file);
    setup.named_at = file->at;
    return font_open(cx, &setup);
}

static void warn_of_idle_keys(Context *cx, const YamlNode *node, const char *file)
{
    bool is_sheet = path_has_extension(file, ".png");
    YAML_EACH (entry, node) {
        bool for_sheet = str_equal(entry->key, "characters") || str_equal(entry->key, "monospace");
        bool for_outline = str_equal(entry->key, "size");
        if (for_sheet ? !is_sheet : for_outline && (is_sheet || str_equal(file, "default"))) {
            diag_warning(cx, entry->key_at, "'%s' does nothing for this font\nIt is for %s.", entry->key,
                         for_sheet ? "a PNG sheet" : "a TTF or OTF file");
        }
    }
}

const Font *font_from_settings(Context *cx, const YamlNode *node)
{
    FontSetup setup = {
        .characters = yaml_text(yaml_get(node, "characters"), NULL),
        .size = (uint8_t)yaml_integer(yaml_get(node, "size"), 0),
        .monospace = yaml_boolean(yaml_get(node, "monospace"), false),
    };
    const YamlNode *file = node && node->kind == YAML_MAP ? yaml_get(node, "file") : node;
    warn_of_idle_keys(cx, node, yaml_text(file, "default"));
    Font *font = open_named(cx, file, setup);
    const YamlNode *fallback = yaml_get(node, "fallback");
    if (!fallback) {
        return font;
    }
    Font *second = open_named(cx, fallback, (FontSetup){0});
    if (!font || !second) {
        return NULL;
    }
    Font *last = font;
    while (last->fallback) {
        last = last->fallback;
    }
    last->fallback = second;
    return font;
}

bool font_find(const Font *font, uint32_t character, Glyph *glyph)
{
    for (; font; font = font->fallback) {
        if (font->find(font, character, glyph)) {
            return true;
        }
    }
    return false;
}

bool glyph_trim(Glyph *glyph)
{
    unsigned columns = 0;
    for (int y = 0; y < TEXT_HEIGHT; y++) {
        columns |= glyph->rows[y];
    }
    if (columns == 0) {
        return false;
    }
    int left = __builtin_clz(columns << 24);
    for (int y = 0; y < TEXT_HEIGHT; y++) {
        glyph->rows[y] = (uint8_t)(glyph->rows[y] << left);
    }
    glyph->advance = (uint8_t)(GLYPH_WIDEST - left - __builtin_ctz(columns) + 1);
    return true;
}
