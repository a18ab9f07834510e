#include "gfx/tiles.h"

#include <endian.h>
#include <string.h>

/* A word with 1 in each of its bytes. */
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* The low bits of a word's eight bytes, with the first byte's on top. No two meet in the product. */
static uint8_t gather_bits(uint64_t bytes)
{
    return (uint8_t)((bytes & EACH_BYTE) * 0x8040201008040201U >> 56);
}

Tile tile_encode(const uint8_t indices[TILE_PIXELS])
{
    Tile tile;
    for (int y = 0; y < TILE_SIDE; y++) {
        uint64_t row;
        memcpy(&row, &indices[y * TILE_SIDE], sizeof row);
        tile.bytes[y * 2] = gather_bits(le64toh(row));
        tile.bytes[y * 2 + 1] = gather_bits(le64toh(row) >> 1);
    }
    return tile;
}

void tile_decode(const Tile *tile, uint8_t indices[TILE_PIXELS])
{
    for (int i = 0; i < TILE_PIXELS; i++) {
        const uint8_t *row = &tile->bytes[i / TILE_SIDE * 2];
        int bit = 7 - i % TILE_SIDE;
        indices[i] = (uint8_t)((row[0] >> bit & 1) | (row[1] >> bit & 1) << 1);
    }
}

/* In each byte, the bits of `low` change places with those `distance` above them. */
static uint64_t swap_bits(uint64_t bytes, uint8_t low, int distance)
{
    return (bytes & low * EACH_BYTE) << distance | (bytes >> distance & low * EACH_BYTE);
}

Tile tile_flip(const Tile *tile, uint8_t flips)
{
    Tile flipped = *tile;
    if (flips & FLIP_Y) {
        for (int y = 0; y < TILE_SIDE; y++) {
            memcpy(&flipped.bytes[y * 2], &tile->bytes[(7 - y) * 2], 2);
        }
    }
    if (flips & FLIP_X) {
        uint64_t halves[2];
        memcpy(halves, &flipped, sizeof halves);
        for (size_t i = 0; i < COUNT_OF(halves); i++) {
            halves[i] = swap_bits(swap_bits(swap_bits(halves[i], 0x0F, 4), 0x33, 2), 0x55, 1);
        }
        memcpy(&flipped, halves, sizeof halves);
    }
    return flipped;
}

ColorTile color_tile_at(const Image *image, uint32_t x, uint32_t y)
{
    ColorTile tile;
    if (x + TILE_SIDE <= image->width && y + TILE_SIDE <= image->height) {
        for (uint32_t row = 0; row < TILE_SIDE; row++) {
            memcpy(&tile.pixels[row * TILE_SIDE], image_at(image, x, y + row), TILE_SIDE * sizeof(Rgba));
        }
        return tile;
    }
    for (uint32_t i = 0; i < TILE_PIXELS; i++) {
        uint32_t at_x = x + i % TILE_SIDE, at_y = y + i / TILE_SIDE;
        tile.pixels[i].bits =
            at_x < image->width && at_y < image->height ? image_at(image, at_x, at_y)->bits : 0;
    }
    return tile;
}

ColorTile tile_paint(const Tile *tile, const Rgba colors[4])
{
    uint8_t indices[TILE_PIXELS];
    tile_decode(tile, indices);
    ColorTile painted;
    for (uint32_t i = 0; i < TILE_PIXELS; i++) {
        painted.pixels[i] = colors[indices[i]];
    }
    return painted;
}

uint32_t color_tiles_add(Context *cx, ColorTiles *set, const ColorTile *tile)
{
    set->records.size = sizeof *tile;
    uint32_t number = records_add(cx, &set->records, tile);
    if (number == set->uses.count) {
        VEC_PUSH(cx, &set->uses, 0);
    }
    set->uses.items[number]++;
    return number;
}

TileGrid tile_grid_new(Context *cx, uint32_t width, uint32_t height)
{
    return (TileGrid){width, height, NEW_ARRAY(cx, uint32_t, (size_t)width * height)};
}

bool tile_set_find(const TileSet *set, const Tile *tile, uint8_t allowed_flips, TileUse *use)
{
    for (uint8_t flips = 0; flips <= (uint8_t)(FLIP_X | FLIP_Y); flips += FLIP_X) {
        if (flips & ~allowed_flips) {
            continue;
        }
        Tile flipped = tile_flip(tile, flips);
        int32_t found = records_find(&set->shared, &flipped);
        if (found != NOT_FOUND) {
            *use = (TileUse){set->shared_numbers.items[found], flips};
            return true;
        }
    }
    return false;
}

TileUse tile_set_add(Context *cx, TileSet *set, const Tile *tile, uint8_t allowed_flips)
{
    TileUse use = {0};
    if (!tile_set_find(set, tile, allowed_flips, &use)) {
        set->shared.size = sizeof *tile;
        records_add(cx, &set->shared, tile);
        use.number = tile_set_add_unshared(cx, set, tile);
        VEC_PUSH(cx, &set->shared_numbers, use.number);
    }
    return use;
}

uint32_t tile_set_add_unshared(Context *cx, TileSet *set, const Tile *tile)
{
    Tile copy = *tile; /* It may be one of the set's own, which move. */
    VEC_PUSH(cx, &set->tiles, copy);
    return (uint32_t)set->tiles.count - 1;
}
