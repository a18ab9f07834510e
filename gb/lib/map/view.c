/* Which tiles are in view, and moving the view. */
#include "gb/lib/frame.h"
#include "gb/lib/map/internal.h"
#include "gb/lib/palette.h"
#include "gb/lib/vram.h"

Map map_header;
MapForm map_form;
uint8_t *map_looks;
Axis view_columns, view_rows;
MapPort map_port;
bool view_is_shown, view_has_dark, map_may_lag;

bool map_has_drawn, map_is_hurried;

_Static_assert(offsetof(Map, wrap) == 11 && offsetof(Map, site_count) == 13 && offsetof(Map, sites) == 22 &&
                   offsetof(MapForm, loading) == 12 && sizeof(MapSite) == 9 && sizeof(MapBand) == 18,
               "kernels.inc knows these");
_Static_assert(offsetof(Axis, count) == 4 && offsetof(Axis, wanted) == 8 && offsetof(Axis, moves) == 12,
               "and scroll.s these");

static void open_span(Span *span, uint16_t tiles, uint8_t border, uint8_t screen_size)
{
    span->size = (int16_t)(tiles * 8);
    span->most = span->size - screen_size;
    span->least = 0;
    if (border) {
        span->least = span->most = (int16_t)((span->most >> 1) - border * 8);
    }
}

void map_open(const Far *map, uint8_t *looks) BANKED
{
    far_copy(&map_header, map, 0, sizeof map_header);
    map_form = map_header.forms[is_cgb];
    map_looks = map_header.site_count ? looks : NULL;
    open_span(&span_x, map_header.width, map_header.border_x, SCREEN_WIDTH);
    open_span(&span_y, map_header.height, map_header.border_y, SCREEN_HEIGHT);
    map_hide();
}

void map_hide(void) BANKED
{
    view_is_shown = view_has_dark = false;
    palette_shares_window = false;
}

static void resize(Axis *axis)
{
    if (!map_form.roomy) {
        axis_shrink(axis);
    }
    axis_grow(axis);
    if (map_form.roomy) {
        axis_shrink(axis);
    }
}

/* A view that passes through a multiple of 8 lets go of one edge a frame before it needs the other, so a slot
 * is never filled while its old tile shows. For one that does not, growing first does the same. */
void view_resize(uint8_t across, uint8_t down)
{
    enum { LAST_LINE_TO_READ_AHEAD = 40 };
    sites_row_is_read = false;
    if (across || view_dy > 0) {
        strip_is_ahead = false;
    }
    if (across && down) {
        if (!map_form.roomy) {
            axis_shrink(&view_rows);
        }
    } else if (map_may_lag && !is_cgb && (uint8_t)((view_dx | view_dy) + 2) <= 4) {
        /* The beam comes to the top of a new column at once. Of a new top row it needs two lines, which
         * on the CGB may be flipped; but that has time for it all. */
        cache_prompt = across && !map_port.size ? PROMPT_TILES : 0;
        cache_bottoms_first = view_dy < 0 && !map_port.size;
    }
    if (across) {
        resize(&view_columns);
    }
    if (down) {
        resize(&view_rows);
    }
    cache_prompt = ALL_TILES;
    map_has_drawn |= map_port.size != 0;
    /* A new top row is the most that a frame may have to do, and the next one may bring it. */
    if (map_may_lag && !map_has_drawn && !(view_rows.fine | view_columns.fine) && !sites_are_stale &&
        map_form.loading == TILES_CACHED && !is_cgb && !map_is_past(LAST_LINE_TO_READ_AHEAD)) {
        strip_read_ahead();
    }
}

/* Returns the scroll register's value. */
static uint8_t start_axis(Axis *axis, Span *span, int16_t wanted, uint8_t border)
{
    if (map_header.wrap) {
        /* A step brings it within the map. */
        span->at = wanted - 1;
        span_approach(span, wanted);
    } else {
        span->at = span == &span_x ? map_stop_x(wanted) : map_stop_y(wanted);
    }
    int16_t at = (int16_t)(span->at + border * 8),
            edge = (int16_t)(at + axis->port - (axis->port < SCREEN_WIDTH ? 0 : 256));
    axis->ring = (uint8_t)edge >> 3;
    axis->fine = edge & 7;
    while (edge < 0) {
        edge += span->size;
    }
    while (edge >= span->size) {
        edge -= span->size;
    }
    axis->first = (uint16_t)edge >> 3;
    axis->size = (uint16_t)span->size >> 3;
    axis->count = (uint8_t)(axis->fine + axis->reach) >> 3;
    axis->lane = 0;
    return (uint8_t)at;
}

