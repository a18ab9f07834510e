#include "gfx/views/sweep.h"

static void count_tile(Sweep *sweep, uint32_t number, bool enters)
{
    if (enters) {
        sweep->distinct += sweep->occurrences[number]++ == 0;
    } else {
        sweep->distinct -= --sweep->occurrences[number] == 0;
    }
}

/* `x` and `y` may be up to one grid's size past the edge. */
static uint32_t position_of(const TileGrid *grid, uint32_t x, uint32_t y)
{
    return (y < grid->height ? y : y - grid->height) * grid->width + (x < grid->width ? x : x - grid->width);
}

static inline void count_area(Sweep *sweep, uint32_t left, uint32_t top, uint32_t width, uint32_t height,
                              bool enters)
{
    /* Copies, which the compiler knows that no count overlaps. */
    Sweep local = *sweep;
    TileGrid grid = sweep->job->grid;
    for (uint32_t y = top; y < top + height; y++) {
        for (uint32_t x = left; x < left + width; x++) {
            uint32_t position = position_of(&grid, x, y);
            count_tile(&local, grid.numbers[position], enters);
            for (uint32_t link = local.first_alternative ? local.first_alternative[position] : 0; link;
                 link = local.next_alternative[link - 1]) {
                count_tile(&local, local.job->alternatives[link - 1].number, enters);
            }
        }
    }
    sweep->distinct = local.distinct;
}

Sweep sweep_start(Context *cx, const ViewJob *job)
{
    const TileGrid *grid = &job->grid;
    Sweep sweep = {.job = job,
                   .width = MIN(grid->width, (uint32_t)VIEW_WIDTH),
                   .height = MIN(grid->height, (uint32_t)VIEW_HEIGHT),
                   .occurrences = NEW_ARRAY(cx, uint32_t, job->tile_count)};
    sweep.columns = job->wrap ? grid->width : grid->width - sweep.width + 1;
    sweep.rows = job->wrap ? grid->height : grid->height - sweep.height + 1;
    if (job->alternative_count) {
        sweep.first_alternative = NEW_ARRAY(cx, uint32_t, (size_t)grid->width * grid->height);
        sweep.next_alternative = NEW_ARRAY(cx, uint32_t, job->alternative_count);
        for (uint32_t i = 0; i < job->alternative_count; i++) {
            sweep.next_alternative[i] = sweep.first_alternative[job->alternatives[i].position];
            sweep.first_alternative[job->alternatives[i].position] = i + 1;
        }
    }
    count_area(&sweep, 0, 0, sweep.width, sweep.height, true);
    return sweep;
}

bool sweep_next(Sweep *sweep)
{
    bool leftwards = sweep->y % 2;
    if (leftwards ? sweep->x > 0 : sweep->x + 1 < sweep->columns) {
        uint32_t left = leftwards ? --sweep->x : sweep->x++;
        count_area(sweep, leftwards ? left : left + sweep->width, sweep->y, 1, sweep->height, true);
        count_area(sweep, leftwards ? left + sweep->width : left, sweep->y, 1, sweep->height, false);
        return true;
    }
    if (sweep->y + 1 >= sweep->rows) {
        return false;
    }
    count_area(sweep, sweep->x, sweep->y + sweep->height, sweep->width, 1, true);
    count_area(sweep, sweep->x, sweep->y++, sweep->width, 1, false);
    return true;
}

void sweep_list(Context *cx, const Sweep *sweep, Holders *holders)
{
    const ViewJob *job = sweep->job;
    VEC_RESERVE(cx, holders, (size_t)VIEW_WIDTH * VIEW_HEIGHT + job->alternative_count);
    uint32_t **end = holders->items;
    for (uint32_t y = sweep->y; y < sweep->y + sweep->height; y++) {
        for (uint32_t x = sweep->x; x < sweep->x + sweep->width; x++) {
            uint32_t position = position_of(&job->grid, x, y);
            *end++ = &job->grid.numbers[position];
            for (uint32_t link = sweep->first_alternative ? sweep->first_alternative[position] : 0; link;
                 link = sweep->next_alternative[link - 1]) {
                *end++ = &job->alternatives[link - 1].number;
            }
        }
    }
    holders->count = (size_t)(end - holders->items);
}
