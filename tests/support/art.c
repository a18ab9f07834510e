#include "tests/support/art.h"

#include "gfx/palettes.h"
#include "tests/support/support.h"

ColorTile art_noise(uint64_t *seed, const Rgba *colors, uint32_t count)
{
    ColorTile tile;
    for (uint32_t i = 0; i < TILE_PIXELS; i++) {
        tile.pixels[i] = colors[i < count ? i : support_random(seed, count)];
    }
    return tile;
}

Tile art_tile(uint64_t *seed)
{
    uint8_t indices[TILE_PIXELS];
    for (uint32_t i = 0; i < TILE_PIXELS; i++) {
        indices[i] = (uint8_t)(i < 4 ? i : support_random(seed, 4));
    }
    return tile_encode(indices);
}

Rgba art_color(uint32_t number)
{
    return rgb555_to_rgba((Rgb555)(number * 4243 % 32768));
}
