#include "gb/text.h"

#include "base/files.h"
#include "formats/png.h"
#include "gb/lib/window_layout.h"
#include "gfx/palettes.h"
#include "project/art.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_SIDE = 3 * TILE_SIDE, PAPER = 0, FAINT = 1, DIM = 2, INK = 3, COLORS = 4 };

static const Field look_fields[] = {
    {"font", &font_schema, "A PNG sheet of 8x8 cells, or any font that FreeType opens.", false},
    {"frame", &art_schema, "The windows' frame: a 24x24 PNG in up to four colours.", false},
    {"cursor", &art_schema, "The menus' cursor: an 8x8 PNG.", false},
    {0},
};
const Schema text_look_schema = {.kind = SCHEMA_RECORD, .fields = look_fields};

Glyphs *text_glyphs(Context *cx, const YamlNode *settings)
{
    Glyphs *glyphs = glyphs_new(cx, font_from_settings(cx, yaml_get(settings, "font")));
    glyphs_use_all(glyphs, " -0123456789");
    return glyphs;
}

Blob *text_pack(Context *cx, Pack *pack, Glyphs *glyphs, const char *text, Location at,
                const TextStyle *style)
{
    Typeset set = typeset(cx, glyphs, text, at, style);
    Blob *blob =
        pack_share(pack, "text", style->what ? style->what : "text", set.bytes.items, set.bytes.count);
    mem_release(cx, set.bytes.items);
    return blob;
}

static int distance(Rgba a, Rgba b)
{
    return 3 * abs(a.r - b.r) + 6 * abs(a.g - b.g) + abs(a.b - b.b);
}

static Rgba mix(Rgba from, Rgba to, int thirds)
{
    return RGBA((uint8_t)(from.r + (to.r - from.r) * thirds / 3),
                (uint8_t)(from.g + (to.g - from.g) * thirds / 3),
                (uint8_t)(from.b + (to.b - from.b) * thirds / 3), 255);
}

/* The middle of the frame is the paper, and its other colours follow by how far they stand out from that.
 * Returns false if there are too many. */
static bool find_colors(const Image *frame, Rgba colors[COLORS])
{
    Rgba paper = *image_at(frame, FRAME_SIDE / 2, FRAME_SIDE / 2);
    size_t count = 1;
    colors[PAPER] = paper.a < 128 ? RGBA_WHITE : paper;
    for (const Rgba *pixel = frame->pixels; pixel < frame->pixels + FRAME_SIDE * FRAME_SIDE; pixel++) {
        bool known = pixel->a < 128;
        for (size_t i = 0; i < count; i++) {
            known |= distance(colors[i], *pixel) == 0;
        }
        if (known) {
            continue;
        }
        if (count == COLORS) {
            return false;
        }
        size_t at = count++;
        for (; distance(colors[at - 1], colors[PAPER]) > distance(*pixel, colors[PAPER]); at--) {
            colors[at] = colors[at - 1];
        }
        colors[at] = *pixel;
    }
    if (count < COLORS) {
        uint8_t opposite = colors[PAPER].g < 128 ? 255 : 0;
        colors[INK] = count > 1 ? colors[count - 1] : RGBA(opposite, opposite, opposite, 255);
        colors[FAINT] = count > 2 ? colors[FAINT] : mix(colors[PAPER], colors[INK], 1);
        colors[DIM] = mix(colors[PAPER], colors[INK], 2);
    }
    return true;
}

static Tile cut_tile(const Image *image, uint32_t x, uint32_t y, const Rgba colors[COLORS])
{
    ColorTile source = color_tile_at(image, x, y);
    uint8_t indices[TILE_PIXELS] = {0};
    for (size_t i = 0; i < TILE_PIXELS; i++) {
        for (uint8_t color = 1; color < COLORS && source.pixels[i].a >= 128; color++) {
            if (distance(source.pixels[i], colors[color]) < distance(source.pixels[i], colors[indices[i]])) {
                indices[i] = color;
            }
        }
    }
    return tile_encode(indices);
}

/* Puts a mark's two halves after it, as they are when it is set low. */
static void add_halves(Tile mark[3])
{
    enum { HALF = sizeof(Tile) / 2 };
    memcpy(mark[1].bytes + HALF, mark[0].bytes, HALF);
    memcpy(mark[2].bytes, mark[0].bytes + HALF, HALF);
}

