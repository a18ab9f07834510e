/* Which cells hide an actor on the DMG. A sprite there is either in front of the whole background, or behind
 * all of it but the lightest shade. So each cell takes whichever of the two gets fewer pixels wrong. */
#include "gb/map_built.h"

#include "gb/lib/vram.h"

/* For each motif: its pixels that would cover a sprite, counted as a loss unless it is above. */
static int32_t *weigh_motifs(Context *cx, const MapArt *art, const Form *form)
{
    int32_t *gains = NEW_ARRAY(cx, int32_t, art->motifs.count);
    for (uint32_t number = 0; number < art->motifs.count; number++) {
        const uint8_t *rows = form->tiles.items[form->numbers[number]].bytes;
        int32_t ink = 0;
        for (size_t i = 0; i < TILE_BYTES; i += 2) {
            ink += __builtin_popcount(rows[i] | rows[i + 1]);
        }
        gains[number] = map_art_motif(art, number)->above ? ink : -ink;
    }
    return gains;
}

/* `motifs` is the cell's first, and its rows are `pitch` apart. Returns whether it hides. */
static bool judge_cell(const MapArt *art, const int32_t *gains, const uint32_t *motifs, size_t pitch,
                       uint8_t *kind)
{
    uint32_t side = art->cell / TILE_SIDE;
    int32_t gain = 0;
    for (uint32_t i = 0; i < side * side; i++) {
        gain += gains[motifs[i / side * pitch + i % side]];
    }
    if (gain > 0 && *kind == CELL_FREE) {
        *kind = CELL_ABOVE;
    }
    return *kind == CELL_ABOVE;
}

static bool has_above(const MapArt *art)
{
    for (uint32_t number = 0; number < art->motifs.count; number++) {
        if (map_art_motif(art, number)->above) {
            return true;
        }
    }
    return false;
}

bool map_mark_above(Context *cx, MapArt *art, const Form *form)
{
    if (!has_above(art)) {
        return false;
    }
    int32_t *gains = weigh_motifs(cx, art, form);
    size_t side = art->cell / TILE_SIDE;
    bool any = false;
    for (size_t i = 0; i < (size_t)art->columns * art->rows; i++) {
        size_t first = (i / art->columns * art->grid.width + i % art->columns) * side;
        any |= judge_cell(art, gains, &art->grid.numbers[first], art->grid.width, &art->kinds[i]);
    }
    VEC_EACH (site, &art->sites) {
        VEC_EACH (look, &site->looks) {
            for (size_t i = 0; i < site->cells.count; i++) {
                any |= judge_cell(art, gains, &look->motifs[i * side * side], side, &look->kinds[i]);
            }
        }
    }
    mem_release(cx, gains);
    return any;
}
