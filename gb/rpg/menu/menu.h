/* The screens of the party. */
#pragma once

#include "gb/lib/compiler.h"

/* These take over the whole screen from the map, and bring the map back before they return. */

/* The Start menu. It may run an item's `on use`, so look at the map and at `world_outcome` afterwards. */
void menu_open(void) BANKED;
void menu_shop(uint8_t shop) BANKED;
/* The player types the hero's name. */
void menu_name(uint8_t hero) BANKED;

/* These apply the party's rules, and use the dialogue window (gb/rpg/ui/dialogue.h) only if the player has to
 * give something up. As after dialogue_say, the window stays. They need no map, and no scratch RAM. */

void menu_give(uint8_t item, uint16_t count) BANKED;
/* The same for a saved game's items after an update, which may go in any slot (strays.h). */
void menu_stow(uint8_t item, uint8_t count) BANKED;
void menu_teach(uint8_t hero, uint8_t skill) BANKED;
void menu_join(uint8_t hero) BANKED;
/* Announces each level that the members' experience has earned, and the skills that come with it. */
void menu_level_up(void) BANKED;
