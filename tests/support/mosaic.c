#include "mosaic.h"

static uint32_t mix(uint32_t value)
{
    value = (value ^ value >> 16) * 0x7FEB352DU;
    value = (value ^ value >> 15) * 0x846CA68BU;
    return value ^ value >> 16;
}

static Rgba color_of(const Mosaic *mosaic, uint32_t tile, uint32_t index)
{
    uint8_t level = (uint8_t)(255 - 85 * index);
    if (mosaic->palettes == 0) {
        return RGBA(level, level, level, 255);
    }
    uint8_t tint = (uint8_t)(tile % mosaic->palettes * 32);
    return RGBA(tint, level, (uint8_t)(255 - tint), 255);
}

Image mosaic_draw(Context *cx, const Mosaic *mosaic)
{
    Image image = image_new(cx, mosaic->width * 8, mosaic->height * 8);
    for (uint32_t at = 0; at < mosaic->width * mosaic->height; at++) {
        uint32_t x = at % mosaic->width, y = at / mosaic->width, chance = mix(at + mix(mosaic->seed));
        uint32_t region = y / mosaic->region * mosaic->width + x / mosaic->region;
        bool plain = mix(chance) % 100 < mosaic->plain_percent;
        uint32_t tile = plain ? 0 : 1 + region * mosaic->tiles_a_region + chance % mosaic->tiles_a_region;
        uint32_t flips = mosaic->palettes ? (chance >> 20 & 1 ? 7 : 0) | (chance >> 21 & 1 ? 56 : 0) : 0;
        for (uint32_t i = 0; i < 64; i++) {
            *image_at(&image, x * 8 + i % 8, y * 8 + i / 8) =
                color_of(mosaic, tile, plain ? 1 : mix(tile * 64 + (i ^ flips)) % 4);
        }
    }
    return image;
}
