/* Art made to suit one machine: shades or palettes, and numbered tiles that fit in VRAM. */
#pragma once

#include "gb/map_art.h"
#include "gfx/palettes.h"
#include "gfx/views.h"

#define ANY_CAPACITY UINT32_MAX

typedef struct {
    const MapArt *art;
    uint8_t form; /* FORM_DMG or FORM_CGB */
    /* Motifs: the art's own grid or one with a border, and those that may be put in their place. */
    TileGrid grid;
    const Alternative *alternatives;
    size_t alternative_count;
    uint32_t border_x, border_y; /* in tiles */
    uint32_t capacity;           /* the most tiles in a view, past which they are merged */
    uint8_t palette_budget;
} FormJob;

typedef struct {
    /* The animated ones in their first step, clock by clock, and the still ones: `count` in all. The further
     * steps follow. */
    VEC(Tile) tiles;
    uint32_t count;
    Bytes clocks; /* as gb/lib/map_layout.h has them */
    Palette palettes[MOST_PALETTES];
    uint8_t palette_count;
    uint32_t *numbers;   /* each motif's tile */
    uint8_t *attributes; /* for each motif */
    uint32_t *merged;    /* NULL unless tiles had to be merged: then the tile for each index */
    uint32_t peak;       /* the most tiles in a view */
} Form;

/* Warns of the colours and tiles that had to be given up. */
Form form_make(Context *cx, const FormJob *job);

/* An index is a position in the job's grid, or counts on through its alternatives. */
static inline uint32_t form_motif_at(const FormJob *job, size_t index)
{
    size_t positions = (size_t)job->grid.width * job->grid.height;
    return index < positions ? job->grid.numbers[index] : job->alternatives[index - positions].number;
}

static inline uint32_t form_tile_at(const FormJob *job, const Form *form, size_t index)
{
    return form->merged ? form->merged[index] : form->numbers[form_motif_at(job, index)];
}

/* The job's grid and alternatives, as tile numbers. */
ViewJob form_views(Context *cx, const FormJob *job, const Form *form);
