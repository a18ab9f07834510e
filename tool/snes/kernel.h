/* The inner loops of colour reduction: 64 pixels against a palette. They are all integer arithmetic, so each
 * set of them gives the same results. */
#pragma once

#include "gfx/image.h"

enum { CELL_SIDE = 8, CELL_PIXELS = 64 };

/* The pixels of one tile, row after row. */
typedef struct {
    Rgba pixels[CELL_PIXELS];
} Cell;

/* The squared distance of pixel p from colour c is |p|² - 2 p·c + |c|². With both centred on 128 and scaled
 * as below, two multiply-adds of 16-bit pairs give 256 times the part that depends on c, and leave the low
 * byte free for the colour's index. A clear pixel is all zeros, and so equally near to every colour. */
typedef struct {
    int16_t red_green[CELL_PIXELS][2]; /* 16 r, 16 g */
    int16_t blue_one[CELL_PIXELS][2];  /* 16 b, 256 */
    int32_t rest[2];                   /* of each half: the sum of the parts that do not depend on c */
} KernelCell;

typedef struct {
    int16_t red_green[2];  /* -32 r, -32 g */
    int16_t blue_power[2]; /* -32 b, |c|² less a bias that makes it fit */
} KernelColour;

void kernel_prepare_cell(KernelCell *prepared, const Cell *cell);
KernelColour kernel_prepare_colour(Rgba colour);

typedef struct {
    /* The squared error of drawing the cell in these colours, or `limit` if that is less. */
    uint32_t (*error)(const KernelCell *cell, const KernelColour *colours, uint32_t count, uint32_t limit);
    /* Gives each pixel the index of its nearest colour, the lowest of equals. Returns the squared error. */
    uint32_t (*nearest)(const KernelCell *cell, const KernelColour *colours, uint32_t count,
                        uint8_t *indices);
    /* The squared difference over all four channels. */
    uint32_t (*difference)(const Cell *a, const Cell *b);
} Kernels;

extern const Kernels kernels_portable;
/* The fastest that this processor runs. */
const Kernels *kernels_best(void);
