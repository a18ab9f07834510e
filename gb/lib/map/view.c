/* Which tiles are in view, and moving the view. */
#include "gb/lib/frame.h"
#include "gb/lib/map/internal.h"
#include "gb/lib/palette.h"
#include "gb/lib/vram.h"

enum { LONGEST_STEP = 8, LONGEST_SCROLL = 64 };

Map map_header;
MapForm map_form;
uint8_t *map_looks;
int16_t map_x, map_y;
Axis view_columns, view_rows;
bool view_is_shown;

/* One direction in pixels, counted from the edge of the border. */
typedef struct {
    int16_t at;
    int16_t least, most; /* where the view stops, unless the map wraps */
    int16_t size, border;
} Span;

static Span span_x, span_y;
static bool drew;

_Static_assert(offsetof(Map, site_count) == 13 && offsetof(Map, sites) == 22 && sizeof(MapSite) == 9,
               "gather.s knows these");

static void open_span(Span *span, uint16_t tiles, uint8_t border, uint8_t screen_size)
{
    span->size = (int16_t)(tiles * 8);
    span->border = border * 8;
    span->most = span->size - screen_size;
    span->least = 0;
    if (border) {
        span->least = span->most >>= 1;
    }
}

void map_open(const Far *map, uint8_t *looks) BANKED
{
    far_copy(&map_header, map, 0, sizeof map_header);
    map_form = map_header.forms[is_cgb];
    map_looks = map_header.site_count ? looks : NULL;
    open_span(&span_x, map_header.width, map_header.border_x, SCREEN_WIDTH);
    open_span(&span_y, map_header.height, map_header.border_y, SCREEN_HEIGHT);
    strip_forget_map();
    map_hide();
}

void map_hide(void) BANKED
{
    view_is_shown = false;
    palette_shares_window = false;
}

/* How far the view is from where it is wanted, by the shortest way. */
static int16_t distance(const Span *span, int16_t wanted)
{
    wanted += span->border;
    if (!map_header.wrap) {
        return (wanted < span->least ? span->least : MIN(wanted, span->most)) - span->at;
    }
    int16_t size = span->size, half = size >> 1;
    for (wanted -= span->at; wanted > half;) {
        wanted -= size;
    }
    while (wanted < -half) {
        wanted += size;
    }
    return wanted;
}

static void move_span(Span *span, int16_t by)
{
    int16_t at = span->at + by;
    if (at < 0) {
        at += span->size;
    } else if (at >= span->size) {
        at -= span->size;
    }
    span->at = at;
}

static void grow(Axis *axis)
{
    if (axis->moves < 0) {
        axis->moves = 0;
        axis->first = (axis->first ? axis->first : axis->size) - 1;
        axis->lane = (axis->lane ? axis->lane : axis->lanes) - 1;
        axis->ring--;
        axis->count++;
        strip_draw(axis, 0);
        drew = true;
    }
    while (axis->count < (uint8_t)(axis->wanted + axis->moves)) {
        strip_draw(axis, axis->count++);
        drew = true;
    }
}

static void shrink(Axis *axis)
{
    if (axis->moves > 0) {
        axis->moves = 0;
        strip_release(axis, 0);
        axis->first = axis->first + 1 == axis->size ? 0 : axis->first + 1;
        axis->lane = axis->lane + 1 == axis->lanes ? 0 : axis->lane + 1;
        axis->ring++;
        axis->count--;
    }
    while (axis->count > (uint8_t)(axis->wanted + axis->moves)) {
        strip_release(axis, --axis->count);
    }
}

/* A view that passes through a multiple of 8 lets go of one edge a frame before it needs the other, so a slot
 * is never filled while its old tile shows. For one that does not, growing first does the same. */
static void step(int8_t dx, int8_t dy)
{
    int8_t fine_x = (int8_t)((screen.scx & 7) + dx), fine_y = (int8_t)((screen.scy & 7) + dy);
    screen.scx += (uint8_t)dx;
    screen.scy += (uint8_t)dy;
    uint8_t columns = SCREEN_WIDTH / 8 + ((fine_x & 7) != 0), rows = SCREEN_HEIGHT / 8 + ((fine_y & 7) != 0);
    if (!((fine_x | fine_y) & ~7) && columns == view_columns.count && rows == view_rows.count) {
        return;
    }
    view_columns.moves = fine_x >> 3;
    view_columns.wanted = columns;
    view_rows.moves = fine_y >> 3;
    view_rows.wanted = rows;
    if (!map_form.roomy) {
        shrink(&view_columns);
        shrink(&view_rows);
    }
    grow(&view_columns);
    grow(&view_rows);
    if (map_form.roomy) {
        shrink(&view_columns);
        shrink(&view_rows);
    }
}

static void start_axis(Axis *axis, const Span *span, uint8_t screen_tiles, uint8_t lanes)
{
    axis->first = (uint16_t)span->at >> 3;
    axis->size = (uint16_t)span->size >> 3;
    axis->ring = (uint8_t)axis->first;
    axis->count = screen_tiles + ((span->at & 7) != 0);
    axis->lane = 0;
    axis->lanes = lanes;
}

void map_show(int16_t x, int16_t y) BANKED
{
    span_x.at = span_y.at = 0;
    move_span(&span_x, distance(&span_x, x));
    move_span(&span_y, distance(&span_y, y));
    map_x = span_x.at - span_x.border;
    map_y = span_y.at - span_y.border;
    screen.scx = (uint8_t)span_x.at;
    screen.scy = (uint8_t)span_y.at;
    screen.lcdc = (screen.lcdc & (uint8_t) ~(LCDC_TILES_8000 | LCDC_BG_MAP_1)) | LCDC_BG_ON;
    start_axis(&view_columns, &span_x, SCREEN_WIDTH / 8, SCREEN_WIDTH / 8 + 1);
    start_axis(&view_rows, &span_y, SCREEN_HEIGHT / 8, SCREEN_HEIGHT / 8 + 2);
    if (is_cgb) {
        palette_load_under_window(&map_form.palettes, map_form.palette_count);
    }
    animation_start();
    if (map_form.loading == TILES_RESIDENT) {
        vram_copy_far(VRAM_TILE(VRAM_FIRST_MAP_TILE), &map_form.tiles, 0, map_form.tile_count * TILE_BYTES);
    } else {
        cache_clear();
    }
    for (uint8_t row = 0; row < view_rows.count; row++) {
        strip_draw(&view_rows, row);
    }
    view_is_shown = true;
}

static int8_t part_of(int16_t way)
{
    return way < -LONGEST_STEP ? -LONGEST_STEP : (int8_t)MIN(way, LONGEST_STEP);
}

void map_scroll(int16_t x, int16_t y) BANKED
{
    int16_t dx = x == map_x ? 0 : distance(&span_x, x), dy = y == map_y ? 0 : distance(&span_y, y);
    drew = false;
    if (dx | dy) {
        if ((uint16_t)(dx + LONGEST_SCROLL) > 2 * LONGEST_SCROLL ||
            (uint16_t)(dy + LONGEST_SCROLL) > 2 * LONGEST_SCROLL) {
            map_show(x, y);
            return;
        }
        if (dx) {
            move_span(&span_x, dx);
            map_x = span_x.at - span_x.border;
        }
        if (dy) {
            move_span(&span_y, dy);
            map_y = span_y.at - span_y.border;
        }
        do {
            int8_t part_x = part_of(dx), part_y = part_of(dy);
            step(part_x, part_y);
            dx -= part_x;
            dy -= part_y;
        } while (dx | dy);
    }
    if (animated_tiles) {
        animation_step(!drew);
    }
}
