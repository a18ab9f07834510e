#include "gb/lib/tileset.h"

#include "gb/lib/banked.h"
#include "gb/lib/frame.h"

void tileset_load(const Far *tileset) BANKED
{
    Picture header;
    far_copy(&header, tileset, 0, sizeof header);
    uint16_t count = (uint16_t)(header.width * header.height);
    far_copy(tileset_numbers, &header.forms[is_cgb].cells, 0, count);
    if (is_cgb) {
        far_copy(tileset_attributes, &header.forms[FORM_CGB].cells, count, count);
    }
    picture_load(tileset);
    screen.scx = screen.scy = 0;
    screen.lcdc &= (uint8_t) ~(LCDC_TILES_8000 | LCDC_BG_MAP_1);
}

void tileset_fill(uint8_t *at, uint8_t width, uint8_t height, uint8_t tile) BANKED
{
    for (; height; height--, at += TILE_MAP_SIDE) {
        vram_fill(at, tileset_numbers[tile], width);
        if (is_cgb) {
            VBK = 1;
            vram_fill(at, tileset_attributes[tile], width);
            VBK = 0;
        }
    }
}
