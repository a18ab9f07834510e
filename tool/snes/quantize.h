/* Chooses palettes for a picture, a palette for each of its cells, and a colour for each pixel, for the least
 * squared error in RGB. The same cells always give the same result.
 *
 * General quantizers make one palette, from nothing. This one makes up to eight together, and for video it
 * carries on from the frame before, which is both faster and steadier. */
#pragma once

#include "snes/tiles.h"

typedef struct {
    uint32_t cell_count;
    uint32_t palettes;
    uint32_t colours; /* in each palette, with index 0; at most 256 in all */
    /* Index 0 is one colour that all palettes share, as the console's backdrop is. Otherwise it is clear. */
    bool backdrop;
    const Kernels *kernels; /* NULL for the fastest */
} QuantizeShape;

typedef struct {
    Rgba colours[SNES_COLOURS]; /* palette after palette */
    uint8_t *palette_of;        /* by cell */
    uint8_t (*indices)[CELL_PIXELS];
    uint64_t error;
} Quantized;

typedef struct Quantizer Quantizer;

Quantizer *quantizer_new(Context *cx, const QuantizeShape *shape);
/* Each result lasts until the next call. */
const Quantized *quantizer_solve(Quantizer *quantizer, const Cell *cells);
/* For the frames of a video in turn. What stands still in the picture keeps its colours. */
const Quantized *quantizer_follow(Quantizer *quantizer, const Cell *cells);

/* The indices of one cell of the last result, with a fixed pattern of the two nearest colours where those are
 * close enough to blend. The pattern belongs to the screen, so it does not crawl. */
void quantizer_dither(const Quantizer *quantizer, uint32_t cell, uint8_t indices[CELL_PIXELS]);
