#include "gfx/census.h"

#include "gfx/palettes.h"

#include <math.h>

/* A tile's pixel values, hashed. There is room for all 64 to differ. */
enum { SEEN_SLOTS = 256 };

typedef struct {
    Census *census;
    Records colors;
    unsigned flags;
} Counter;

static uint8_t swatch_for(Context *cx, Counter *counter, CensusTile *tile, Rgba pixel)
{
    if (counter->flags & CENSUS_SPRITES) {
        if (pixel.a < 128) {
            return CENSUS_CLEAR;
        }
        pixel.a = 255;
    } else if (pixel.a != 255) {
        pixel = rgba_over(pixel, RGBA_WHITE);
    }
    if (counter->flags & CENSUS_15_BITS) {
        pixel = rgb555_to_rgba(rgb555_from(pixel));
    }
    uint32_t color = records_add(cx, &counter->colors, &pixel);
    for (uint32_t i = 0; i < tile->count; i++) {
        if (counter->census->swatches.items[tile->first + i].color == color) {
            return (uint8_t)i;
        }
    }
    VEC_PUSH(cx, &counter->census->swatches, (Swatch){color, 0});
    return (uint8_t)tile->count++;
}

static void count_tile(Context *cx, Counter *counter, CensusTile *tile, const Rgba *pixels)
{
    uint8_t seen[SEEN_SLOTS] = {0}; /* the number of an earlier pixel, plus one */
    uint8_t amounts[CENSUS_CLEAR + 1] = {0};
    tile->first = (uint32_t)counter->census->swatches.count;
    for (int i = 0; i < TILE_PIXELS; i++) {
        uint8_t *slot = &seen[pixels[i].bits * 0x9E3779B1U >> 24];
        if (*slot && pixels[*slot - 1].bits == pixels[i].bits) {
            tile->swatch_at[i] = tile->swatch_at[*slot - 1];
        } else {
            tile->swatch_at[i] = swatch_for(cx, counter, tile, pixels[i]);
            *slot = (uint8_t)(i + 1);
        }
        amounts[tile->swatch_at[i]]++;
    }
    for (uint32_t i = 0; i < tile->count; i++) {
        counter->census->swatches.items[tile->first + i].pixels = amounts[i];
    }
}

Census census_take(Context *cx, const ColorTile *tiles, const uint32_t *uses, size_t count, unsigned flags)
{
    Census census = {.tiles = NEW_ARRAY(cx, CensusTile, count), .tile_count = count};
    Counter counter = {&census, {.size = sizeof(Rgba)}, flags};
    for (size_t i = 0; i < count; i++) {
        count_tile(cx, &counter, &census.tiles[i], tiles[i].pixels);
        /* The power 3/4 by square roots, which every C library rounds alike. */
        float root = sqrtf(uses && uses[i] ? (float)uses[i] : 1);
        census.tiles[i].weight = root * sqrtf(root);
    }
    census.colors = (const Rgba *)counter.colors.data.items;
    census.color_count = counter.colors.count;
    return census;
}

Tile census_encode(const CensusTile *tile, const uint8_t *indices)
{
    uint8_t pixels[TILE_PIXELS];
    for (int i = 0; i < TILE_PIXELS; i++) {
        pixels[i] = tile->swatch_at[i] == CENSUS_CLEAR ? 0 : indices[tile->swatch_at[i]];
    }
    return tile_encode(pixels);
}
