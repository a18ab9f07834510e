/* A map as a series of stamps: each tile, tile object and image that Tiled draws, in Tiled's order. */
#pragma once

#include "formats/tiled/document.h"

typedef struct {
    const Layer *layer;
    TileRef tile; /* none for the image of an image layer */
    Box box;      /* the pixels that it may touch */
    /* Where the centre of the box's first pixel falls in the picture, from 0 to 1 across and down, and how
     * that moves with one pixel to the right and one down. */
    Vector first, rightward, downward;
} Stamp;

/* Returns false to stop. */
typedef bool StampVisitor(void *data, const Stamp *stamp);

/* Visits the stamps of the drawn layers that touch `area`. False if the visitor stopped. */
bool stamps_visit(Context *cx, const TiledDocument *document, Box area, StampVisitor *visit, void *data);
/* A tile of a tile layer. */
Stamp stamp_of_cell(const TiledDocument *document, const Layer *layer, TileRef tile, int32_t column,
                    int32_t row);

/* The picture of one cell. */
typedef struct {
    Image image;    /* opaque */
    Box area;       /* where it lies on the map */
    uint16_t above; /* as in TiledMap */
} Canvas;

/* A new canvas in the map's background colour. */
Canvas canvas_new(Context *cx, const TiledDocument *document, TiledPoint cell);
/* `frame` counts in the tile's animation, if it has one. */
void canvas_draw(Canvas *canvas, const Stamp *stamp, size_t frame);
/* Tints one colour with another. */
Rgba colour_multiply(Rgba a, Rgba b);

static inline Box cell_area(const TiledDocument *document, TiledPoint cell)
{
    int32_t size = (int32_t)document->cell;
    return (Box){cell.x * size, cell.y * size, (cell.x + 1) * size, (cell.y + 1) * size};
}

static inline Box map_area(const TiledDocument *document)
{
    return (Box){0, 0, (int32_t)(document->columns * document->cell),
                 (int32_t)(document->rows * document->cell)};
}
