/* Acting out what the rules have done. */
#pragma once

#include "gb/lib/compiler.h"

/* Plays battle.report, and leaves everybody who is still there in their place. */
void show_action(void) BANKED;
