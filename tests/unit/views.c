#include "gfx/views.h"
#include "tests/support/art.h"
#include "tests/support/support.h"

enum { TILE_COUNT = 500 };

static ViewJob random_job(Context *cx, uint64_t *seed, uint32_t width, uint32_t height, uint32_t in_use)
{
    Tile *tiles = NEW_ARRAY(cx, Tile, TILE_COUNT);
    for (int i = 0; i < TILE_COUNT; i++) {
        tiles[i] = art_tile(seed);
    }
    ViewJob job = {.grid = tile_grid_new(cx, width, height), .tile_count = TILE_COUNT, .tiles = tiles};
    for (uint32_t i = 0; i < width * height; i++) {
        job.grid.numbers[i] = support_random(seed, in_use);
    }
    return job;
}

static ViewJob varied_job(Context *cx, uint64_t *seed, bool wrap)
{
    uint32_t width = 10 + support_random(seed, 20), height = 10 + support_random(seed, 20);
    ViewJob job = random_job(cx, seed, width, height, TILE_COUNT);
    job.wrap = wrap;
    job.alternative_count = support_random(seed, 20);
    job.alternatives = NEW_ARRAY(cx, Alternative, job.alternative_count);
    for (size_t i = 0; i < job.alternative_count; i++) {
        job.alternatives[i] =
            (Alternative){support_random(seed, width * height), support_random(seed, TILE_COUNT)};
    }
    return job;
}

static uint32_t count_slowly(const ViewJob *job, uint32_t left, uint32_t top)
{
    uint32_t width = job->grid.width, height = job->grid.height, count = 0;
    if (!job->wrap) {
        left = MIN(left, MAX(width, VIEW_WIDTH) - VIEW_WIDTH);
        top = MIN(top, MAX(height, VIEW_HEIGHT) - VIEW_HEIGHT);
    }
    bool seen[TILE_COUNT] = {0};
    for (uint32_t i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i++) {
        seen[job->grid.numbers[(top + i / VIEW_WIDTH) % height * width + (left + i % VIEW_WIDTH) % width]] =
            true;
    }
    for (const Alternative *other = job->alternatives; other < job->alternatives + job->alternative_count;
         other++) {
        seen[other->number] |= (other->position % width + width - left) % width < VIEW_WIDTH &&
                               (other->position / width + height - top) % height < VIEW_HEIGHT;
    }
    for (int i = 0; i < TILE_COUNT; i++) {
        count += seen[i];
    }
    return count;
}

static void pressure_is_what_counting_each_view_gives(void **state)
{
    uint64_t seed = 1;
    for (int run = 0; run < 12; run++) {
        ViewJob job = varied_job(*state, &seed, run % 2);
        Pressure pressure = views_pressure(*state, &job);
        for (uint32_t i = 0; i < job.grid.width * job.grid.height; i++) {
            assert_int_equal(pressure.counts[i], count_slowly(&job, i % job.grid.width, i / job.grid.width));
            assert_true(pressure.counts[i] <= pressure.peak.count);
        }
        assert_int_equal(pressure.peak.count, count_slowly(&job, pressure.peak.x, pressure.peak.y));
    }
}

static void every_view_fits_and_kept_tiles_stay_put(void **state)
{
    uint64_t seed = 2;
    enum { KEPT = 8 };
    for (int run = 0; run < 8; run++) {
        ViewJob job = varied_job(*state, &seed, run % 2);
        job.capacity = 20 + support_random(&seed, 200);
        job.kept = KEPT;
        size_t count = (size_t)job.grid.width * job.grid.height;
        const uint32_t *drawn = mem_copy(*state, job.grid.numbers, count * sizeof *drawn);
        assert_true(views_fit(*state, &job).fits);
        assert_true(views_pressure(*state, &job).peak.count <= job.capacity);
        for (size_t i = 0; i < count; i++) {
            assert_true(drawn[i] == job.grid.numbers[i] || MIN(drawn[i], job.grid.numbers[i]) >= KEPT);
        }
    }
}

static void only_the_crowded_place_loses_its_most_alike_tile(void **state)
{
    ViewJob job = random_job(*state, &(uint64_t){3}, 80, 1, 1);
    Tile *tiles = mem_copy(*state, job.tiles, TILE_COUNT * sizeof *tiles);
    tiles[3] = tiles[1];
    tiles[3].bytes[0] ^= 1;
    job.tiles = tiles;
    job.capacity = 3;
    uint32_t *numbers = job.grid.numbers;
    numbers[10] = numbers[11] = numbers[12] = 1;
    numbers[13] = 2;
    numbers[14] = numbers[70] = 3;
    Pressure before = views_pressure(*state, &job);
    Fitted fitted = views_fit(*state, &job);
    assert_int_equal(fitted.merged_tiles, 1);
    assert_int_equal(fitted.merged_positions, 1);
    assert_int_equal(numbers[14], 1);
    assert_int_equal(numbers[70], 3);
    Image heat = views_heat_map(*state, &job, &before);
    assert_true(image_at(&heat, 12, 0)->g < 32 && image_at(&heat, 70, 0)->g > 128);
}

static void kept_tiles_alone_can_overfill_a_view(void **state)
{
    ViewJob job = random_job(*state, &(uint64_t){4}, 30, 30, 6);
    job.kept = 4;
    job.capacity = 3;
    assert_false(views_fit(*state, &job).fits);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(pressure_is_what_counting_each_view_gives),
        TEST(every_view_fits_and_kept_tiles_stay_put),
        TEST(only_the_crowded_place_loses_its_most_alike_tile),
        TEST(kept_tiles_alone_can_overfill_a_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
