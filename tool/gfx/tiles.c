#include "gfx/tiles.h"

#include <string.h>

Tile tile_encode(const uint8_t indices[TILE_PIXELS])
{
    Tile tile;
    for (int y = 0; y < TILE_SIDE; y++) {
        unsigned low = 0, high = 0;
        for (int x = 0; x < TILE_SIDE; x++) {
            low = low << 1 | (indices[y * TILE_SIDE + x] & 1U);
            high = high << 1 | (indices[y * TILE_SIDE + x] >> 1 & 1U);
        }
        tile.bytes[y * 2] = (uint8_t)low;
        tile.bytes[y * 2 + 1] = (uint8_t)high;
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

Tile tile_flip(const Tile *tile, uint8_t flips)
{
    Tile flipped = *tile;
    if (flips & FLIP_Y) {
        for (int y = 0; y < TILE_SIDE; y++) {
            memcpy(&flipped.bytes[y * 2], &tile->bytes[(7 - y) * 2], 2);
        }
    }
    if (flips & FLIP_X) {
        for (size_t i = 0; i < sizeof flipped.bytes; i++) {
            uint8_t bits = (uint8_t)(flipped.bytes[i] << 4 | flipped.bytes[i] >> 4);
            bits = (uint8_t)((bits & 0x33) << 2 | (bits >> 2 & 0x33));
            flipped.bytes[i] = (uint8_t)((bits & 0x55) << 1 | (bits >> 1 & 0x55));
        }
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

void tile_draw(Image *image, uint32_t x, uint32_t y, const Tile *tile, const Rgba colors[4])
{
    uint8_t indices[TILE_PIXELS];
    tile_decode(tile, indices);
    for (uint32_t i = 0; i < TILE_PIXELS; i++) {
        uint32_t at_x = x + i % TILE_SIDE, at_y = y + i / TILE_SIDE;
        if (at_x < image->width && at_y < image->height) {
            *image_at(image, at_x, at_y) = colors[indices[i]];
        }
    }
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

TileGrid tile_grid_for(Context *cx, uint32_t width, uint32_t height)
{
    TileGrid grid = {(width + 7) / TILE_SIDE, (height + 7) / TILE_SIDE, NULL};
    grid.numbers = NEW_ARRAY(cx, uint32_t, (size_t)grid.width * grid.height);
    return grid;
}

void color_tiles_cut_row(Context *cx, ColorTiles *set, const Image *image, uint32_t y, TileGrid *grid,
                         uint32_t row)
{
    for (uint32_t x = 0; x < grid->width; x++) {
        ColorTile tile = color_tile_at(image, x * TILE_SIDE, y);
        grid->numbers[row * grid->width + x] = color_tiles_add(cx, set, &tile);
    }
}

TileGrid color_tiles_cut(Context *cx, ColorTiles *set, const Image *image)
{
    TileGrid grid = tile_grid_for(cx, image->width, image->height);
    for (uint32_t row = 0; row < grid.height; row++) {
        color_tiles_cut_row(cx, set, image, row * TILE_SIDE, &grid, row);
    }
    return grid;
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
