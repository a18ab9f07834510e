/* Waiting for the player, in a way that playtests can follow through `ui_status`. */
#pragma once

#include "gb/lib/window_list.h"

/* The presses that ended the last wait. */
extern uint8_t ui_keys;

/* Waits for a key, with the cursor on entry `at` of `count`. */
uint8_t ui_wait(uint8_t at, uint8_t count) BANKED;
/* Waits for a key, and passes it to list_step. */
uint8_t ui_list_step(List *list) BANKED;
/* Runs a list of one page, as that `ui_status.page`, until an entry is chosen. False if it is cancelled. */
bool ui_list_choose(List *list, uint8_t page) BANKED;
