#include "gfx/tiling.h"
#include "tests/support/art.h"
#include "tests/support/support.h"

static void a_row_is_its_low_bits_and_then_its_high_bits(void **state)
{
    (void)state;
    Tile tile = tile_encode((const uint8_t[TILE_PIXELS]){0, 2, 3, 3, 3, 3, 2, 0, 1});
    assert_memory_equal(tile.bytes, "\x3C\x7E\x80\x00", 4);
}

static void flips_move_each_pixel(void **state)
{
    (void)state;
    Tile tile = art_tile(&(uint64_t){1});
    uint8_t before[TILE_PIXELS], after[TILE_PIXELS];
    tile_decode(&tile, before);
    for (uint8_t flips = 0; flips <= (uint8_t)(FLIP_X | FLIP_Y); flips += FLIP_X) {
        Tile flipped = tile_flip(&tile, flips);
        tile_decode(&flipped, after);
        for (int i = 0; i < TILE_PIXELS; i++) {
            assert_int_equal(after[i], before[i ^ (flips & FLIP_X ? 7 : 0) ^ (flips & FLIP_Y ? 56 : 0)]);
        }
    }
}

static void a_set_shares_only_what_it_may(void **state)
{
    Tile tile = art_tile(&(uint64_t){1}), mirrored = tile_flip(&tile, FLIP_X);
    TileSet set = {0};
    assert_int_equal(tile_set_add_unshared(*state, &set, &tile), 0);
    assert_int_equal(tile_set_add(*state, &set, &tile, 0).number, 1);
    TileUse use = tile_set_add(*state, &set, &mirrored, FLIP_X | FLIP_Y);
    assert_int_equal(use.number, 1);
    assert_int_equal(use.flips, FLIP_X);
    assert_int_equal(tile_set_add(*state, &set, &mirrored, FLIP_Y).number, 2);
}

static void a_ragged_picture_is_padded_with_clear(void **state)
{
    Image image = image_filled(*state, 17, 8, art_color(1));
    Tiling tiling = tiling_of_image(*state, &image);
    assert_int_equal(tiling.grid.width, 3);
    assert_memory_equal(tiling.grid.numbers, ((uint32_t[]){0, 0, 1}), 3 * sizeof(uint32_t));
    assert_int_equal(tiling.tiles.uses.items[0], 2);
    assert_int_equal(tiling_pixel(&tiling, 17, 0).bits, 0);
}

static void assert_same_tiling(const Tiling *a, const Tiling *b)
{
    size_t count = a->tiles.uses.count;
    assert_int_equal(count, b->tiles.uses.count);
    assert_memory_equal(a->tiles.uses.items, b->tiles.uses.items, count * sizeof(uint32_t));
    assert_memory_equal(color_tiles_items(&a->tiles), color_tiles_items(&b->tiles),
                        count * sizeof(ColorTile));
    assert_memory_equal(a->grid.numbers, b->grid.numbers, sizeof(uint32_t) * a->grid.width * a->grid.height);
}

/* The pictures share tiles, and some differ only in that one is clear where the other is white. */
static void cells_give_the_tiling_that_their_pixels_would(void **state)
{
    enum { COLUMNS = 7, ROWS = 5, PICTURES = 6 };
    const Rgba dots[] = {RGBA(0, 0, 0, 0), RGBA_WHITE, art_color(1)};
    for (uint32_t cell = 8; cell <= 32; cell += 8) {
        Image pictures[PICTURES], whole = image_new(*state, COLUMNS * cell, ROWS * cell);
        for (uint32_t i = 0; i < PICTURES; i++) {
            pictures[i] = image_filled(*state, cell, cell, art_color(2));
            *image_at(&pictures[i], i / 3 * (cell - 1), 3) = dots[i % 3];
        }
        TileGrid cells = tile_grid_new(*state, COLUMNS, ROWS);
        for (uint32_t i = 0; i < COLUMNS * ROWS; i++) {
            cells.numbers[i] = (i * i + i / 3 + 4) % PICTURES;
            image_copy(&whole, i % COLUMNS * cell, i / COLUMNS * cell, &pictures[cells.numbers[i]], 0, 0,
                       cell, cell);
        }
        Tiling made = tiling_of_cells(*state, &cells, pictures, PICTURES),
               cut = tiling_of_image(*state, &whole);
        assert_same_tiling(&made, &cut);
        tiling_flatten(*state, &made);
        image_flatten(&whole, RGBA_WHITE);
        assert_true(made.tiles.uses.count < cut.tiles.uses.count);
        cut = tiling_of_image(*state, &whole);
        assert_same_tiling(&made, &cut);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_row_is_its_low_bits_and_then_its_high_bits),  TEST(flips_move_each_pixel),
        TEST(cells_give_the_tiling_that_their_pixels_would), TEST(a_set_shares_only_what_it_may),
        TEST(a_ragged_picture_is_padded_with_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
