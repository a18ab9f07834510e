/* The menus in which the player picks for battle.actor. */
#pragma once

#include "gb/rpg/battle/stage.h"

/* What a menu gives instead of a choice: B goes back, and Start makes a plain attack from anywhere. */
enum { PICK_BACK = 254, PICK_ATTACK = 253 };

/* `kind` is MENU_COMMANDS, MENU_SKILLS, or MENU_ITEMS once stage.menu.slots is filled. `remembered` is where
 * the cursor starts, and takes the choice. */
uint8_t pick_entry(uint8_t kind, uint8_t count, uint8_t *remembered) BANKED;
/* Picks among the fighters whose bits are set, at least one. A lone one needs no asking. */
uint8_t pick_target(uint8_t choices) BANKED;
