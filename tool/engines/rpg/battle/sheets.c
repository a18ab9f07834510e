#include "engines/rpg/battle/sheets.h"

#include "gb/lib/hardware.h"
#include "gb/rpg/battle/layout.h"
#include "gfx/palettes.h"
#include "gfx/shades.h"
#include "project/art.h"

#include <string.h>

enum { SHEET_COLUMNS = SHEET_WIDTH / FRAME_SIDE, SHEET_TILES = SHEET_FRAMES * FRAME_TILES };

static Image frame_at(Context *cx, const Image *image, uint32_t frame)
{
    return image_crop(cx, image, frame % SHEET_COLUMNS * FRAME_SIDE, frame / SHEET_COLUMNS * FRAME_SIDE,
                      FRAME_SIDE, FRAME_SIDE);
}

static bool is_blank(const Image *frame)
{
    for (size_t i = 0; i < FRAME_SIDE * FRAME_SIDE; i++) {
        if (frame->pixels[i].a >= 128) {
            return false;
        }
    }
    return true;
}

static Image laid_down(Context *cx, const Image *frame)
{
    Image lying = image_new(cx, FRAME_SIDE, FRAME_SIDE);
    for (uint32_t y = 0; y < FRAME_SIDE; y++) {
        for (uint32_t x = 0; x < FRAME_SIDE; x++) {
            *image_at(&lying, x, y) = *image_at(frame, FRAME_SIDE - 1 - y, x);
        }
    }
    return lying;
}

/* A blank frame repeats the one before it, and a blank run is skill 1, which in turn is idle. */
static void fill_blanks(Context *cx, Image *frames)
{
    for (uint32_t first = 0; first < SHEET_FRAMES; first += RUN_FRAMES) {
        Image *run = frames + first;
        bool blank_run = is_blank(&run[0]) && is_blank(&run[1]) && is_blank(&run[2]);
        for (uint32_t i = 0; i < RUN_FRAMES; i++) {
            if (!is_blank(&run[i])) {
                continue;
            }
            if (first == FRAME_FALLING && blank_run) {
                run[i] = i ? laid_down(cx, &frames[FRAME_IDLE]) : frames[FRAME_HIT];
            } else if (first != FRAME_HIT && blank_run) {
                run[i] = frames[(first > FRAME_SKILL ? FRAME_SKILL : FRAME_IDLE) + i];
            } else {
                run[i] = i && first != FRAME_HIT ? run[i - 1] : frames[FRAME_IDLE];
            }
        }
    }
}

static void cut_frame(const Image *frame, ColorTile *tiles)
{
    for (uint32_t i = 0; i < FRAME_TILES; i++) {
        tiles[i] = color_tile_at(frame, i / 2 * TILE_SIDE, i % 2 * TILE_SIDE);
    }
}

static void link_frames(const RpgGame *game, Blob *sheet, size_t form, const char *name, const Tile *tiles)
{
    pack_link(sheet, offsetof(BattleSheet, frames) + form * sizeof(Far),
              pack_share(game->pack, "battles", name, tiles, SHEET_TILES * sizeof(Tile)), 0);
}

Blob *sheets_pack(const RpgGame *game, const char *name, const Image *image, Location at)
{
    Context *cx = context_scratch(game->cx);
    Image frames[SHEET_FRAMES];
    ColorTile *tiles = NEW_ARRAY(cx, ColorTile, SHEET_TILES);
    Blob *blob = pack_add(game->pack, "battles", name, NULL, sizeof(BattleSheet));
    BattleSheet *sheet = pack_data(blob);
    for (uint32_t i = 0; i < SHEET_FRAMES; i++) {
        frames[i] = frame_at(cx, image, i);
    }
    if (is_blank(&frames[FRAME_IDLE])) {
        diag_error(cx, at,
                   "the first frame of the battle sheet of '%s' is blank\nIt shows the fighter at rest.",
                   name);
    }
    fill_blanks(cx, frames);
    for (uint32_t i = 0; i < SHEET_FRAMES; i++) {
        cut_frame(&frames[i], tiles + i * FRAME_TILES);
    }
    if (pack_hardware(game->pack) != HARDWARE_CGB) {
        SpriteShades shades = shades_for_sprite(cx, tiles, NULL, SHEET_TILES);
        sheet->dmg_attributes = shades.obp == SHADES_OBP1 ? ATTRIBUTE_OBP1 : 0;
        link_frames(game, blob, FORM_DMG, name, shades.tiles);
    }
    if (pack_hardware(game->pack) != HARDWARE_DMG) {
        Colored colored = palettes_fit(
            cx, &(PaletteJob){.tiles = tiles, .count = SHEET_TILES, .budget = 1, .sprites = true});
        memcpy(sheet->colors, &colored.palettes[0], sizeof sheet->colors);
        link_frames(game, blob, FORM_CGB, name, colored.tiles);
        if (!colored.exact) {
            diag_warning(cx, at,
                         "the battle sheet of '%s' has %u colours, and a fighter shows 3\n"
                         "The nearest were used. Frame %u changes most.",
                         name, colored.colors, colored.worst_tile / FRAME_TILES + 1);
        }
    }
    context_free(cx);
    return blob;
}

/* The marks are drawn in white, grey and black, which the screen tints. */
static uint8_t mark_index(Rgba pixel)
{
    return pixel.a < 128 ? 0 : pixel.g > 192 ? 1 : pixel.g > 64 ? 2 : 3;
}

static void read_glyph(const Image *image, uint32_t x, uint32_t y, uint32_t width, uint8_t *rows,
                       uint32_t height)
{
    for (uint32_t row = 0; row < height; row++) {
        for (uint32_t column = 0; column < width; column++) {
            rows[row] = (uint8_t)(rows[row] << 1 | (mark_index(*image_at(image, x + column, y + row)) == 3));
        }
    }
}

/* The picture has the frames in a row, then a row of the small glyphs, then a row of digits. */
void sheets_pack_marks(const RpgGame *game, Blob *root)
{
    Image image;
    Tile tiles[MARK_FRAMES * FRAME_TILES];
    BattleGlyphs glyphs = {0};
    if (!art_load(game->cx, NULL, "assets/battle_marks.png", &image)) {
        return;
    }
    for (uint32_t i = 0; i < COUNT_OF(tiles); i++) {
        ColorTile tile = color_tile_at(&image, i / 2 * TILE_SIDE, i % 2 * TILE_SIDE);
        uint8_t indices[TILE_PIXELS];
        for (size_t pixel = 0; pixel < TILE_PIXELS; pixel++) {
            indices[pixel] = mark_index(tile.pixels[pixel]);
        }
        tiles[i] = tile_encode(indices);
    }
    for (uint32_t i = 0; i < SMALL_GLYPHS; i++) {
        read_glyph(&image, i * 4, FRAME_SIDE, 4, glyphs.small[i], SMALL_HEIGHT);
    }
    for (uint32_t i = 0; i < COUNT_OF(glyphs.digits); i++) {
        read_glyph(&image, i * DIGIT_WIDTH, FRAME_SIDE + TILE_SIDE, DIGIT_WIDTH - 1, glyphs.digits[i],
                   DIGIT_HEIGHT);
    }
    pack_link(root, offsetof(BattleRoot, marks),
              pack_share(game->pack, "battles", "marks", tiles, sizeof tiles), 0);
    pack_link(root, offsetof(BattleRoot, glyphs),
              pack_share(game->pack, "battles", "glyphs", &glyphs, sizeof glyphs), 0);
}
