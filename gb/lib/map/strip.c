/* Drawing one row or column of the view. */
#include "gb/lib/map/internal.h"

#include <string.h>

Strip strip;
bool strip_is_ahead;

/* Where the strip starts in the tile map, and how many of its tiles come before the tile map's edge. */
static uint16_t position;
static uint8_t before_edge;
static uint8_t next_put_off, middle;

static void gather_strip(void)
{
    static uint16_t along, to_end;
    static uint8_t left;
    along = strip.start;
    gather_to = STRIP_START;
    for (left = strip.count; left;) {
        to_end = strip.size - along;
        uint8_t count = gather_run(along, to_end < left ? (uint8_t)to_end : left);
        gather_to += count;
        left -= count;
        along = to_end == count ? 0 : along + count;
    }
    if (map_looks) {
        sites_patch_strip();
    }
}

uint8_t axis_lane(const Axis *axis, uint8_t index)
{
    index += axis->lane;
    return index < axis->lanes ? index : index - axis->lanes;
}

/* After locate. */
static uint16_t ring_position(uint8_t index)
{
    uint8_t lane = strip.down ? view_rows.lane : axis_lane(&view_rows, index);
    return (uint16_t)((uint16_t)lane * TILE_MAP_SIDE + (uint8_t)position % TILE_MAP_SIDE);
}

static void locate(const Axis *axis, uint8_t index)
{
    static uint8_t column, row;
    column = view_columns.ring;
    row = view_rows.ring;
    if (axis == &view_columns) {
        strip.down = true;
        strip.count = view_rows.count;
        column += index;
        before_edge = row;
    } else {
        strip.down = false;
        strip.count = view_columns.count;
        row += index;
        before_edge = column;
    }
    before_edge = TILE_MAP_SIDE - before_edge % TILE_MAP_SIDE;
    position = (uint16_t)((uint16_t)(row % TILE_MAP_SIDE) * TILE_MAP_SIDE + column % TILE_MAP_SIDE);
}

/* In two pieces, if it crosses the tile map's edge. */
static void write_plane(const uint8_t *plane)
{
    static uint8_t first, second;
    first = MIN(before_edge, strip.count);
    second = strip.count - first;
    if (strip.down) {
        vram_copy_down(TILE_MAP_0 + position, plane, first);
        if (second) {
            vram_copy_down(TILE_MAP_0 + position % TILE_MAP_SIDE, plane + first, second);
        }
    } else {
        vram_copy(TILE_MAP_0 + position, plane, first);
        if (second) {
            vram_copy(TILE_MAP_0 + (position & ~(TILE_MAP_SIDE - 1u)), plane + first, second);
        }
    }
}

static void write_strip(void)
{
    write_plane(STRIP(PLANE_LOW));
    if (is_cgb) {
        VBK = 1;
        write_plane(STRIP(PLANE_ATTRIBUTES));
        VBK = 0;
    }
}

/* In the beam's order; or for a round pool of light, which comes to a strip's middle first, from there
 * outwards. */
void strip_catch_up(uint8_t most)
{
    static uint8_t left, slot;
    for (left = most; map_behind && left; next_put_off++) {
        slot = next_put_off;
        if (map_port.size) {
            slot = middle + (uint8_t)(slot & 1 ? ~(slot >> 1) : slot >> 1);
        }
        slot = PUT_OFF[slot];
        if (slot) {
            cache_reload(slot);
            map_behind--;
            left--;
        }
    }
}

void strip_read(const Axis *axis, uint8_t index)
{
    static uint16_t size;
    if (map_behind) {
        strip_catch_up(ALL_TILES);
    }
    locate(axis, index);
    if (strip.down) {
        strip.start = view_rows.first;
        strip.size = view_rows.size;
        strip.line = view_columns.first + index;
        size = view_columns.size;
    } else {
        strip.start = view_columns.first;
        strip.size = view_columns.size;
        strip.line = view_rows.first + index;
        size = view_rows.size;
    }
    while (strip.line >= size) {
        strip.line -= size;
    }
    if (!strip_is_ahead || strip.down || index) {
        gather_strip();
    }
    strip_is_ahead = false;
}

void strip_read_ahead(void)
{
    uint16_t first = view_rows.first;
    strip_is_ahead = false;
    view_rows.first = (first ? first : view_rows.size) - 1;
    strip_read(&view_rows, 0);
    view_rows.first = first;
    strip_is_ahead = true;
}

void strip_show(const Axis *axis, uint8_t index)
{
    if (map_form.loading == TILES_CACHED) {
        memset(PUT_OFF, 0, strip.count);
        next_put_off = 0;
        middle = strip.count >> 1;
        cache_acquire(ring_position(index));
        cache_prompt = ALL_TILES;
    } else if (map_form.loading == TILES_POSITIONAL) {
        positional_load(axis, index);
    }
    write_strip();
}

void strip_draw(const Axis *axis, uint8_t index)
{
    strip_read(axis, index);
    strip_show(axis, index);
}

void strip_release(const Axis *axis, uint8_t index)
{
    if (map_form.loading == TILES_CACHED) {
        locate(axis, index);
        cache_release(ring_position(index));
    }
}

void strip_leave(const Axis *axis, uint8_t index)
{
    strip_release(axis, index);
    if (map_port.size) {
        locate(axis, index);
        memset(STRIP(PLANE_LOW), (uint8_t)DARK_TILE, strip.count);
        if (is_cgb) {
            memset(STRIP(PLANE_ATTRIBUTES), WINDOW_PALETTE, strip.count);
        }
        write_strip();
    }
}
