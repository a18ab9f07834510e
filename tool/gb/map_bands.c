/* A map's grid as blocks and bands (gb/lib/map_layout.h). */
#include "gb/map_built.h"

#include <string.h>

enum { BLOCK_TILES = 4, BAND_BLOCKS = 256 };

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
        uint8_t bytes[sizeof zeros] = {0};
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

/* Takes as many rows as fit: at least one, since a row has at most 256 blocks. */
static BuiltBand make_band(Context *cx, Blocks *cut, uint32_t top)
{
    BuiltBand band = {.header.top = (uint8_t)top};
    uint32_t used[2 * BAND_BLOCKS], row = top;
    size_t count = 0, kept = 0;
    for (; row < cut->height; row++, kept = count) {
        const uint32_t *numbers = &cut->numbers[(size_t)row * cut->width];
        for (uint32_t x = 0; x < cut->width; x++) {
            if (!cut->in_band[numbers[x]]) {
                used[count++] = numbers[x];
                cut->in_band[numbers[x]] = (uint16_t)count;
            }
        }
        if (count > BAND_BLOCKS || band.data.count + cut->width + count * sizeof(Block) > BANK_SIZE) {
            break;
        }
        for (uint32_t x = 0; x < cut->width; x++) {
            bytes_u8(cx, &band.data, (uint8_t)(cut->in_band[numbers[x]] - 1));
        }
    }
    for (size_t i = 0; i < count; i++) {
        cut->in_band[used[i]] = 0;
    }
    band.header.bottom = (uint8_t)(row - 1);
    add_planes(cx, cut, used, kept, &band);
    return band;
}

BuiltBands map_make_bands(Context *cx, const BuiltMap *map)
{
    Blocks cut = cut_blocks(cx, map);
    BuiltBands bands = {0};
    for (uint32_t top = 0; top < cut.height; top = VEC_LAST(&bands)->header.bottom + 1u) {
        VEC_PUSH(cx, &bands, make_band(cx, &cut, top));
    }
    return bands;
}

Blob *map_pack_bands(Pack *pack, const BuiltMap *map)
{
    const char *name = map->art->name;
    size_t at = (map->header.height + 1u) / 2;
    Blob *blob = pack_add(pack, "map grids", name, NULL, at + map->bands.count * sizeof(MapBand));
    uint8_t *data = pack_data(blob);
    VEC_EACH (band, &map->bands) {
        memset(data + band->header.top, (int)(band - map->bands.items),
               band->header.bottom - band->header.top + 1u);
        memcpy(data + at, &band->header, sizeof band->header);
        pack_link(blob, at, pack_share(pack, "map grids", name, band->data.items, band->data.count), 0);
        at += sizeof(MapBand);
    }
    return blob;
}
