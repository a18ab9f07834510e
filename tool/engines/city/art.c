#include "art.h"

#include "gb/lib/hardware.h"
#include "gfx/palettes.h"

#include <glib.h>

enum { LOGO_WIDTH = LOGO_COLUMNS * TILE_SIDE, LOGO_HEIGHT = LOGO_ROWS * TILE_SIDE, SHADOW = 1, INK = 3 };

/* In the order of CityLayout's `frames`. */
static const Look frames[] = {LOOK_FIRE, LOOK_FIRE_AGAIN, LOOK_WAVES, LOOK_WAVES_AGAIN};

static void link_data(Pack *pack, Blob *root, size_t offset, const char *name, const void *data, size_t size)
{
    pack_link(root, offset, pack_add(pack, "art", name, data, size), 0);
}

static void warn_if_inexact(Context *cx, Location at, const Colored *colored, Look worst, uint32_t columns,
                            const char *limits)
{
    if (!colored->exact) {
        diag_warning(cx, at, "%u tiles have lost colours, the worst at pixel %u,%u\nThe console has %s.",
                     colored->changed, worst % columns * TILE_SIDE, worst / columns * TILE_SIDE, limits);
    }
}

typedef VEC(Look) Looks;

/* The frames come first. The rest of the sheet is the artist's to scribble on. */
static Looks used_looks(Context *cx)
{
    Looks used = {0};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        VEC_PUSH(cx, &used, frames[i]);
    }
    VEC_PUSH(cx, &used, LOOK_NO_POWER);
    VEC_PUSH(cx, &used, LOOK_NO_ROUTE);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (int y = 0; y < kind_height[kind]; y++) {
            for (int x = 0; x < kind_width[kind] * look_variants(kind); x++) {
                Look look = (Look)(look_first(kind) + LOOK_AT(x, y));
                if (look != LOOK_FIRE && look != LOOK_WAVES) {
                    VEC_PUSH(cx, &used, look);
                }
            }
        }
    }
    return used;
}

static LookLayout look_layout(TileUse use, uint8_t palette)
{
    if (use.number < ART_TILES_IN_BANK_0) {
        return (LookLayout){(uint8_t)(ART_FIRST_TILE + use.number), palette | use.flips};
    }
    return (LookLayout){(uint8_t)(ART_FIRST_TILE_IN_BANK_1 + use.number - ART_TILES_IN_BANK_0),
                        palette | use.flips | ATTRIBUTE_BANK_1};
}

void city_art_pack_tiles(Context *cx, Pack *pack, const CityGame *game, Blob *root)
{
    Looks used = used_looks(cx);
    ColorTile *source = NEW_ARRAY(cx, ColorTile, used.count);
    uint32_t *units = NEW_ARRAY(cx, uint32_t, used.count);
    for (uint32_t i = 0; i < used.count; i++) {
        Look look = used.items[i];
        source[i] =
            color_tile_at(&game->tiles, look % SHEET_COLUMNS * TILE_SIDE, look / SHEET_COLUMNS * TILE_SIDE);
        units[i] = i < COUNT_OF(frames) ? i & ~1U : i;
    }
    Colored colored = palettes_fit(
        cx, &(PaletteJob){.tiles = source, .count = used.count, .units = units, .budget = ART_PALETTES});
    warn_if_inexact(cx, game->tiles_at, &colored, used.items[colored.worst_tile], SHEET_COLUMNS,
                    "seven palettes of four colours for the map, and one palette to a tile");
    TileSet set = {0};
    LookLayout layouts[LOOK_COUNT] = {0};
    for (uint32_t i = 0; i < used.count; i++) {
        TileUse use = {0};
        if (i >= COUNT_OF(frames)) {
            use = tile_set_add(cx, &set, &colored.tiles[i], FLIP_X | FLIP_Y);
        } else if (i % 2 == 0) {
            use.number = tile_set_add_unshared(cx, &set, &colored.tiles[i]);
        }
        layouts[used.items[i]] = look_layout(use, colored.palette_of[i]);
    }
    g_assert(used.count <= ART_TILES);
    while (set.tiles.count < ART_TILES) {
        VEC_PUSH(cx, &set.tiles, (Tile){0});
    }
    link_data(pack, root, offsetof(CityLayout, tiles), "tiles", set.tiles.items, ART_TILES * sizeof(Tile));
    link_data(pack, root, offsetof(CityLayout, looks), "looks", layouts, sizeof layouts);
    link_data(pack, root, offsetof(CityLayout, frames), "frames", colored.tiles,
              COUNT_OF(frames) * sizeof(Tile));
    link_data(pack, root, offsetof(CityLayout, palettes), "colours", colored.palettes,
              sizeof colored.palettes);
}

