/* On the CGB, a view with more distinct tiles than the cache has slots: each position has a slot of its own,
 * the even rows in one bank of VRAM and the odd rows in the other. The first two pages of the scratch RAM say
 * which animated tile is in each slot, plus 1. */
#include "gb/lib/map/internal.h"
#include "gb/lib/vram.h"

enum { SLOTS_A_FRAME = VRAM_MAP_TILES / 4 };

static uint8_t animated_slot;

void positional_load(const Axis *axis, uint8_t index)
{
    uint8_t column = strip.down ? axis_lane(axis, index) : view_columns.lane;
    uint8_t row = strip.down ? view_rows.lane : axis_lane(axis, index);
    for (uint8_t i = 0; i < strip.count; i++) {
        uint8_t slot = (uint8_t)((row >> 1) * (SCREEN_WIDTH / 8 + 1) + column + 1);
        uint16_t tile = (uint16_t)(STRIP(PLANE_HIGH)[i] << 8 | STRIP(PLANE_LOW)[i]);
        uint8_t *animated = PAGE(0);
        if (row & 1) {
            VBK = 1;
            STRIP(PLANE_ATTRIBUTES)[i] |= ATTRIBUTE_BANK_1;
            animated = PAGE(1);
        }
        cache_upload(slot, tile);
        VBK = 0;
        animated[slot] = tile < animated_tiles ? (uint8_t)(tile + 1) : 0;
        STRIP(PLANE_LOW)[i] = slot + (VRAM_FIRST_MAP_TILE - 1);
        if (strip.down) {
            row = row + 1 == view_rows.lanes ? 0 : row + 1;
        } else {
            column = column + 1 == view_columns.lanes ? 0 : column + 1;
        }
    }
}

bool positional_animate(void)
{
    for (uint8_t left = SLOTS_A_FRAME; left; left--) {
        uint8_t slot = ++animated_slot;
        if (PAGE(0)[slot]) {
            cache_upload(slot, PAGE(0)[slot] - 1);
        }
        if (PAGE(1)[slot]) {
            VBK = 1;
            cache_upload(slot, PAGE(1)[slot] - 1);
            VBK = 0;
        }
    }
    if (animated_slot == VRAM_MAP_TILES) {
        animated_slot = 0;
    }
    return animated_slot;
}