static bool load_art(Context *cx, const YamlNode *node, const char *what, uint32_t side, Image *image)
{
    if (!art_load(cx, node, NULL, image)) {
        return false;
    }
    if (image->width != side || image->height != side) {
        diag_error(cx, node->at, "the %s is %ux%u\nIt must be %ux%u.", what, image->width, image->height,
                   side, side);
        return false;
    }
    return true;
}

/* The kit's marks are a cursor and the two arrows, in the four greys. */
static void cut_marks(Context *cx, const YamlNode *cursor_node, const Rgba colors[COLORS], Tile *tiles)
{
    static const Rgba greys[COLORS] = {
        {{255, 255, 255, 255}}, {{170, 170, 170, 255}}, {{85, 85, 85, 255}}, {{0, 0, 0, 255}}};
    Image marks;
    Image cursor;
    if (!png_load(cx, kit_path(cx, "assets/marks.png"), NOWHERE, &marks)) {
        return;
    }
    bool own_cursor = cursor_node && load_art(cx, cursor_node, "cursor", TILE_SIDE, &cursor);
    tiles[WINDOW_TILE_CURSOR] = own_cursor ? cut_tile(&cursor, 0, 0, colors) : cut_tile(&marks, 0, 0, greys);
    tiles[WINDOW_TILE_MORE_BELOW] = cut_tile(&marks, TILE_SIDE, 0, greys);
    tiles[WINDOW_TILE_MORE_ABOVE] = cut_tile(&marks, 2 * TILE_SIDE, 0, greys);
    for (size_t i = 0; i < sizeof(Tile); i += 2) {
        const uint8_t *planes = &tiles[WINDOW_TILE_CURSOR].bytes[i];
        tiles[WINDOW_TILE_RESTING].bytes[i] = planes[0] | planes[1];
    }
    add_halves(&tiles[WINDOW_TILE_CURSOR]);
    add_halves(&tiles[WINDOW_TILE_RESTING]);
}

static void pack_skin(Context *cx, Pack *pack, const YamlNode *settings)
{
    const YamlNode *node = yaml_get(settings, "frame");
    Image frame;
    Rgba colors[COLORS];
    if (node ? !load_art(cx, node, "frame", FRAME_SIDE, &frame)
             : !png_load(cx, kit_path(cx, "assets/frame.png"), NOWHERE, &frame)) {
        return;
    }
    if (!find_colors(&frame, colors)) {
        diag_error(cx, node ? node->at : NOWHERE,
                   "the frame has more than four colours\nA window has one palette.");
        return;
    }
    Tile tiles[WINDOW_SKIN_TILES] = {0};
    for (uint32_t i = 0; i < WINDOW_TILE_CURSOR; i++) {
        if (i != WINDOW_TILE_PAPER) {
            tiles[i] = cut_tile(&frame, i % 3 * TILE_SIDE, i / 3 * TILE_SIDE, colors);
        }
    }
    cut_marks(cx, yaml_get(settings, "cursor"), colors, tiles);
    Palette palette;
    for (size_t i = 0; i < COLORS; i++) {
        palette.colors[i] = rgb555_from(colors[i]);
    }
    Blob *root = pack_root(pack, "window_skin", NULL, sizeof(WindowSkin), NULL);
    pack_link(root, offsetof(WindowSkin, tiles), pack_add(pack, "font", "frame", tiles, sizeof(tiles)), 0);
    pack_link(root, offsetof(WindowSkin, palette),
              pack_add(pack, "font", "colours", &palette, sizeof(palette)), 0);
}

void text_pack_look(Context *cx, Pack *pack, const Glyphs *glyphs, const YamlNode *settings)
{
    Blob *root = pack_root(pack, "text_font", NULL, FONT_PAGES * sizeof(Far), NULL);
    const char *name = str_format(cx, "%zu glyphs", glyphs_count(glyphs));
    for (size_t page = 0; page < FONT_PAGES; page++) {
        Bytes bytes = glyphs_page(cx, glyphs, page);
        pack_link(root, page * sizeof(Far), pack_share(pack, "font", name, bytes.items, bytes.count), 0);
    }
    pack_skin(cx, pack, settings);
}
