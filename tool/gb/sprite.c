#include "gb/sprite.h"

#include "gb/lib/vram.h"
#include "gfx/shades.h"

#include <string.h>

enum { PART_TILES = 2, PART_HEIGHT = 16, USUAL_PALETTES = 2, EXACT_PALETTES = 4 };

void sheet_cut_grid(Context *cx, Image *image, uint32_t width, uint32_t height, Sheet *sheet)
{
    uint32_t across = image->width / width, count = across * (image->height / height);
    if (MAX(width, height) > SPRITE_LONGEST_SIDE || image->width % width || image->height % height) {
        diag_error(
            cx, sheet->at,
            "'%s' is %ux%u pixels, which is no grid of %ux%u frames of up to %u a side\nGive the size of a "
            "frame, as in 'size: [16, 16]'.",
            sheet->name, image->width, image->height, width, height, SPRITE_LONGEST_SIDE);
        return;
    }
    if (count > MOST_SPRITE_FRAMES) {
        diag_error(cx, sheet->at, "'%s' has %u frames, and the limit is %u", sheet->name, count,
                   MOST_SPRITE_FRAMES);
        return;
    }
    sheet_clear_background(image);
    sheet->width = (uint8_t)width;
    sheet->height = (uint8_t)height;
    sheet->columns = (uint8_t)((width + TILE_SIDE - 1) / TILE_SIDE);
    sheet->rows = (uint8_t)((height + PART_HEIGHT - 1) / PART_HEIGHT);
    sheet->frame_count = count;
    for (uint32_t i = 0; i < count; i++) {
        Image frame = image_crop(cx, image, i % across * width, i / across * height, width, height);
        for (uint32_t tile = 0; tile < (uint32_t)(sheet->columns * sheet->rows * PART_TILES); tile++) {
            uint32_t part = tile / PART_TILES;
            VEC_PUSH(cx, &sheet->tiles,
                     color_tile_at(&frame, part % sheet->columns * TILE_SIDE,
                                   part / sheet->columns * PART_HEIGHT + tile % PART_TILES * TILE_SIDE));
        }
    }
}

/* Each part of each frame may have its own palette while that is exact. Otherwise the parts in one place of a
 * sheet's frames share one, so that colours do not flicker as it moves. */
Colored sheets_fit_colors(Context *cx, const Sheet *sheets, size_t count, PaletteJob job)
{
    VEC(ColorTile) tiles = {0};
    VEC(uint32_t) parts = {0}, places = {0};
    for (const Sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        uint32_t first = (uint32_t)tiles.count,
                 frame_tiles = (uint32_t)(sheet->columns * sheet->rows * PART_TILES);
        for (uint32_t i = 0; i < sheet->tiles.count; i++) {
            VEC_PUSH(cx, &parts, first + (i & ~1u));
            VEC_PUSH(cx, &places, first + (i % frame_tiles & ~1u));
            VEC_PUSH(cx, &tiles, sheet->tiles.items[i]);
        }
    }
    job.tiles = tiles.items;
    job.count = tiles.count;
    job.sprites = true;
    job.units = parts.items;
    Colored colored = palettes_fit(cx, &job);
    job.units = places.items;
    return colored.exact ? colored : palettes_fit(cx, &job);
}

/* Finds the part among those so far, in a mirror if need be, or adds it. */
static OamEntry place_part(Context *cx, Records *parts, const Tile *part)
{
    static const uint8_t flips[] = {0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y};
    for (size_t i = 0; i < COUNT_OF(flips); i++) {
        bool swaps = flips[i] & FLIP_Y;
        Tile flipped[PART_TILES] = {tile_flip(&part[swaps], flips[i]), tile_flip(&part[!swaps], flips[i])};
        int32_t found = records_find(parts, flipped);
        if (found != NOT_FOUND) {
            return (OamEntry){.tile = (uint8_t)(found * PART_TILES), .attributes = flips[i]};
        }
    }
    return (OamEntry){.tile = (uint8_t)(records_add(cx, parts, part) * PART_TILES)};
}

