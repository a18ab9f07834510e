/* Plays the Snake starter by key presses until it has filled the field, and counts the cycles of each step.
 */
#pragma once

#include "playtest/playtest.h"

/* A step is the move with its tiles, the score, the next apple and its sound. Interrupts are left out. */
typedef struct {
    uint32_t steps;
    uint32_t worst_step, worst_sound; /* T-cycles. The second is of a call that starts a sound effect. */
    uint32_t worst_on_full_field;     /* with fewer than ten cells free */
    uint64_t all_steps;
} SnakeCosts;

/* A playtest in CORE_STEPPER, at the title screen. */
Playtest *snake_bot_open(Context *cx, const char *project, Model model);
/* Fails the playtest if an apple is ever on the snake, or the snake crashes. */
SnakeCosts snake_bot_play(Playtest *test, uint16_t seed);
