/* Drawing one row or column of the view. */
#include "gb/lib/map/internal.h"
#include "gb/lib/vram.h"

Strip strip;

static MapBand band;
static uint16_t band_number;

void strip_forget_map(void)
{
    band_number = 0xFFFF;
    gather.plane_count = is_cgb ? FORM_PLANES : PLANE_ATTRIBUTES;
}

/* Reads tiles from `x, y` on into the planes at `to`, as far as the band reaches and at most `most`. Whole
 * blocks are read, so the byte before and the byte after may be overwritten. Returns how many. */
static uint8_t read_run(uint16_t x, uint16_t y, uint8_t to, uint8_t most)
{
    uint8_t block_row = (uint8_t)(y >> 1);
    uint8_t number = (uint8_t)(block_row >> map_header.band_shift);
    if (number != band_number) {
        band_number = number;
        far_copy(&band, &map_header.bands, (uint16_t)(number * sizeof band), sizeof band);
    }
    uint8_t last_row = (uint8_t)((1 << map_header.band_shift) - 1);
    uint16_t blocks_wide = (uint16_t)(map_header.width + 1) >> 1;
    gather.bank = band.grid.bank;
    gather.grid = (uint16_t)(band.grid.address + (uint8_t)(block_row & last_row) * blocks_wide + (x >> 1));
    gather.down = strip.down;
    uint8_t quadrant, skipped;
    if (strip.down) {
        uint16_t to_end = (uint16_t)((((uint16_t)(block_row | last_row) + 1) << 1) - y);
        most = to_end < most ? (uint8_t)to_end : most;
        gather.step = blocks_wide;
        quadrant = x & 1;
        skipped = y & 1;
    } else {
        gather.step = 1;
        quadrant = y & 1 ? 2 : 0;
        skipped = x & 1;
    }
    gather.start = to - skipped;
    gather.end = (uint8_t)(gather.start + ((most + skipped + 1) & 0xFE));
    const uint16_t *offset = is_cgb ? band.planes[FORM_CGB] : band.planes[FORM_DMG];
    uint16_t base = band.grid.address + quadrant;
    gather.planes[PLANE_LOW] = offset[PLANE_LOW] ? base + offset[PLANE_LOW] : 0;
    gather.planes[PLANE_HIGH] = offset[PLANE_HIGH] ? base + offset[PLANE_HIGH] : 0;
    gather.planes[PLANE_ATTRIBUTES] = offset[PLANE_ATTRIBUTES] ? base + offset[PLANE_ATTRIBUTES] : 0;
    gather_run();
    return most;
}

static void read_strip(void)
{
    uint16_t along = strip.start;
    for (uint8_t done = 0; done < strip.count;) {
        uint8_t most = strip.count - done;
        if (strip.size - along < most) {
            most = (uint8_t)(strip.size - along);
        }
        uint8_t to = STRIP_START + done;
        most = strip.down ? read_run(strip.line, along, to, most) : read_run(along, strip.line, to, most);
        done += most;
        along += most;
        if (along == strip.size) {
            along = 0;
        }
    }
    if (map_looks) {
        sites_patch_strip();
    }
}

/* Sets `strip.down` and `strip.count`. Returns where the strip starts in the tile map. */
static uint16_t locate(const Axis *axis, uint8_t index)
{
    uint8_t column = view_columns.ring, row = view_rows.ring;
    strip.down = axis == &view_columns;
    if (strip.down) {
        column += index;
        strip.count = view_rows.count;
    } else {
        row += index;
        strip.count = view_columns.count;
    }
    return (uint16_t)((uint16_t)(row % TILE_MAP_SIDE) * TILE_MAP_SIDE + column % TILE_MAP_SIDE);
}

/* In two pieces, if it crosses the tile map's edge. */
static void write_plane(const uint8_t *plane, uint16_t position)
{
    uint8_t *to = TILE_MAP_0 + position;
    uint8_t before = (strip.down ? view_rows.ring : view_columns.ring) % TILE_MAP_SIDE;
    uint8_t first = TILE_MAP_SIDE - before;
    if (first > strip.count) {
        first = strip.count;
    }
    uint8_t second = strip.count - first;
    if (strip.down) {
        vram_copy_down(to, plane, first);
        if (second) {
            vram_copy_down(to - (uint16_t)before * TILE_MAP_SIDE, plane + first, second);
        }
    } else {
        vram_copy(to, plane, first);
        if (second) {
            vram_copy(to - before, plane + first, second);
        }
    }
}

void strip_draw(const Axis *axis, uint8_t index)
{
    uint16_t position = locate(axis, index);
    strip.start = strip.down ? view_rows.first : view_columns.first;
    strip.size = strip.down ? view_rows.size : view_columns.size;
    uint16_t size = axis->size;
    for (strip.line = axis->first + index; strip.line >= size;) {
        strip.line -= size;
    }
    read_strip();
    if (map_form.loading == TILES_CACHED) {
        cache_acquire(position);
    } else if (map_form.loading == TILES_POSITIONAL) {
        positional_load(axis, index);
    }
    write_plane(STRIP(PLANE_LOW), position);
    if (is_cgb) {
        VBK = 1;
        write_plane(STRIP(PLANE_ATTRIBUTES), position);
        VBK = 0;
    }
}

void strip_release(const Axis *axis, uint8_t index)
{
    if (map_form.loading == TILES_CACHED) {
        cache_release(locate(axis, index));
    }
}
