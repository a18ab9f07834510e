#include "clock.h"

#include "gb/lib/frame.h"
#include "rules/screens.h"

static const uint8_t month_frames[] = {240, 90, 8};
_Static_assert(COUNT_OF(month_frames) == SPEED_COUNT, "each speed has a length of month");

uint8_t clock_speed, clock_months;
bool clock_paused, clock_in_month, clock_in_survey;

static uint8_t frames;

static void run_model(void)
{
    for (;;) {
        if (clock_in_month) {
            city_month();
            clock_in_month = false;
        } else {
            clock_in_survey = true;
            city_survey();
            clock_in_survey = false;
        }
        if (clock_is_settled()) {
            task_yield();
        }
        task_breathe();
    }
}

void clock_start(void)
{
    task_start(run_model);
}

void clock_tick(void)
{
    if (clock_paused) {
        return;
    }
    if (frames < month_frames[clock_speed]) {
        frames++;
    }
    if (frames == month_frames[clock_speed] && !clock_in_month) {
        frames = 0;
        clock_in_month = true;
        clock_months = (uint8_t)(city.month + 1);
    }
}

void clock_set_speed(uint8_t speed)
{
    clock_speed = speed;
    clock_paused = false;
    frames = 0;
}

bool clock_is_settled(void)
{
    return !(clock_in_month | clock_in_survey | city_stale);
}

void clock_wait(void)
{
    frame_submit();
    if (!clock_is_settled()) {
        task_resume();
    }
    frame_finish();
}

void clock_settle(void)
{
    while (!clock_is_settled()) {
        clock_wait();
    }
}
