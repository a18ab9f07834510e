/* What the torch's files share. A circle is cut into bands of 16 lines from its centre, up and down alike. */
#pragma once

#include "gb/lib/torch.h"

enum { BAND_LINES = 16, MOST_BANDS = TORCH_LARGEST / BAND_LINES, SOLID_TILE = TORCH_FIRST_TILE };

/* A row of sprites on each side. bands.s knows this layout. */
typedef struct {
    uint8_t start;                /* how far from the centre the first is; the rest follow outwards */
    uint8_t counts[2];            /* on the left, and on the right */
    uint8_t first_arc, arc_count; /* which of them have tiles of their own; the others are solid */
    uint8_t tile;
} Band;

typedef struct {
    uint8_t radius, band_count;
    uint8_t traced; /* the lines at the top, and at the bottom, whose right edge the window follows */
    Band bands[MOST_BANDS];
    uint8_t widths[TORCH_LARGEST]; /* the lit pixels on each side, for each line from the centre */
} Circle;

/* What a frame shows: a circle, and a copy of its sprites if there is room for one. */
typedef struct {
    const Circle *circle;
    uint8_t page; /* as in SpritesPage */
    uint8_t size; /* of those, in bytes; 0 if they must be drawn afresh */
} Turn;

extern Circle torch_circle;
extern Turn torch_turns[2];

/* circle.c */
void circle_measure(Circle *circle, uint8_t radius) BANKED;
/* Draws a band's arcs: the pixels outside the circle, or those inside it. Returns the next free tile. */
uint8_t circle_draw_arcs(const Circle *circle, uint8_t band, bool inside) BANKED;

/* setup.c: lays out a circle's sprites and draws their tiles from `tile` on. Returns the next free one. */
uint8_t circle_plan(Circle *circle, uint8_t radius, uint8_t tile) BANKED;

/* bands.s: adds the circle's sprites to OAM, about `torch_x, torch_y`. */
void bands_draw(const Circle *circle, uint8_t attributes);

void bands_keep(uint8_t page);

/* Writes the values of WX for the traced lines and for the middle. */
extern uint8_t edges_centre;
void edges_fill(uint8_t *to, const Circle *circle);

/* What the interrupts do in one frame. raster.s knows this layout. */
enum { NO_RUN = 255, MOST_TRACED = 32 };

/* Lines that each take the next of the edges. */
typedef struct {
    uint8_t line;      /* the one before its first, or NO_RUN */
    uint8_t from, end; /* the low bytes of the edges' addresses */
} Run;

typedef struct {
    uint8_t first_wx;
    Run top, bottom;                /* one goes forwards through the edges, and the other backwards */
    uint8_t edges[MOST_TRACED + 2]; /* values of WX: all dark, each traced line, and the middle */
    uint8_t x, y, split;            /* what it was made for */
    uint8_t first_edge;
} Raster;

_Static_assert(sizeof(Raster) == 45 && offsetof(Circle, widths) == 21, "raster.s and bands.s know these");

/* raster.s. Neither crosses a page. */
extern Raster torch_rasters[2];
extern const Raster *raster_next;
/* Takes over the STAT interrupt from the next frame on, or gives it back. */
void raster_start(void);
void raster_stop(void);
