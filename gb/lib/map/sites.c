/* What the cells are, and the sites that have taken another look. Later sites lie over earlier ones. */
#include "gb/lib/map/internal.h"

static MapSite site;
static MapPatch patch;
PatchRun patch_run;
/* A bit for each row of the tile map. To draw a row that has scrolled in since does no harm. */
static uint8_t stale_rows[TILE_MAP_SIDE / 8];
bool sites_are_stale, sites_row_is_read;

static void read_site(uint8_t number)
{
    far_copy(&site, &map_header.sites, (uint16_t)(number * sizeof site), sizeof site);
}

/* Calls `visit` with `patch` set to each patch that holds `cell_asked`, of each changed site that touches
 * `sites_box`. */
static void each_patch(void (*visit)(void))
{
    _Static_assert(sizeof patch == 10, "cells.s steps by it");
    static uint8_t left, passed;
    for (uint8_t number = sites_find(0); number != NO_SITE; number = sites_find(number + 1)) {
        read_site(number);
        left = site.patch_count;
        for (uint8_t look = map_looks[number]; --look;) {
            site.patches.address += (uint16_t)(left * sizeof patch);
        }
        while (left && (passed = patches_pass(&site.patches, left)) != left) {
            far_copy(&patch, &site.patches, 0, sizeof patch);
            site.patches.address += sizeof patch;
            left -= (uint8_t)(passed + 1);
            visit();
        }
    }
}

/* On globals, for which SDCC writes far quicker code. A patch's data lies in one bank. */
static void patch_strip(void)
{
    static int16_t at;
    static uint8_t length;
    patch_run.area = (uint16_t)(patch.width * patch.height);
    if (strip.down) {
        patch.data.address += (uint16_t)(strip.line - patch.x);
        at = (int16_t)(patch.y - strip.start);
        length = patch.height;
        patch_run.step = patch.width;
    } else {
        patch.data.address += (uint16_t)((uint8_t)(strip.line - patch.y) * patch.width);
        at = (int16_t)(patch.x - strip.start);
        length = patch.width;
        patch_run.step = 1;
    }
    if (is_cgb) {
        patch.data.address += (uint16_t)(patch_run.area * FORM_PLANES);
    }
    patch_run.data.bank = patch.data.bank;
    /* A small map that wraps can be in the strip more than once. */
    for (; at < (int16_t)strip.count; at += (int16_t)strip.size) {
        if (at + length <= 0) {
            continue;
        }
        uint8_t skipped = at < 0 ? (uint8_t)-at : 0;
        patch_run.data.address = (uint16_t)(patch.data.address + skipped * patch_run.step);
        patch_run.index = (uint8_t)((uint8_t)at + skipped);
        uint8_t left = length - skipped, room = strip.count - patch_run.index;
        patch_run.count = MIN(left, room);
        patch_lay_run();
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
    cell_asked.x = strip.down ? strip.line : ANY_TILE;
    cell_asked.y = strip.down ? ANY_TILE : strip.line;
    each_patch(patch_strip);
}

static uint8_t kind;

static void patch_kind(void)
{
    uint16_t x = cell_asked.x - patch.x, y = cell_asked.y - patch.y;
    uint8_t row = (uint8_t)(PATCH_KINDS_PLANE * patch.height + y);
    kind = far_byte(&patch.data, (uint16_t)((uint16_t)row * patch.width + x));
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

/* Rows of the view, as far as it has them. */
static void mark_stale(int16_t from, int16_t end)
{
    static const uint8_t bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    static uint8_t ring, left;
    if (end <= 0) {
        return;
    }
    uint8_t first = from < 0 ? 0 : (uint8_t)from;
    left = (uint8_t)((end < (int16_t)view_rows.count ? (uint8_t)end : view_rows.count) - first);
    for (ring = view_rows.ring + first; left; left--, ring++) {
        stale_rows[(uint8_t)(ring >> 3) & 3] |= bits[ring & 7];
    }
    sites_are_stale = true;
}

void map_set_look(uint8_t number, uint8_t look) BANKED
{
    if (map_looks[number] == look) {
        return;
    }
    map_looks[number] = look;
    strip_is_ahead = sites_row_is_read = false;
    if (!view_is_shown) {
        return;
    }
    read_site(number);
    uint16_t top = (uint16_t)(site.top * 2), rows = (uint16_t)((site.bottom - site.top + 1) * 2);
    /* Where its first row is in the view; a map that wraps may show it again further down. */
    int16_t from = (int16_t)(top - view_rows.first);
    for (; from < (int16_t)view_rows.count; from += (int16_t)view_rows.size) {
        mark_stale(from, (int16_t)(from + (int16_t)rows));
    }
    while (sites_are_stale && !map_may_lag) {
        sites_redraw_row();
    }
}

void sites_redraw_row(void)
{
    /* The torch's interrupts take time, and keep VRAM shut on many lines. */
    enum { LAST_LINE_TO_READ = 36, LAST_LINE_TO_SHOW = 56, LINES_OF_TORCH = 24 };
    uint8_t early = map_port.size ? LINES_OF_TORCH : 0, *bits = stale_rows, ring = 0, bit = 1;
    for (; !*bits; bits++, ring += 8) {
    }
    for (; !(*bits & bit); bit <<= 1, ring++) {
    }
    uint8_t row = (uint8_t)(ring - view_rows.ring) % TILE_MAP_SIDE;
    if (row < view_rows.count) {
        if (!sites_row_is_read && !map_is_past(LAST_LINE_TO_READ - early)) {
            strip_read(&view_rows, row);
            sites_row_is_read = map_has_drawn = true;
        }
        if (!sites_row_is_read || map_is_past(LAST_LINE_TO_SHOW - early)) {
            return;
        }
        strip_release(&view_rows, row);
        strip_show(&view_rows, row);
        map_has_drawn = true;
    }
    sites_row_is_read = false;
    *bits ^= bit;
    sites_are_stale = (stale_rows[0] | stale_rows[1] | stale_rows[2] | stale_rows[3]) != 0;
}
