/* The one header for a project's hooks, the C files in its folder hooks/:
 *
 *     #include "gb/rpg/hooks.h"
 *
 *     void pay_interest(void)             // native pay_interest
 *     {
 *         party_give_gold(party.gold / 10);
 *         FLAG_SET(FLAG_paid);
 *     }
 *
 *     bool is_lucky(void)                 // if native is_lucky { ... }
 *     {
 *         return VARIABLE(VARIABLE_visits) == random_below(7);
 *     }
 *
 * Files that use one another's functions or constants are put in one ROM bank, so they do so as any C does.
 */
#pragma once

#include "gb/lib/frame.h"                /* the screen's registers, frame_count */
#include "gb/lib/joypad.h"               /* joypad_held, joypad_pressed */
#include "gb/lib/random.h"               /* random_below */
#include "gb/rpg/rules/party/bags.h"     /* party, bags_count, bags_give, bags_take */
#include "gb/rpg/rules/party/hero.h"     /* hero_heal, hero_hurt, hero_stat */
#include "gb/rpg/rules/script/machine.h" /* game_state, FLAG_IS_SET, FLAG_SET, FLAG_CLEAR */
#include "gb/rpg/world/world.h"          /* world_frame, world_move, world_is_at */

/* The build makes this from the game's names, with '_' for each '-' and '.': FLAG_door_open, VARIABLE_score,
 * MAP_yard, PLACE_yard_gate, HERO_ada, ITEM_key, SKILL_trip, ENEMY_rat, ENCOUNTER_rats, SHOP_stall. */
#ifdef __SDCC
#include "game_names.h"
#endif

/* A script's variable, to read or to assign. */
#define VARIABLE(number) (game_state.variables[number])
