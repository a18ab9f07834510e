/* A map's grid as blocks and bands (gb/lib/map_layout.h). */
#include "gb/lib/vram.h"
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

TileBytes map_tile_bytes(const BuiltMap *map, size_t index)
{
    TileBytes tile = {0};
    for (size_t which = 0; which < FORM_COUNT; which++) {
        if (!map->has_form[which]) {
            continue;
        }
        const FormJob *job = &map->jobs[which];
        const Form *form = &map->forms[which];
        uint32_t number = form_tile_at(job, form, index);
        if (map->header.forms[which].loading == TILES_RESIDENT) {
            number = (uint8_t)(number + VRAM_FIRST_MAP_TILE);
        }
        uint8_t *planes = &tile.bytes[which * FORM_PLANES];
        planes[PLANE_LOW] = (uint8_t)number;
        planes[PLANE_HIGH] = (uint8_t)(number >> 8);
        planes[PLANE_ATTRIBUTES] = form->attributes[form_motif_at(job, index)];
    }
    return tile;
}

/* The block that was last seen to begin with some motif. */
typedef struct {
    uint32_t motifs[BLOCK_TILES];
    uint32_t number; /* plus one */
} Seen;

/* The same motifs make the same block, unless tiles were merged. Most blocks are one of a few cells. */
static Blocks cut_blocks(Context *cx, const BuiltMap *map)
{
    uint32_t width = map->header.width, height = map->header.height;
    const uint32_t *motifs = map->jobs[FORM_DMG].grid.numbers;
    bool merged = map->forms[FORM_DMG].merged || map->forms[FORM_CGB].merged;
    Blocks cut = {.blocks.size = sizeof(Block), .width = (width + 1) / 2, .height = (height + 1) / 2};
    uint32_t *next = cut.numbers = NEW_ARRAY(cx, uint32_t, (size_t)cut.width * cut.height);
    Seen *seen = NEW_ARRAY(cx, Seen, map->art->motifs.count);
    for (uint32_t y = 0; y < height; y += 2) {
        for (uint32_t x = 0; x < width; x += 2) {
            uint32_t first = y * width + x, right = x + 1 < width, down = y + 1 < height ? width : 0;
            uint32_t at[BLOCK_TILES] = {first, first + right, first + down, first + down + right};
            Seen now = {{motifs[at[0]], motifs[at[1]], motifs[at[2]], motifs[at[3]]}, 0};
            Seen *last = &seen[now.motifs[0]];
            if (merged || !last->number || memcmp(last->motifs, now.motifs, sizeof now.motifs) != 0) {
                Block block;
                for (uint32_t tile = 0; tile < BLOCK_TILES; tile++) {
                    block.tiles[tile] = map_tile_bytes(map, at[tile]);
                }
                now.number = records_add(cx, &cut.blocks, &block) + 1;
                *last = now;
            }
            *next++ = last->number - 1;
        }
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
        size_t start = bytes_append(cx, &band.data, NULL, cut->width);
        for (uint32_t x = 0; x < cut->width; x++) {
            band.data.items[start + x] = (uint8_t)(cut->in_band[numbers[x]] - 1);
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
    Context *scratch = context_scratch(cx);
    Blocks cut = cut_blocks(scratch, map);
    BuiltBands bands = {0};
    for (uint32_t top = 0; top < cut.height; top = VEC_LAST(&bands)->header.bottom + 1u) {
        VEC_PUSH(cx, &bands, make_band(cx, &cut, top));
    }
    context_free(scratch);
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
