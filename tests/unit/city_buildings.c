/* What a new row of gb/city/rules/buildings.h may get wrong. */
#include "engines/city/game.h"
#include "engines/city/scenario_map.h"
#include "gb/city/rules/screens.h"
#include "tests/support/support.h"

#include <string.h>

static void pictures_lie_apart_on_the_sheet_and_fit_in_vram(void **state)
{
    (void)state;
    bool taken[LOOK_COUNT] = {
        [LOOK_NO_POWER] = true, [LOOK_NO_ROUTE] = true, [LOOK_FIRE_AGAIN] = true, [LOOK_WAVES_AGAIN] = true};
    int count = 4;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        int left = look_first(kind) % SHEET_COLUMNS, top = look_first(kind) / SHEET_COLUMNS;
        for (int y = top; y < top + kind_height[kind]; y++) {
            for (int x = left; x < left + kind_width[kind] * look_variants(kind); x++, count++) {
                if (x >= SHEET_COLUMNS || y >= SHEET_ROWS || taken[LOOK_AT(x, y)]) {
                    fail_msg("%s: the tile at %d,%d is taken, or off the sheet", kind_words[kind], x, y);
                }
                taken[LOOK_AT(x, y)] = true;
            }
        }
    }
    assert_in_range(count, 0, ART_TILES);
}

#define LETTER(name, word, title, letter, ...) letter,

static void each_building_can_be_typed_in_a_map(void **state)
{
    static const char letters[] = {EACH_KIND(LETTER)};
    for (Kind kind = KIND_FIRST_BUILDING; kind < KIND_COUNT; kind++) {
        char text[CITY_SIDE][CITY_SIDE + 1];
        memset(text, '.', sizeof text);
        for (int y = 0; y < CITY_SIDE; y++) {
            memset(text[y], letters[kind], y < kind_height[kind] ? kind_width[kind] : 0);
            text[y][CITY_SIDE] = '\n';
        }
        const uint8_t *map =
            scenario_map_parse(*state, source_from_bytes(*state, "map.txt", text, sizeof text));
        assert_non_null(map);
        assert_string_equal(kind_words[map[0]], kind_words[kind]);
    }
}

static void each_building_is_in_the_menu(void **state)
{
    (void)state;
    ToolMenu menu = {0};
    tool_menu_lay(&menu);
    for (Kind kind = KIND_FIRST_BUILDING; kind < KIND_COUNT; kind++) {
        tool_menu_find(&menu, kind);
        assert_int_equal(menu.pages[menu.page].tools[menu.row], kind);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(pictures_lie_apart_on_the_sheet_and_fit_in_vram),
        TEST(each_building_can_be_typed_in_a_map),
        TEST(each_building_is_in_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
