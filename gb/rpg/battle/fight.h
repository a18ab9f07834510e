/* The battle screen, as the overworld and scripts use it. */
#pragma once

#include "gb/lib/compiler.h"

/* Leaves the map, plays the encounter with its loot and levels, and brings the map back. party.last_battle
 * says how it went. A defeat that ends the game sets world_outcome instead of bringing the map back. */
void fight_play(uint8_t encounter) BANKED;

/* What the battle screen is waiting for. Playtests look at it. */
enum { FIGHT_NONE, FIGHT_BUSY, FIGHT_MENU, FIGHT_READING, FIGHT_SPOILS };
extern uint8_t fight_stage;
/* The one under the cursor, or COMMAND_COUNT in any menu but the first. */
enum { COMMAND_ATTACK, COMMAND_ITEMS, COMMAND_SCOUT, COMMAND_RUN, COMMAND_COUNT };
extern uint8_t fight_command;