void city_art_pack_sprites(Context *cx, Pack *pack, const CityGame *game, Blob *root)
{
    ColorTile source[SPRITE_COUNT];
    for (uint32_t i = 0; i < SPRITE_COUNT; i++) {
        source[i] =
            color_tile_at(&game->sprites, i % SPRITE_COLUMNS * TILE_SIDE, i / SPRITE_COLUMNS * TILE_SIDE);
    }
    Colored colored = palettes_fit(
        cx, &(PaletteJob){.tiles = source, .count = SPRITE_COUNT, .budget = MOST_PALETTES, .sprites = true});
    warn_if_inexact(cx, game->sprites_at, &colored, (Look)colored.worst_tile, SPRITE_COLUMNS,
                    "eight palettes of three colours for sprites");
    CityLayout *layout = pack_data(root);
    for (uint32_t i = 0; i < SPRITE_COUNT; i++) {
        layout->sprite_palettes[i] = colored.palette_of[i];
    }
    link_data(pack, root, offsetof(CityLayout, sprites), "sprites", colored.tiles,
              SPRITE_COUNT * sizeof(Tile));
    link_data(pack, root, offsetof(CityLayout, sprite_colors), "sprite colours", colored.palettes,
              sizeof colored.palettes);
}

typedef uint8_t Logo[LOGO_HEIGHT][LOGO_WIDTH];

static void stamp(Logo logo, const Glyph *glyph, int left, int top, int scale_x, uint8_t color)
{
    for (int y = 0; y < 2 * TEXT_HEIGHT && top + y < LOGO_HEIGHT; y++) {
        for (int x = 0; x < scale_x * GLYPH_WIDEST && left + x < LOGO_WIDTH; x++) {
            if (glyph->rows[y / 2] & 0x80 >> x / scale_x) {
                logo[top + y][left + x] = color;
            }
        }
    }
}

void city_art_pack_logo(Context *cx, Pack *pack, const Font *font, const char *title, Blob *root)
{
    VEC(Glyph) glyphs = {0};
    int width = 0;
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        Glyph glyph = {.advance = GLYPH_WIDEST / 2};
        font_find(font, g_utf8_get_char(at), &glyph);
        VEC_PUSH(cx, &glyphs, glyph);
        width += glyph.advance;
    }
    if (width > LOGO_WIDTH) {
        diag_warning(cx, NOWHERE, "the title is %d pixels wide, so the title screen cuts it off at %d", width,
                     LOGO_WIDTH);
    }
    Logo logo = {0};
    int scale_x = 2 * width <= LOGO_WIDTH ? 2 : 1, left = MAX(LOGO_WIDTH - scale_x * width, 0) / 2;
    VEC_EACH (glyph, &glyphs) {
        stamp(logo, glyph, left + 1, 1, scale_x, SHADOW);
        stamp(logo, glyph, left, 0, scale_x, INK);
        left += scale_x * glyph->advance;
    }
    Tile tiles[LOGO_ROWS * LOGO_COLUMNS];
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        uint8_t indices[TILE_PIXELS];
        for (size_t pixel = 0; pixel < TILE_PIXELS; pixel++) {
            indices[pixel] = logo[i / LOGO_COLUMNS * TILE_SIDE + pixel / TILE_SIDE]
                                 [i % LOGO_COLUMNS * TILE_SIDE + pixel % TILE_SIDE];
        }
        tiles[i] = tile_encode(indices);
    }
    link_data(pack, root, offsetof(CityLayout, logo), "logo", tiles, sizeof tiles);
}
