/* What the cells are, and the sites that have taken another look. Later sites lie over earlier ones. */
#include "gb/lib/map/internal.h"

static MapSite site;
static MapPatch patch;

static void read_site(uint8_t number)
{
    far_copy(&site, &map_header.sites, (uint16_t)(number * sizeof site), sizeof site);
}

/* Calls `visit` with `patch` set to each patch of each changed site that touches `sites_box`. */
static void each_patch(void (*visit)(void))
{
    for (uint8_t number = sites_find(0); number != NO_SITE; number = sites_find(number + 1)) {
        read_site(number);
        uint16_t offset = (uint16_t)((uint8_t)(map_looks[number] - 1) * site.patch_count * sizeof patch);
        for (uint8_t left = site.patch_count; left; left--) {
            far_copy(&patch, &site.patches, offset, sizeof patch);
            offset += sizeof patch;
            visit();
        }
    }
}

static void patch_strip(void)
{
    uint16_t across = (uint16_t)(strip.line - (strip.down ? patch.x : patch.y));
    if (across >= (strip.down ? patch.width : patch.height)) {
        return;
    }
    uint16_t area = (uint16_t)patch.width * patch.height;
    uint16_t offset = strip.down ? across : (uint16_t)((uint8_t)across * patch.width);
    if (is_cgb) {
        offset += (uint16_t)(area * FORM_PLANES);
    }
    uint16_t at = (uint16_t)((strip.down ? patch.y : patch.x) - strip.start);
    for (uint8_t left = strip.down ? patch.height : patch.width; left; left--, at++) {
        /* A small map that wraps can be in the strip more than once. */
        for (uint16_t i = (int16_t)at < 0 ? at + strip.size : at; i < strip.count; i += strip.size) {
            STRIP(PLANE_LOW)[i] = far_byte(&patch.data, offset);
            STRIP(PLANE_HIGH)[i] = far_byte(&patch.data, offset + area);
            if (is_cgb) {
                STRIP(PLANE_ATTRIBUTES)[i] = far_byte(&patch.data, (uint16_t)(offset + area + area));
            }
        }
        offset = (uint16_t)(offset + (strip.down ? patch.width : 1));
    }
}

void sites_patch_strip(void)
{
    uint8_t line = (uint8_t)(strip.line >> 1), first = 0, last = 255;
    if (strip.start + strip.count <= strip.size) {
        first = (uint8_t)(strip.start >> 1);
        last = (uint8_t)((strip.start + strip.count - 1) >> 1);
    }
    sites_box.left = strip.down ? line : first;
    sites_box.right = strip.down ? line : last;
    sites_box.top = strip.down ? first : line;
    sites_box.bottom = strip.down ? last : line;
    each_patch(patch_strip);
}

static uint8_t kind;

static void patch_kind(void)
{
    uint16_t x = cell_asked.x - patch.x, y = cell_asked.y - patch.y;
    if (x < patch.width && y < patch.height) {
        uint8_t row = (uint8_t)(PATCH_KINDS_PLANE * patch.height + y);
        kind = far_byte(&patch.data, (uint16_t)((uint16_t)row * patch.width + x));
    }
}

static uint16_t cells_to_tiles(uint16_t cells)
{
    uint16_t tiles = cells;
    for (uint8_t size = map_header.cell; size > 8; size -= 8) {
        tiles += cells;
    }
    return tiles;
}

uint8_t map_two_bits(const Far *table, uint16_t x, uint16_t y) BANKED
{
    cell_asked.x = x;
    cell_asked.y = y;
    return cells_look_up(table);
}

uint8_t map_cell(uint16_t x, uint16_t y) BANKED
{
    cell_asked.x = x;
    cell_asked.y = y;
    kind = cells_look_up(&map_header.kinds);
    if (map_looks) {
        cell_asked.x = cells_to_tiles(x) + map_header.border_x;
        cell_asked.y = cells_to_tiles(y) + map_header.border_y;
        sites_box.left = sites_box.right = (uint8_t)(cell_asked.x >> 1);
        sites_box.top = sites_box.bottom = (uint8_t)(cell_asked.y >> 1);
        each_patch(patch_kind);
    }
    return kind;
}

void map_set_look(uint8_t number, uint8_t look) BANKED
{
    if (map_looks[number] == look) {
        return;
    }
    map_looks[number] = look;
    if (!view_is_shown) {
        return;
    }
    read_site(number);
    uint8_t top = site.top, bottom = site.bottom;
    uint16_t y = view_rows.first;
    for (uint8_t row = 0; row < view_rows.count; row++) {
        if ((uint8_t)(y >> 1) >= top && (uint8_t)(y >> 1) <= bottom) {
            strip_release(&view_rows, row);
            strip_draw(&view_rows, row);
        }
        y = y + 1 == view_rows.size ? 0 : y + 1;
    }
}
