/* Draws a map. Cells that get the same stamps have the same look, and each look is drawn once. */
#include "formats/tiled/looks.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* The largest map, painted over 32 times. */
#define MOST_DRAWN_PIXELS ((uint64_t)32 * TILED_LONGEST_SIDE * TILED_LONGEST_SIDE)
enum { MOST_ANIMATED_STAMPS = 1 << 19 };

typedef struct {
    Context *cx;
    const TiledDocument *document;
    XXH128_hash_t *digests; /* for each cell, of its stamps so far */
    bool *moves;            /* for each cell */
    uint64_t pixels;
    size_t animated_stamps;
    Looks looks;
} Painter;

static Box cells_under(const TiledDocument *document, Box pixels)
{
    int32_t cell = (int32_t)document->cell;
    return (Box){pixels.left / cell, pixels.top / cell, (pixels.right + cell - 1) / cell,
                 (pixels.bottom + cell - 1) / cell};
}

static Box seen_from_cell(const TiledDocument *document, Box box, int32_t column, int32_t row)
{
    return box_moved(box, -column * (int32_t)document->cell, -row * (int32_t)document->cell);
}

static bool digest_stamp(void *data, const Stamp *stamp)
{
    Painter *painter = data;
    const TiledDocument *document = painter->document;
    Box pixels = box_overlap(stamp->box, map_area(document)), cells = cells_under(document, pixels);
    bool moves = animation_period(stamp) > 0;
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            size_t cell = (uint32_t)y * document->columns + (uint32_t)x;
            struct {
                XXH128_hash_t beneath;
                Stamp stamp;
            } pile = {painter->digests[cell], *stamp};
            pile.stamp.box = seen_from_cell(document, stamp->box, x, y);
            painter->digests[cell] = XXH3_128bits(&pile, sizeof pile);
            painter->moves[cell] |= moves;
        }
    }
    painter->pixels += MAX(box_area(pixels), TILE_PIXELS);
    return painter->pixels <= MOST_DRAWN_PIXELS;
}

static void number_looks(Painter *painter)
{
    const TiledDocument *document = painter->document;
    Looks *looks = &painter->looks;
    Records digests = {.size = sizeof *painter->digests};
    looks->grid = tile_grid_new(painter->cx, document->columns, document->rows);
    for (uint32_t cell = 0; cell < document->columns * document->rows; cell++) {
        looks->grid.numbers[cell] = records_add(painter->cx, &digests, &painter->digests[cell]);
        if (looks->all.count < digests.count) {
            VEC_PUSH(painter->cx, &looks->all,
                     (Look){.canvas = canvas_new(painter->cx, document, (TiledPoint){0, 0}),
                            .first_cell = cell,
                            .moves = painter->moves[cell]});
        }
    }
}

static bool draw_stamp(void *data, const Stamp *stamp)
{
    Painter *painter = data;
    const TiledDocument *document = painter->document;
    Box cells = cells_under(document, box_overlap(stamp->box, map_area(document)));
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            size_t cell = (uint32_t)y * document->columns + (uint32_t)x;
            Look *look = &painter->looks.all.items[painter->looks.grid.numbers[cell]];
            if (look->first_cell != cell) {
                continue;
            }
            Stamp local = *stamp;
            local.box = seen_from_cell(document, stamp->box, x, y);
            canvas_draw(&look->canvas, &local, 0);
            if (look->moves) {
                VEC_PUSH(painter->cx, &look->stamps, local);
                painter->animated_stamps++;
            }
        }
    }
    return painter->animated_stamps <= MOST_ANIMATED_STAMPS;
}

static void hand_over(Context *cx, const Painter *painter, TiledMap *map)
{
    const Looks *looks = &painter->looks;
    Image *pictures = NEW_ARRAY(painter->cx, Image, looks->all.count);
    for (size_t i = 0; i < looks->all.count; i++) {
        pictures[i] = looks->all.items[i].canvas.image;
    }
    map->picture = tiling_of_cells(cx, &looks->grid, pictures, looks->all.count);
    map->above = NEW_ARRAY(cx, uint16_t, map->columns * map->rows);
    for (uint32_t cell = 0; cell < map->columns * map->rows; cell++) {
        map->above[cell] = looks->all.items[looks->grid.numbers[cell]].canvas.above;
    }
}

static bool paint(Context *cx, Painter *painter, TiledMap *map)
{
    Box area = map_area(map->document);
    if (!stamps_visit(painter->cx, map->document, area, digest_stamp, painter)) {
        diag_error(cx, map->at,
                   "this map's layers draw more than %lu pixels in all\nMerge some, or use smaller tiles.",
                   (unsigned long)MOST_DRAWN_PIXELS);
        return false;
    }
    number_looks(painter);
    if (!stamps_visit(painter->cx, map->document, area, draw_stamp, painter)) {
        animations_report_excess(cx, map);
        return false;
    }
    hand_over(cx, painter, map);
    return animations_find(cx, map, &painter->looks);
}

bool looks_draw(Context *cx, TiledMap *map)
{
    Painter painter = {.cx = context_scratch(cx), .document = map->document};
    painter.digests = NEW_ARRAY(painter.cx, XXH128_hash_t, map->columns * map->rows);
    painter.moves = NEW_ARRAY(painter.cx, bool, map->columns * map->rows);
    bool painted = paint(cx, &painter, map);
    context_free(painter.cx);
    return painted;
}
