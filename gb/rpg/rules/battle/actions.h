/* What battle.actor can do with a turn. Each action fills in battle.report. A `target` is a fighter. */
#pragma once

#include "gb/rpg/rules/battle/skill_types.h"

/* The built-in attack on the first foe who stands. Every fighter can do this, whatever skills they know. */
void action_plain_attack(void) BANKED;
/* A known skill that has uses left. `target` stands, and counts for TARGET_ENEMY and TARGET_ALLY alone. */
void action_skill(uint8_t slot, uint8_t target) BANKED;
/* Those among whom the actor picks a skill's target: bit N is for fighter N. Where there is nothing to pick,
 * that is the actor. */
uint8_t action_skill_takers(uint8_t skill) BANKED;
/* An enemy's own choice of skill and target. */
void action_enemy(void) BANKED;

/* The same for the item in a slot of the actor's bag, or 0 if it cannot be used. */
uint8_t action_item_takers(uint8_t slot) BANKED;
void action_item(uint8_t slot, uint8_t target) BANKED;

/* The report's grade says how much was learnt. */
void action_scout(uint8_t target) BANKED;
/* What a failed scout learns: from 0 to 4 quarters of the most HP. */
uint8_t action_scouted_quarters(uint8_t target) BANKED;

/* Only where battle.encounter.can_flee. The fighter's `ran` says whether it worked. */
void action_run(void) BANKED;

/* The console and the host each define these in their own way. */

/* Called between the steps of a skill, which together may take longer than a frame. */
void action_take_breath(void);
/* Runs one of the game's native skills. */
SkillResult action_call_native(uint8_t native, Fighter *user, Fighter *target);
