#include "gfx/tiling.h"

Tiling tiling_new(Context *cx, uint32_t width, uint32_t height)
{
    TileGrid grid =
        tile_grid_new(cx, (width + TILE_SIDE - 1) / TILE_SIDE, (height + TILE_SIDE - 1) / TILE_SIDE);
    return (Tiling){.width = width, .height = height, .grid = grid};
}

void tiling_cut_row(Context *cx, Tiling *tiling, uint32_t row, const Image *image, uint32_t y)
{
    for (uint32_t x = 0; x < tiling->grid.width; x++) {
        ColorTile tile = color_tile_at(image, x * TILE_SIDE, y);
        tiling->grid.numbers[row * tiling->grid.width + x] = color_tiles_add(cx, &tiling->tiles, &tile);
    }
}

Tiling tiling_of_image(Context *cx, const Image *image)
{
    Tiling tiling = tiling_new(cx, image->width, image->height);
    for (uint32_t row = 0; row < tiling.grid.height; row++) {
        tiling_cut_row(cx, &tiling, row, image, row * TILE_SIDE);
    }
    return tiling;
}

Tiling tiling_of_cells(Context *cx, const TileGrid *cells, const Image *pictures, size_t count)
{
    uint32_t cell = pictures[0].width, side = cell / TILE_SIDE;
    Tiling tiling = tiling_new(cx, cells->width * cell, cells->height * cell);
    /* For each tile of each picture: its number plus one, once it has been met. */
    uint32_t *known = NEW_ARRAY(cx, uint32_t, count * side * side);
    uint32_t *next = tiling.grid.numbers;
    for (uint32_t row = 0; row < tiling.grid.height; row++) {
        const uint32_t *picks = &cells->numbers[row / side * cells->width];
        uint32_t y = row % side;
        for (uint32_t column = 0; column < cells->width; column++) {
            uint32_t *numbers = &known[(picks[column] * side + y) * side];
            for (uint32_t x = 0; x < side; x++) {
                if (numbers[x]) {
                    tiling.tiles.uses.items[numbers[x] - 1]++;
                } else {
                    ColorTile tile = color_tile_at(&pictures[picks[column]], x * TILE_SIDE, y * TILE_SIDE);
                    numbers[x] = color_tiles_add(cx, &tiling.tiles, &tile) + 1;
                }
                *next++ = numbers[x] - 1;
            }
        }
    }
    mem_release(cx, known);
    return tiling;
}

Tiling tiling_of_tiles(Context *cx, const TileGrid *cells, ColorTile *tiles, size_t count)
{
    Image *pictures = NEW_ARRAY(cx, Image, count);
    for (size_t i = 0; i < count; i++) {
        pictures[i] = (Image){TILE_SIDE, TILE_SIDE, tiles[i].pixels};
    }
    Tiling tiling = tiling_of_cells(cx, cells, pictures, count);
    mem_release(cx, pictures);
    return tiling;
}

void tiling_flatten(Context *cx, Tiling *tiling)
{
    size_t count = tiling->tiles.uses.count;
    ColorTile *tiles = (ColorTile *)tiling->tiles.records.data.items;
    if (!image_flatten(&(Image){TILE_PIXELS, (uint32_t)count, tiles->pixels}, RGBA_WHITE)) {
        return;
    }
    /* Tiles that differed only in how clear they were are now the same. */
    Tiling flat = tiling_of_tiles(cx, &tiling->grid, tiles, count);
    mem_release(cx, tiles);
    mem_release(cx, tiling->grid.numbers);
    tiling->tiles = flat.tiles;
    tiling->grid = flat.grid;
}

/* What says how large the rest is. It has an entry of its own. */
typedef struct {
    uint32_t width, height, count;
} Sizes;

bool tiling_recall(Context *cx, MemoKey key, Tiling *tiling)
{
    Sizes sizes;
    if (!memo_recall(MEMO_KEY("sizes", {&key, sizeof key}), &(MemoOutput){&sizes, sizeof sizes}, 1)) {
        return false;
    }
    Context *scratch = context_scratch(cx);
    TileGrid grid = tiling_new(scratch, sizes.width, sizes.height).grid;
    ColorTile *tiles = NEW_ARRAY(scratch, ColorTile, sizes.count);
    const MemoOutput outputs[] = {{tiles, sizes.count * sizeof *tiles},
                                  {grid.numbers, sizeof *grid.numbers * grid.width * grid.height}};
    bool known = memo_recall(key, outputs, COUNT_OF(outputs));
    if (known) {
        *tiling = tiling_of_tiles(cx, &grid, tiles, sizes.count);
        tiling->width = sizes.width;
        tiling->height = sizes.height;
    }
    context_free(scratch);
    return known;
}

void tiling_keep(MemoKey key, const Tiling *tiling)
{
    const TileGrid *grid = &tiling->grid;
    Sizes sizes = {tiling->width, tiling->height, tiling->tiles.records.count};
    const MemoOutput outputs[] = {{tiling->tiles.records.data.items, sizes.count * sizeof(ColorTile)},
                                  {grid->numbers, sizeof *grid->numbers * grid->width * grid->height}};
    memo_keep(key, outputs, COUNT_OF(outputs));
    memo_keep(MEMO_KEY("sizes", {&key, sizeof key}), &(MemoOutput){&sizes, sizeof sizes}, 1);
}
