/* What a skill does, by its type (skill_types.def). */
#pragma once

#include "gb/rpg/rules/battle/battle.h"

enum { DEFENDER_HANDICAP = 20, AVERAGE_STRENGTH = 50 };

enum {
    TRAIT_WEAPON = 1,  /* it is made with the weapon, and the target may dodge */
    TRAIT_CONTEST = 2, /* it lands when the user's roll on `check` is no worse than the target's */
    TRAIT_HELPS = 4,   /* one roll on `check` decides it for all its targets */
    TRAIT_TOUCHES = 8, /* on the screen, the user goes up to a lone enemy */
};

uint8_t skill_traits(uint8_t type) BANKED;
/* battle.actor uses battle.report.skill, and the report tells of it. `target` counts for TARGET_ENEMY and
 * TARGET_ALLY alone. */
void skill_perform(uint8_t target) BANKED;
/* dice_roll, over several frames if the dice are many. */
int16_t skill_roll_dice(const Dice *dice) BANKED;