/* `palettes` has a number for each tile, or is NULL. Returns how many tiles are left. */
static uint32_t pack_form(Context *cx, Pack *pack, const Sheet *sheet, const Tile *tiles,
                          const uint8_t *palettes, uint8_t attributes, Blob *root, size_t at)
{
    static const Tile blank[PART_TILES];
    Records parts = {.size = sizeof blank};
    Bytes frames = {0}, lists = {0};
    size_t tile = 0;
    for (uint32_t frame = 0; frame < sheet->frame_count; frame++) {
        bytes_u16(cx, &frames, (uint16_t)(sheet->frame_count * sizeof(uint16_t) + lists.count));
        for (int part = 0; part < sheet->columns * sheet->rows; part++, tile += PART_TILES) {
            if (memcmp(&tiles[tile], blank, sizeof blank) != 0) {
                OamEntry entry = place_part(cx, &parts, &tiles[tile]);
                entry.x = (uint8_t)(part % sheet->columns * TILE_SIDE);
                entry.y = (uint8_t)(part / sheet->columns * PART_HEIGHT);
                entry.attributes |= palettes ? palettes[tile] : attributes;
                bytes_append(cx, &lists, &entry, sizeof entry);
            }
        }
        bytes_u8(cx, &lists, METASPRITE_END);
    }
    bytes_append(cx, &frames, lists.items, lists.count);
    if (frames.count > BANK_SIZE) {
        diag_error(cx, sheet->at,
                   "'%s' has too many large frames for one bank\nSplit it into several sheets.", sheet->name);
    }
    ((uint8_t *)pack_data(root))[at + offsetof(SpriteForm, tile_count)] = (uint8_t)(parts.count * PART_TILES);
    pack_link(root, at + offsetof(SpriteForm, tiles),
              pack_share(pack, "sprites", sheet->name, parts.data.items, parts.data.count), 0);
    pack_link(root, at + offsetof(SpriteForm, frames),
              pack_share(pack, "sprites", sheet->name, frames.items, frames.count), 0);
    return parts.count * PART_TILES;
}

uint32_t sheet_pack(Context *cx, Pack *pack, const Sheet *sheet, const char *global)
{
    SpriteSheet header = {
        .width = sheet->width,
        .height = sheet->height,
        .frame_count = (uint8_t)sheet->frame_count,
    };
    Blob *root = pack_root(pack, global, &header, sizeof header, NULL);
    uint32_t grey = 0, colour = 0;
    if (pack_has_form(pack, FORM_DMG)) {
        SpriteShades shades = shades_for_sprite(cx, sheet->tiles.items, NULL, sheet->tiles.count);
        grey = pack_form(cx, pack, sheet, shades.tiles, NULL, shades.obp == SHADES_OBP1 ? ATTRIBUTE_OBP1 : 0,
                         root, offsetof(SpriteSheet, forms[FORM_DMG]));
    }
    if (pack_has_form(pack, FORM_CGB)) {
        PaletteJob job = {.budget = USUAL_PALETTES, .exact_budget = EXACT_PALETTES};
        Colored colored = sheets_fit_colors(cx, sheet, 1, job);
        colour = pack_form(cx, pack, sheet, colored.tiles, colored.palette_of, 0, root,
                           offsetof(SpriteSheet, forms[FORM_CGB]));
        ((SpriteSheet *)pack_data(root))->palette_count = colored.count;
        pack_link(root, offsetof(SpriteSheet, palettes),
                  pack_share(pack, "sprites", sheet->name, colored.palettes, colored.count * sizeof(Palette)),
                  0);
        if (!colored.exact) {
            diag_warning(
                cx, sheet->at,
                "the Game Boy Color cannot show the %u colours of '%s' exactly: %u tiles change (%.1f "
                "dB)\nEach 8x16 part of a sprite has 3 colours, and a sheet up to %u such palettes.",
                colored.colors, sheet->name, colored.changed, colored.psnr, EXACT_PALETTES);
        }
    }
    uint32_t most = MAX(grey, colour);
    if (most > VRAM_FIRST_MAP_TILE) {
        diag_error(cx, sheet->at,
                   "'%s' needs %u tiles, and sprites have at most %u\nSplit it into several sheets.",
                   sheet->name, most, VRAM_FIRST_MAP_TILE);
    }
    return most;
}
