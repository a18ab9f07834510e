/* One row of a minimap, as inks (gb/lib/plot.h). drawing.s knows this layout. */
#pragma once

#include "gb/lib/compiler.h"
#include "rules/kernels.h"

enum { MINIMAP_SHADES = 65 };

typedef struct {
    uint8_t inks[64]; /* by kind */
    /* A layer's value v has shades[((v & mask) + 3) / 4], or leaves the kind's ink if either is 0. */
    uint8_t shades[MINIMAP_SHADES + 1];
    uint8_t mask;
    uint8_t kept; /* the bits of the kind's ink that show through a block's shade */
    uint8_t unused[60];
    uint8_t row[64];
} MinimapPage;
_Static_assert(sizeof(MinimapPage) == 256, "it fills a page");

/* Minimaps are drawn while the model is settled. */
#define minimap_page (*(MinimapPage *)city_page)

/* From a row of LAYER_MAP. */
void minimap_row_paint(const uint8_t *cells);
/* From a row of a layer, or from every other byte of one if `by_block`. */
void minimap_row_shade(const uint8_t *values, bool by_block);
/* Paints a row of LAYER_MAP in the shades of 1 more than its buildings' moods. It must follow the row above.
 */
void minimap_row_moods(const uint8_t *cells);
