#include "gb/lib/sprites.h"

#include "gb/lib/hardware.h"

uint8_t shadow_oam_used;

void sprites_begin(void)
{
    shadow_oam_used = 0;
}

void sprite_draw(const OamEntry *sprite)
{
    if (shadow_oam_used < sizeof shadow_oam) {
        const uint8_t *from = (const uint8_t *)sprite;
        uint8_t *to = (uint8_t *)shadow_oam + shadow_oam_used;
        *to++ = *from++;
        *to++ = *from++;
        *to++ = *from++;
        *to = *from;
        shadow_oam_used += sizeof(OamEntry);
    }
}
