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
    Image image = image_new(*state, 17, 8);
    image_flatten(&image, art_color(1));
    ColorTiles set = {0};
    TileGrid grid = color_tiles_cut(*state, &set, &image);
    assert_int_equal(grid.width, 3);
    assert_memory_equal(grid.numbers, ((uint32_t[]){0, 0, 1}), 3 * sizeof(uint32_t));
    assert_int_equal(set.uses.items[0], 2);
    assert_int_equal(color_tiles_items(&set)[1].pixels[1].bits, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_row_is_its_low_bits_and_then_its_high_bits),
        TEST(flips_move_each_pixel),
        TEST(a_set_shares_only_what_it_may),
        TEST(a_ragged_picture_is_padded_with_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
