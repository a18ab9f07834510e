#include "gb/lib/sprites.h"

#include "gb/lib/hardware.h"

uint8_t shadow_oam_used;
static uint8_t used_before;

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

void sprites_end(void)
{
    for (uint8_t at = shadow_oam_used; at < used_before; at += sizeof(OamEntry)) {
        ((uint8_t *)shadow_oam)[at] = 0;
    }
    used_before = shadow_oam_used;
}
