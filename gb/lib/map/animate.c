/* Animated tiles. When a clock moves on, its tiles are loaded again, a few in each frame. */
#include "gb/lib/map/internal.h"

enum { UPLOAD_COST = 4, FRAME_BUDGET = 6 * UPLOAD_COST, LAST_LINE_FOR_TILE = 80 };

static uint8_t frames_left[MOST_CLOCKS], steps[MOST_CLOCKS];
/* The tiles that are being loaded again, and those that fell due meanwhile. */
static uint8_t next, end, due_first, due_end;

static void enter_step(uint8_t number)
{
    Clock clock;
    ClockStep step;
    far_copy(&clock, &map_form.clocks, number * sizeof clock, sizeof clock);
    if (steps[number] == clock.step_count) {
        steps[number] = 0;
    }
    far_copy(&step, &map_form.clocks, (uint16_t)(clock.steps + steps[number] * sizeof step), sizeof step);
    frames_left[number] = step.frames;
    clock_offsets[number].end = clock.end;
    clock_offsets[number].offset = step.offset;
}

void animation_start(void)
{
    animated_tiles = next = end = due_end = 0;
    for (uint8_t number = 0; number < map_form.clock_count; number++) {
        steps[number] = 0;
        enter_step(number);
        animated_tiles = clock_offsets[number].end;
    }
}

static void run_clocks(void)
{
    for (uint8_t number = 0; number < map_form.clock_count; number++) {
        if (--frames_left[number] == 0) {
            steps[number]++;
            enter_step(number);
            uint8_t first = number ? clock_offsets[number - 1].end : 0;
            due_first = due_end ? MIN(due_first, first) : first;
            due_end = MAX(due_end, clock_offsets[number].end);
        }
    }
}

void animation_step(bool may_upload)
{
    run_clocks();
    if (next == end) {
        next = due_first;
        end = due_end;
        due_first = due_end = 0;
    }
    if (next == end || !may_upload || map_is_past(LAST_LINE_FOR_TILE)) {
        return;
    }
    if (map_form.loading == TILES_POSITIONAL) {
        next = positional_animate() ? next : end;
        return;
    }
    for (uint8_t spent = 0; next != end && spent < FRAME_BUDGET && !map_is_past(LAST_LINE_FOR_TILE); next++) {
        uint8_t slot = map_form.loading == TILES_RESIDENT ? next + 1 : cache_find(next);
        spent = (uint8_t)(spent + (slot ? UPLOAD_COST : 1));
        if (slot) {
            cache_upload(slot, next);
        }
    }
}
