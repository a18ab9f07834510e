/* The Snake starter: its rules on the host, and a whole game on the console. */
#include "tests/support/support.h"

#include "games/starters/snake/src/field.h"
#include "gb/lib/random.h"
#include "tests/support/snake_bot.h"

#include <string.h>

enum { MOST_CYCLES = 4000 };

/* Along a round of the whole field. */
static uint8_t way_round(void)
{
    int x = head % ROW - FIELD_LEFT, y = head / ROW - FIELD_TOP;
    if (y == 0) {
        return x ? WAY_LEFT : WAY_DOWN;
    }
    if (x % 2) {
        return y > 1 || x == FIELD_WIDTH - 1 ? WAY_UP : WAY_RIGHT;
    }
    return y < FIELD_HEIGHT - 1 ? WAY_DOWN : WAY_RIGHT;
}

/* Each apple is ranked among the cells that are free, in reading order. Every rank must come up about as
 * often. */
static void any_free_cell_gets_the_apple(void **state)
{
    (void)state;
    enum { GAMES = 150, LAST = 5 };
    uint32_t by_cell[ALL_CELLS] = {0}, by_rank[LAST] = {0};
    for (uint16_t seed = 1; seed <= GAMES; seed++) {
        random_seed(seed);
        for (field_start(); apple != NO_CELL;) {
            assert_int_equal(cells[apple], FREE);
            by_cell[apple]++;
            size_t rank = 0;
            for (size_t cell = 0; free_count == LAST && cell < apple; cell++) {
                rank += cells[cell] == FREE;
            }
            by_rank[rank] += free_count == LAST;
            do {
                assert_true(field_aim(way_round()));
            } while (!field_move());
        }
        assert_null(memchr(cells, FREE, sizeof cells));
    }
    for (size_t cell = 0; cell < ALL_CELLS; cell++) {
        if (cells[cell] != WALL) {
            assert_in_range(by_cell[cell], GAMES * 2 / 3, GAMES * 4 / 3);
        }
    }
    for (size_t rank = 0; rank < LAST; rank++) {
        assert_in_range(by_rank[rank], GAMES / LAST / 2, GAMES / LAST * 3 / 2);
    }
}

static void keys_fill_the_field_at_one_cost(void **state)
{
    Context *cx = *state;
    const char *starter = kit_path(cx, "starters/snake");
    Strings files = folder_files(cx, starter, NULL);
    VEC_EACH (file, &files) {
        Bytes bytes;
        assert_true(file_read(cx, *file, NOWHERE, TEXT_FILE_LIMIT, &bytes));
        assert_true(file_write(cx, support_path(cx, *file + strlen(starter) + 1), bytes.items, bytes.count));
    }
    Playtest *test = snake_bot_open(cx, support_path(cx, "game.yaml"), MODEL_DMG);
    assert_non_null(test);
    assert_int_equal(playtest_cartridge(test)->rom.count, 32 << 10);
    SnakeCosts costs = snake_bot_play(test, 1);
    playtest_run_text(test, "expect score == 267; expect free_count == 0; wait 200; reset; wait 60; expect "
                            "records.best[4] == 267");
    assert_string_equal(playtest_failed(test) ? playtest_failure(test) : "", "");
    assert_in_range(costs.worst_on_full_field, 1, MOST_CYCLES);
    assert_in_range(costs.worst_step, 1, MOST_CYCLES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(any_free_cell_gets_the_apple),
                                       TEST(keys_fill_the_field_at_one_cost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
