/* Sheets in the shades and palettes of the machines. */
#include "engines/rpg/world/sheets.h"
#include "gb/lib/hardware.h"
#include "gb/map_art.h"
#include "gfx/palettes.h"
#include "gfx/shades.h"

#include <string.h>

enum { HALF_TILES = 2, HERO_PALETTES = 2, EXACT_HERO_PALETTES = 4 };

_Static_assert((int)SHEET_FRAME_TILES == WALK_FRAME_TILES && (int)WALK_CYCLE == WALK_STEPS &&
                   (int)MOST_SHEET_FRAMES == MOST_SPRITE_FRAMES && (int)FACE_LEFT == FACING_LEFT &&
                   (int)FACE_UP == FACING_UP,
               "sheet_cut lays frames out as the RPG reads them");

/* `attributes` has a value for each tile, to which `added` is added. */
static Blob *pack_frames(RpgGame *game, const Sheet *sheet, const Tile *tiles, const uint8_t *attributes,
                         uint8_t added)
{
    Bytes frames = {0};
    for (size_t first = 0; first < sheet->tiles.count; first += SHEET_FRAME_TILES) {
        bytes_append(game->cx, &frames, &tiles[first], SHEET_FRAME_TILES * sizeof(Tile));
        for (size_t half = 0; half < 2; half++) {
            uint8_t own = attributes ? attributes[first + half * HALF_TILES] : 0;
            bytes_u8(game->cx, &frames, half && sheet->narrow ? PUPPET_UNUSED : (uint8_t)(own + added));
        }
    }
    Blob *blob = pack_share(game->pack, "sprites", sheet->name, frames.items, frames.count);
    mem_release(game->cx, frames.items);
    return blob;
}

static Blob *pack_grey(RpgGame *game, Sheet *sheet)
{
    if (!sheet->grey && sheet->frame_count && pack_has_form(game->pack, FORM_DMG)) {
        SpriteShades shades = shades_for_sprite(game->cx, sheet->tiles.items, NULL, sheet->tiles.count);
        sheet->grey =
            pack_frames(game, sheet, shades.tiles, NULL, shades.obp == SHADES_OBP1 ? ATTRIBUTE_OBP1 : 0);
    }
    return sheet->grey;
}

static Colored fit_colors(Context *cx, const Sheets *sheets, const SheetList *list, PaletteJob job)
{
    Sheet *chosen = NEW_ARRAY(cx, Sheet, list->count);
    for (size_t i = 0; i < list->count; i++) {
        chosen[i] = sheets->all.items[list->items[i]];
    }
    return sheets_fit_colors(cx, chosen, list->count, job);
}

/* Fills in a Role for each sheet, from `at` in the blob. */
static Cast pack_roles(RpgGame *game, const SheetList *list, PaletteJob job, uint8_t first_palette,
                       Blob *blob, size_t at)
{
    Sheets *sheets = game->world->sheets;
    Context *scratch = context_scratch(game->cx);
    bool in_color = pack_has_form(game->pack, FORM_CGB);
    Colored colored = in_color ? fit_colors(scratch, sheets, list, job) : (Colored){.exact = true};
    size_t first = 0;
    VEC_EACH (number, list) {
        Sheet *sheet = &sheets->all.items[*number];
        Role role = {.frame_count = (uint8_t)sheet->frame_count, .shape = sheet->turns ? SHEET_TURNS : 0};
        memcpy((uint8_t *)pack_data(blob) + at, &role, sizeof role);
        pack_link(blob, at + FORM_DMG * sizeof(Far), pack_grey(game, sheet), 0);
        if (in_color && sheet->frame_count) {
            pack_link(
                blob, at + FORM_CGB * sizeof(Far),
                pack_frames(game, sheet, colored.tiles + first, colored.palette_of + first, first_palette),
                0);
        }
        if (!colored.exact && colored.worst_tile - first < sheet->tiles.count) {
            diag_warning(
                game->cx, sheet->at,
                "the Game Boy Color cannot show the %u colours of %s exactly: %u tiles change, most in '%s' "
                "(%.1f dB)\nEach 8x16 half of a sprite has one of %u palettes of 3 colours.",
                colored.colors, list->count > 1 ? "this map's actors" : "this sheet", colored.changed,
                sheet->name, colored.psnr, job.budget);
        }
        first += sheet->tiles.count;
        at += sizeof(Role);
    }
    Cast cast = {blob,
                 pack_share(game->pack, "sprites", "palettes", colored.palettes, sizeof colored.palettes),
                 colored.count};
    context_free(scratch);
    return cast;
}

Blob *cast_pack_player(RpgGame *game, uint8_t *palette_count)
{
    const SheetList *all = &game->world->sheets->player;
    Blob *blob = pack_add(game->pack, "sprites", "heroes", NULL, all->count * sizeof(HeroSheet));
    PaletteJob job = {.budget = HERO_PALETTES, .exact_budget = EXACT_HERO_PALETTES};
    *palette_count = 0;
    for (size_t i = 0; i < all->count; i++) {
        Cast cast = pack_roles(game, &(SheetList){&all->items[i], 1, 1}, job, 0, blob, i * sizeof(HeroSheet));
        pack_link(blob, i * sizeof(HeroSheet) + offsetof(HeroSheet, palettes), cast.palettes, 0);
        *palette_count = MAX(*palette_count, cast.palette_count);
    }
    return blob;
}

Cast cast_pack(RpgGame *game, const WorldMap *map, uint8_t first_palette)
{
    if (map->cast.count == 0) {
        return (Cast){0};
    }
    Blob *blob = pack_add(game->pack, "sprites", map->name, NULL, map->cast.count * sizeof(Role));
    PaletteJob job = {.budget = (uint8_t)(MOST_PALETTES - first_palette - map->art->dark)};
    return pack_roles(game, &map->cast, job, first_palette, blob, 0);
}
