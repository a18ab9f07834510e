#include "gb/lib/picture.h"

#include "gb/lib/banked.h"
#include "gb/lib/frame.h"
#include "gb/lib/palette.h"
#include "gb/lib/sprites.h"
#include "gb/lib/vram.h"

void picture_load(const Far *picture) BANKED
{
    Picture header;
    far_copy(&header, picture, 0, sizeof header);
    const PictureForm *form = &header.forms[is_cgb];
    uint8_t *to = VRAM_TILE(header.first_tile);
    uint16_t size = form->tile_counts[0] * TILE_BYTES;
    vram_copy_far(to, &form->tiles, 0, size);
    if (is_cgb) {
        VBK = 1;
        vram_copy_far(to, &form->tiles, size, form->tile_counts[1] * TILE_BYTES);
        VBK = 0;
        if (header.first_palette) {
            palette_load(header.first_palette, &form->palettes, form->palette_count);
        } else {
            palette_load_under_window(&form->palettes, form->palette_count);
        }
    }
}

void picture_draw(const Far *picture, uint8_t *at) BANKED
{
    Picture header;
    far_copy(&header, picture, 0, sizeof header);
    uint16_t offset = 0;
    for (uint8_t bank = 0, banks = is_cgb ? 2 : 1; bank < banks; bank++) {
        VBK = bank;
        for (uint8_t y = 0; y < header.height; y++) {
            vram_copy_far(TILE_MAP_AT(at, 0, y), &header.forms[is_cgb].cells, offset, header.width);
            offset += header.width;
        }
    }
    VBK = 0;
}

void picture_show(const Far *picture) BANKED
{
    picture_load(picture);
    picture_draw(picture, TILE_MAP_0);
    screen.scx = screen.scy = 0;
    screen.lcdc &= (uint8_t) ~(LCDC_TILES_8000 | LCDC_BG_MAP_1);
    sprites_begin();
    sprites_end();
}
