/* The menus in which the player tells a hero what to do. */
#pragma once

#include "gb/lib/compiler.h"

/* Asks until there is an answer, and has the rules carry it out for battle.actor. */
void orders_take(void) BANKED;
