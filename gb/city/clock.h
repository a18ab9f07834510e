/* Time. The model has a thread of its own, which runs in whatever each frame leaves over, so that the screens
 * never wait for it. */
#pragma once

#include "gb/lib/compiler.h"

extern uint8_t clock_speed;
extern bool clock_paused;
/* From when a month falls due until it is over. */
extern bool clock_in_month;
/* For playtests: the low byte of the date at which the last month to begin ends. */
extern uint8_t clock_months;
/* During a survey between months. */
extern bool clock_in_survey;

void clock_start(void);
/* Counts a frame of play towards the next month. */
void clock_tick(void);
void clock_set_speed(uint8_t speed);
/* In place of frame_wait. */
void clock_wait(void);
/* True once the model is at rest, with all that it works out up to date. Only then may the screens call more
 * of it than city_build, city_demolish, city_budget and city_borrow. */
bool clock_is_settled(void);
void clock_settle(void);

void task_start(void (*body)(void));
void task_resume(void);
void task_yield(void);
/* Yields if the frame has been shown. */
void task_breathe(void);
