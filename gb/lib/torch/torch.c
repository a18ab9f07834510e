/* The scanline method's work in each frame. */
#include "gb/lib/frame.h"
#include "gb/lib/map.h"
#include "gb/lib/sprites.h"
#include "gb/lib/torch/internal.h"

#include <string.h>

enum { WX_LEFT = 7, WX_HIDDEN = 167 };

Turn torch_turns[2];

static const Circle *circle;
static Raster *raster;
static uint8_t first_edge, split;
static bool is_second, has_moved;

void torch_move(uint8_t x, uint8_t y)
{
    if (x != torch_x || y != torch_y) {
        has_moved = true;
    } else if (torch_turns[0].size) {
        return;
    }
    uint8_t half = map_port.size >> 1;
    torch_turns[0].size = torch_turns[1].size = 0;
    torch_x = x;
    torch_y = y;
    map_port.left = x - half;
    map_port.top = y - half;
}

static void find_edges(void)
{
    bool hidden = torch_leaves_out & TORCH_NO_WINDOW;
    raster->x = torch_x;
    raster->edges[0] = hidden ? WX_HIDDEN : WX_LEFT;
    edges_centre = hidden ? WX_HIDDEN : torch_x + WX_LEFT;
    edges_fill(&raster->edges[1], circle);
}

/* A run of `traced` + 1 lines from `line`, less those at or above the first line and those below the split.
 */
static void plan_run(Run *run, int16_t line, bool forwards)
{
    static uint8_t count, skipped, first, limit, index;
    count = circle->traced + 1;
    skipped = line < 1 ? (uint8_t)MIN(1 - line, count) : 0;
    index = forwards ? 1 + skipped : (uint8_t)(count - 1 - skipped);
    if (skipped) {
        first_edge = forwards ? index - 1 : index + 1;
    }
    first = (uint8_t)(line + skipped);
    limit = MIN(screen.split, SCREEN_HEIGHT);
    count -= skipped;
    if (count == 0 || first >= limit) {
        run->line = NO_RUN;
        return;
    }
    count = MIN(count, (uint8_t)(limit - first));
    index += (uint8_t)(uintptr_t)raster->edges;
    run->line = first - 1;
    run->from = index;
    run->end = forwards ? index + count : index - count;
}

static void plan_raster(void)
{
    if (raster->x != torch_x) {
        find_edges();
    }
    if (raster->y != torch_y || raster->split != screen.split) {
        raster->y = torch_y;
        raster->split = screen.split;
        first_edge = 0;
        plan_run(&raster->top, torch_y - circle->radius, true);
        plan_run(&raster->bottom, (int16_t)(torch_y + circle->radius - circle->traced), false);
        raster->first_edge = first_edge;
    }
    raster->first_wx = raster->edges[raster->first_edge];
}

/* The lines whose window cannot begin in the last column (bands.s) get a sprite there, which reaches away
 * from the centre. */
static void cover_last_column(void)
{
    static uint8_t width, line, count;
    width = SCREEN_WIDTH - 1 - torch_x;
    line = circle->radius - circle->traced;
    count = 0;
    if (width == circle->radius) {
        count = (uint8_t)((line + BAND_LINES - 1) / BAND_LINES);
        line = 0;
    } else if (width && circle->traced) {
        const uint8_t *found = memchr(&circle->widths[line], width, circle->traced);
        count = found != NULL;
        line = count ? (uint8_t)(found - circle->widths) : 0;
    }
    for (; count; count--, line += BAND_LINES) {
        OamEntry sprite = {(uint8_t)(OAM_TOP + torch_y + line), OAM_LEFT + SCREEN_WIDTH - 1, SOLID_TILE,
                           ATTRIBUTE_PALETTE};
        sprite_draw(&sprite);
        sprite.y = (uint8_t)(OAM_TOP + torch_y - line - BAND_LINES);
        sprite_draw(&sprite);
    }
}

static void draw_afresh(void)
{
    Turn *turn = is_second ? &torch_turns[1] : &torch_turns[0];
    raster = (Raster *)raster_next;
    circle = turn->circle;
    plan_raster();
    if (torch_leaves_out & TORCH_NO_SPRITES) {
        return;
    }
    bands_draw(circle, ATTRIBUTE_PALETTE);
    if (torch_x >= SCREEN_WIDTH - 1 - TORCH_LARGEST) {
        cover_last_column();
    }
    if (turn->page) {
        /* A light that has just moved is likely to move again, and then a copy is wasted. */
        if (has_moved) {
            has_moved = false;
            return;
        }
        bands_keep(turn->page);
    }
    turn->size = shadow_oam_used;
}

bool torch_is_stale(void)
{
    return !(torch_turns[0].size && torch_turns[1].size) || split != screen.split;
}

/* Without a ring, the last frame's sprites are still in place. */
void torch_draw(void)
{
    if (split != screen.split) {
        split = screen.split;
        torch_turns[0].size = torch_turns[1].size = 0;
    }
    is_second = !is_second;
    if (is_second) {
        raster_next = &torch_rasters[1];
        shadow_oam_used = torch_turns[1].size;
        sprites_page.page = torch_turns[1].page;
    } else {
        raster_next = &torch_rasters[0];
        shadow_oam_used = torch_turns[0].size;
        sprites_page.page = torch_turns[0].page;
    }
    if (shadow_oam_used == 0) {
        sprites_page.page = 0;
        draw_afresh();
    }
    sprites_page.kept = shadow_oam_used;
}
