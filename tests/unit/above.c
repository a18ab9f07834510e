#include "engines/rpg/world/world.h"
#include "formats/png.h"
#include "tests/support/support.h"

/* Four cells: a black quarter over white ground, the same over grey, three black quarters over grey, and
 * white all over. */
static void a_cell_hides_where_that_is_less_wrong(void **state)
{
    Context *cx = *state;
    const Rgba white = {255, 255, 255, 255}, grey = {170, 170, 170, 255}, black = {0, 0, 0, 255};
    Image tiles = image_new(cx, 5 * 16, 16);
    for (uint32_t y = 0; y < 16; y++) {
        for (uint32_t x = 0; x < 16; x++) {
            *image_at(&tiles, x, y) = *image_at(&tiles, 64 + x, y) = white;
            *image_at(&tiles, 16 + x, y) = grey;
            *image_at(&tiles, (x < 8 && y < 8 ? 32 : 48) + x, y) = black;
        }
    }
    assert_true(png_save(cx, support_path(cx, "tiles.png"), &tiles));
    support_file(
        cx, "m.tmx",
        "<map orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='5' columns='5'>"
        "<image source='tiles.png'/></tileset>"
        "<layer width='4' height='1'><data encoding='csv'>1,2,2,2</data></layer>"
        "<layer name='above' width='4' height='1'><data encoding='csv'>3,3,4,5</data></layer></map>");
    const Project *project = project_load(
        cx, support_file(cx, "game.yaml",
                         "engine: rpg\ntitle: T\nstart: { at: m }\nmaps: { m: { file: m.tmx } }"));
    Cartridge *cartridge = NEW(cx, Cartridge);
    assert_true(project_build(cx, project, NEW(cx, BuildOptions), cartridge));
    const RpgGame *game = cartridge->game;
    const uint8_t expected[] = {CELL_ABOVE, CELL_FREE, CELL_ABOVE, CELL_FREE};
    assert_memory_equal(game->world->maps.items[0].flags, expected, sizeof expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(a_cell_hides_where_that_is_less_wrong)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
