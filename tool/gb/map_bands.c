/* A map's grid as blocks and bands (gb/lib/map_layout.h). */
#include "gb/map_built.h"

#include <string.h>

enum { BLOCK_TILES = 4, BAND_BLOCKS = 256, LARGEST_SHIFT = 8 };

typedef struct {
    TileBytes tiles[BLOCK_TILES];
} Block;

typedef struct {
    Records blocks;
    uint32_t width, height;
    uint32_t *numbers;
    uint16_t *in_band; /* by block: its number in the band that is being made, plus 1 */
} Blocks;

static Blocks cut_blocks(Context *cx, const BuiltMap *map)
{
    uint32_t width = map->header.width, height = map->header.height;
    Blocks cut = {.blocks.size = sizeof(Block), .width = (width + 1) / 2, .height = (height + 1) / 2};
    cut.numbers = NEW_ARRAY(cx, uint32_t, (size_t)cut.width * cut.height);
    for (uint32_t i = 0; i < cut.width * cut.height; i++) {
        Block block;
        for (uint32_t tile = 0; tile < BLOCK_TILES; tile++) {
            uint32_t x = MIN(i % cut.width * 2 + tile % 2, width - 1);
            uint32_t y = MIN(i / cut.width * 2 + tile / 2, height - 1);
            block.tiles[tile] = map_tile_bytes(map, (size_t)y * width + x);
        }
        cut.numbers[i] = records_add(cx, &cut.blocks, &block);
    }
    cut.in_band = NEW_ARRAY(cx, uint16_t, cut.blocks.count);
    return cut;
}

/* A plane of zeros is left out, and one that equals an earlier one is stored once. */
static void add_planes(Context *cx, const Blocks *cut, const uint32_t *used, size_t count, BuiltBand *band)
{
    static const uint8_t zeros[BAND_BLOCKS * BLOCK_TILES];
    size_t size = count * BLOCK_TILES, first = band->data.count;
    for (size_t plane = 0; plane < ALL_PLANES; plane++) {
        uint8_t bytes[sizeof zeros];
        for (size_t i = 0; i < size; i++) {
            const Block *block = records_get(&cut->blocks, used[i / BLOCK_TILES]);
            bytes[i] = block->tiles[i % BLOCK_TILES].bytes[plane];
        }
        if (memcmp(bytes, zeros, size) == 0) {
            continue;
        }
        size_t at = first;
        while (at < band->data.count && memcmp(band->data.items + at, bytes, size) != 0) {
            at += size;
        }
        if (at == band->data.count) {
            bytes_append(cx, &band->data, bytes, size);
        }
        band->header.planes[plane / FORM_PLANES][plane % FORM_PLANES] = (uint16_t)at;
    }
}

/* False if the rows have too many distinct blocks, or would not fit in a bank. */
static bool make_band(Context *cx, Blocks *cut, uint32_t top, uint32_t rows, BuiltBand *band)
{
    uint32_t used[BAND_BLOCKS];
    size_t count = 0, size = (size_t)rows * cut->width;
    bool fits = size < BANK_SIZE;
    for (size_t i = 0; fits && i < size; i++) {
        uint32_t number = cut->numbers[(size_t)top * cut->width + i];
        fits = cut->in_band[number] || count < BAND_BLOCKS;
        if (fits && !cut->in_band[number]) {
            used[count++] = number;
            cut->in_band[number] = (uint16_t)count;
        }
        bytes_u8(cx, &band->data, (uint8_t)(cut->in_band[number] - 1));
    }
    for (size_t i = 0; i < count; i++) {
        cut->in_band[used[i]] = 0;
    }
    if (fits) {
        add_planes(cx, cut, used, count, band);
    }
    return fits && band->data.count <= BANK_SIZE;
}

/* The tallest bands that fit repeat the fewest blocks. One row always fits. */
BuiltBands map_make_bands(Context *cx, BuiltMap *map)
{
    Blocks cut = cut_blocks(cx, map);
    for (uint8_t shift = LARGEST_SHIFT;; shift--) {
        BuiltBands bands = {0};
        bool fits = true;
        for (uint32_t top = 0; fits && top < cut.height; top += 1u << shift) {
            BuiltBand band = {0};
            fits = make_band(cx, &cut, top, MIN(1u << shift, cut.height - top), &band);
            VEC_PUSH(cx, &bands, band);
        }
        if (fits) {
            map->header.band_shift = shift;
            return bands;
        }
    }
}