void map_darken(uint8_t *at, uint8_t rows) BANKED
{
    view_has_dark = true;
    for (uint8_t bank = is_cgb; bank != 0xFF; bank--) {
        VBK = bank;
        vram_fill(at, bank ? WINDOW_PALETTE : (uint8_t)DARK_TILE, (uint16_t)rows * TILE_MAP_SIDE);
    }
}

/* After the map's own tiles and palettes. */
static void load_dark(void)
{
    vram_fill(VRAM_TILE(DARK_TILE), 0xFF, TILE_BYTES);
    PAGE(PAGE_USES)[DARK_SLOT] = 1;
    palette_blacken_under_window();
    if (map_port.size) {
        map_darken(TILE_MAP_0, TILE_MAP_SIDE);
    }
}

void map_show(int16_t x, int16_t y) BANKED
{
    uint8_t size = map_port.size;
    strip_is_ahead = sites_row_is_read = false;
    view_columns.port = size ? map_port.left : 0;
    view_rows.port = size ? map_port.top : 0;
    view_columns.reach = (uint8_t)((size ? size : SCREEN_WIDTH) + 7);
    view_rows.reach = (uint8_t)((size ? size : SCREEN_HEIGHT) + 7);
    screen.scx = start_axis(&view_columns, &span_x, x, map_header.border_x);
    screen.scy = start_axis(&view_rows, &span_y, y, map_header.border_y);
    view_columns.lanes = SCREEN_WIDTH / 8 + 1;
    view_rows.lanes = SCREEN_HEIGHT / 8 + 2;
    screen.lcdc = (screen.lcdc & (uint8_t) ~(LCDC_TILES_8000 | LCDC_BG_MAP_1)) | LCDC_BG_ON;
    if (is_cgb) {
        palette_load_under_window(&map_form.palettes, map_form.palette_count);
    }
    animation_start();
    if (map_form.loading == TILES_RESIDENT) {
        vram_copy_far(VRAM_TILE(VRAM_FIRST_MAP_TILE), &map_form.tiles, 0, map_form.tile_count * TILE_BYTES);
    } else {
        cache_clear();
        cache_prompt = ALL_TILES;
    }
    if (view_has_dark) {
        load_dark();
    }
    for (uint8_t row = 0; row < view_rows.count; row++) {
        strip_draw(&view_rows, row);
    }
    view_is_shown = true;
}

/* Adds to the screen's step as much of the port's as one step takes. */
static uint8_t follow_port(uint8_t *port, uint8_t wanted, uint8_t scrolled)
{
    /* From 96 left of the screen, so that the difference has its sign. */
    int16_t way = (int16_t)((uint8_t)(wanted + 96) - (uint8_t)(*port + 96) + (int8_t)scrolled);
    uint8_t part = (uint8_t)(way < -LONGEST_STEP ? -LONGEST_STEP : MIN(way, LONGEST_STEP));
    *port += (uint8_t)(part - scrolled);
    return part;
}

void view_follow_port(void)
{
    view_dx = (int8_t)follow_port(&view_columns.port, map_port.left, (uint8_t)view_dx);
    view_dy = (int8_t)follow_port(&view_rows.port, map_port.top, (uint8_t)view_dy);
}

bool map_is_past(uint8_t line)
{
    uint8_t now = LY;
    return map_may_lag && (map_is_hurried || (now >= line && now < SCREEN_HEIGHT));
}

void view_tend(void)
{
    if (sites_are_stale && !map_has_drawn) {
        sites_redraw_row();
    }
    if (animated_tiles) {
        animation_step(!map_has_drawn);
    }
}

/* An edge that leaves a port has to be darkened. */
static bool would_draw(const Axis *axis, int8_t pixels)
{
    uint8_t fine = (uint8_t)(axis->fine + pixels);
    bool near_end_moves = fine > 7;
    bool far_end_moves = ((uint8_t)(fine + axis->reach) ^ (uint8_t)(axis->fine + axis->reach)) > 7;
    if (map_port.size) {
        return near_end_moves || far_end_moves;
    }
    return pixels < 0 ? near_end_moves : far_end_moves;
}

bool map_would_draw(int8_t across, int8_t down) BANKED
{
    return (across && would_draw(&view_columns, across)) || (down && would_draw(&view_rows, down));
}

void map_catch_up(void) BANKED
{
    strip_catch_up(map_port.size ? PORT_TILES_A_FRAME : ALL_TILES);
}

void map_jolt(int8_t down) BANKED
{
    screen.scy += (uint8_t)down;
    if (map_port.size) {
        view_rows.port -= (uint8_t)down;
        return;
    }
    view_dx = 0;
    view_dy = down;
    view_step();
}
