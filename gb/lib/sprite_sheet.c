#include "gb/lib/sprite_sheet.h"

#include "gb/lib/banked.h"
#include "gb/lib/palette.h"
#include "gb/lib/vram.h"

#include <string.h>

enum { SPRITE_PALETTES = PALETTE_COUNT - FIRST_SPRITE_PALETTE };

uint8_t sprite_next_tile, sprite_next_palette, sprite_tile_limit = VRAM_SPRITE_TILES;

_Static_assert(offsetof(SpriteSheet, first_tile) == 4 && offsetof(SpriteSheet, frame_count) == 8,
               "sprite_show.s knows these");

static bool load_palettes(SpriteSheet *sheet)
{
    uint16_t colors[SPRITE_PALETTES][PALETTE_COLORS];
    uint8_t count = sheet->palette_count, size = (uint8_t)(count * sizeof colors[0]);
    far_copy(colors, &sheet->palettes, 0, size);
    for (uint8_t first = 0; (uint8_t)(first + count) <= sprite_next_palette; first++) {
        if (memcmp(palette_colors[FIRST_SPRITE_PALETTE + first], colors, size) == 0) {
            sheet->first_palette = first;
            return true;
        }
    }
    if (sprite_next_palette + count > SPRITE_PALETTES) {
        return false;
    }
    sheet->first_palette = sprite_next_palette;
    sprite_next_palette += count;
    palette_load((uint8_t)(FIRST_SPRITE_PALETTE + sheet->first_palette), &sheet->palettes, count);
    return true;
}

bool sprite_load(SpriteSheet *sheet) BANKED
{
    const SpriteForm *form = &sheet->forms[is_cgb];
    sheet->frames.address = 0;
    if (sprite_next_tile + form->tile_count > sprite_tile_limit || (is_cgb && !load_palettes(sheet))) {
        return false;
    }
    sheet->frames = form->frames;
    sheet->first_tile = sprite_next_tile;
    vram_copy_far(VRAM_TILE(sprite_next_tile), &form->tiles, 0, form->tile_count * TILE_BYTES);
    sprite_next_tile += form->tile_count;
    return true;
}

void sprites_unload(void) BANKED
{
    sprite_next_tile = sprite_next_palette = 0;
}
