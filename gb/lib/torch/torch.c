/* The scanline method's work in each frame. */
#include "gb/lib/frame.h"
#include "gb/lib/map.h"
#include "gb/lib/sprites.h"
#include "gb/lib/torch/internal.h"

enum { WX_LEFT = 7, WX_LAST_COLUMN = 166, WX_HIDDEN = 167 };

static const Circle *circle;
static Raster *raster;
static uint8_t drawn_bytes;
bool torch_unchanged;

void torch_move(uint8_t x, uint8_t y)
{
    if (torch_unchanged && x == torch_x && y == torch_y) {
        return;
    }
    uint8_t half = map_port.size >> 1;
    torch_unchanged = false;
    torch_x = x;
    torch_y = y;
    map_port.left = x - half;
    map_port.top = y - half;
}

/* The DMG cannot begin the window in the last column: cover_last_column sees to that. mGBA forgets the
 * window for a whole frame if it begins further out than WX_HIDDEN. */
static void find_edges(void)
{
    static uint8_t centre, left;
    static uint8_t *edge;
    static const uint8_t *width;
    centre = torch_leaves_out & TORCH_NO_WINDOW ? WX_HIDDEN : torch_x + WX_LEFT;
    edge = raster->edges;
    width = &circle->widths[circle->radius];
    *edge = torch_leaves_out & TORCH_NO_WINDOW ? WX_HIDDEN : WX_LEFT;
    for (left = circle->traced + 1; left; left--) {
        uint8_t wx = (uint8_t)(centre + (left == 1 ? circle->radius : *--width));
        *++edge = wx >= WX_LAST_COLUMN ? WX_HIDDEN : wx;
    }
}

/* A run of `traced` + 1 lines from `line`, less those at or above the first line and those below the split. */
static void plan_run(Run *run, int16_t line, uint8_t index, int8_t way)
{
    int16_t end = line + circle->traced + 1, limit = MIN(raster->split, SCREEN_HEIGHT);
    if (line < 1) {
        index += (uint8_t)(way * (int8_t)(MIN(end, 1) - line - 1));
        raster->first_wx = raster->edges[index];
        index += (uint8_t)way;
        line = 1;
    }
    end = MIN(end, limit);
    run->line = line < end ? (uint8_t)(line - 1) : NO_RUN;
    run->from = (uint8_t)(uintptr_t)&raster->edges[index];
    run->end = (uint8_t)(run->from + way * (int8_t)(end - line));
}

static void plan_raster(void)
{
    if (raster->x != torch_x) {
        find_edges();
    }
    raster->x = torch_x;
    raster->y = torch_y;
    raster->split = screen.split;
    raster->first_wx = raster->edges[0];
    plan_run(&raster->top, torch_y - circle->radius, 1, 1);
    plan_run(&raster->bottom, torch_y + circle->radius - circle->traced, circle->traced, -1);
}

/* The lines whose window should begin in the last column get a sprite there, which reaches away from the centre. */
static void cover_last_column(void)
{
    uint8_t width = SCREEN_WIDTH - 1 - torch_x, line = circle->radius - circle->traced;
    uint8_t count = 1;
    if (width == circle->radius) {
        count = (uint8_t)((line + BAND_LINES - 1) / BAND_LINES);
        line = 0;
    } else {
        while (line < circle->radius && circle->widths[line] > width) {
            line++;
        }
        count = line < circle->radius && circle->widths[line] == width;
    }
    for (; count; count--, line += BAND_LINES) {
        OamEntry sprite = {(uint8_t)(OAM_TOP + torch_y + line), OAM_LEFT + SCREEN_WIDTH - 1, SOLID_TILE, ATTRIBUTE_PALETTE};
        sprite_draw(&sprite);
        sprite.y = (uint8_t)(OAM_TOP + torch_y - line - BAND_LINES);
        sprite_draw(&sprite);
    }
}

static void draw_sprites(void)
{
    bands_draw(circle, ATTRIBUTE_PALETTE);
    if (torch_x >= SCREEN_WIDTH - 1 - TORCH_LARGEST) {
        cover_last_column();
    }
    drawn_bytes = shadow_oam_used;
    torch_unchanged = torch_circles[0].radius == torch_circles[1].radius;
}

void torch_draw(void)
{
    if (raster == &torch_rasters[0]) {
        raster = &torch_rasters[1];
        circle = &torch_circles[1];
    } else {
        raster = &torch_rasters[0];
        circle = &torch_circles[0];
    }
    if (raster->x != torch_x || raster->y != torch_y || raster->split != screen.split) {
        plan_raster();
    }
    raster_next = raster;
    if (torch_unchanged) {
        shadow_oam_used = drawn_bytes;
    } else if (!(torch_leaves_out & TORCH_NO_SPRITES)) {
        draw_sprites();
    }
}
