/* The end of a fight. */
#pragma once

#include "gb/lib/compiler.h"

/* Hands the outcome to the party and tells of it: for a win, experience, loot and levels. */
void spoils_show(void) BANKED;
