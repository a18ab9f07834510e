/* The screens of the party. Each takes over the whole screen from the map (world_leave) or from a battle. */
#pragma once

#include "gb/lib/compiler.h"

/* These bring the map back before they return. */

/* The Start menu. It may run an item's `on use`, so look at the map and at `world_outcome` afterwards. */
void menu_open(void) BANKED;
void menu_shop(uint8_t shop) BANKED;
/* The player types the hero's name. */
void menu_name(uint8_t hero) BANKED;

/* These apply the party's rules, and ask the player only if something has to be given up. They return true if
 * they did: the screen is then off, and the caller calls world_return or draws its own screen afresh. */

bool menu_give(uint8_t item, uint16_t count) BANKED;
bool menu_teach(uint8_t hero, uint8_t skill) BANKED;
bool menu_join(uint8_t hero) BANKED;
