#include "gb/lib/hardware.h"
#include "gb/lib/sprites.h"

void metasprite_draw(const OamEntry *at, const OamEntry *parts)
{
    static OamEntry origin, sprite;
    origin = *at;
    for (; parts->y != METASPRITE_END; parts++) {
        sprite.y = origin.y + parts->y;
        sprite.x = (uint8_t)(origin.x + (origin.attributes & ATTRIBUTE_FLIP_X ? -parts->x - 8 : parts->x));
        sprite.tile = origin.tile + parts->tile;
        sprite.attributes = origin.attributes ^ parts->attributes;
        sprite_draw(&sprite);
    }
}
