/* Plays the Snake starter by key presses until it has filled the field, and counts the cycles of each step.
 */
#pragma once

#include "playtest/playtest.h"

/* A step is the move with its tiles, the score and the next apple, in T-cycles. Interrupts are left out. */
typedef struct {
    uint32_t steps;
    uint32_t worst_step;
    uint32_t worst_on_full_field; /* with fewer than ten cells free */
    uint32_t worst_with_sound;    /* with starting the sound of a bite */
    uint64_t all_steps;           /* with that too */
} SnakeCosts;

/* A playtest in CORE_STEPPER, at the title screen. */
Playtest *snake_bot_open(Context *cx, const char *project, Model model);
/* Fails the playtest if an apple is ever on the snake, or the snake crashes. */
SnakeCosts snake_bot_play(Playtest *test, uint16_t seed);
