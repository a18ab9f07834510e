/* A fight, one action at a time:
 *
 *     battle_begin(encounter);
 *     while (battle_next_turn()) {
 *         ...one function of actions.h, for battle.fighters[battle.actor]; battle.report tells of it...
 *     }
 *     battle_end();
 *     ...if it was won, give what battle_next_loot finds, and the levels that are due (hero.h)...
 */
#pragma once

#include "gb/lib/scratch.h"
#include "gb/rpg/rules/battle/fighter.h"

/* The heroes are fighters 0 to 2, and the enemies 3 to 5. */
enum { FIRST_ENEMY = SIDE_SIZE, FIGHTER_COUNT = 2 * SIDE_SIZE, MOST_AUTO_ROUNDS = 200 };

#define SIDE_START(side) ((uint8_t)((side) == SIDE_PARTY ? 0 : FIRST_ENEMY))

typedef enum { ACTION_SKILL, ACTION_ITEM, ACTION_SCOUT, ACTION_RUN } ActionKind;

/* What an action did to one fighter. */
typedef struct PACKED {
    uint8_t target;
    uint8_t result;       /* SKILL_HIT, SKILL_MISS or SKILL_HELPED */
    uint8_t soaked, lost; /* armor and HP */
    uint8_t healed;
} Effect;

typedef struct PACKED {
    Skill skill;    /* for ACTION_SKILL, and for a scroll */
    uint8_t kind;   /* ActionKind */
    uint8_t number; /* of the skill or the item */
    uint8_t slot;   /* of the skill, or NO_ID if the user does not know it */
    uint8_t ranged;
    uint8_t unarmed; /* for want of ammunition */
    uint8_t drained; /* HP that the user gained */
    uint8_t grade;   /* of a scout's roll, or of a helping skill's */
    uint8_t effect_count;
    Effect effects[SIDE_SIZE];
} Report;

typedef struct PACKED {
    Encounter encounter;
    uint16_t xp;     /* that the enemies are worth */
    uint8_t outcome; /* BattleOutcome */
    uint8_t actor;
    uint8_t side, first_side; /* whose phase it is, and whose begins a round */
    uint8_t round;            /* from 1; it stops at 255 */
    uint8_t next;             /* the first fighter who may yet act in this phase */
    uint8_t loot_seen;
    Report report;
    Fighter fighters[FIGHTER_COUNT];
} Battle;

#ifdef __SDCC
/* No map shows during a fight, so it takes the start of the scratch RAM. */
#define battle (*(Battle *)scratch)
#else
extern Battle battle;
#endif

void battle_begin(uint8_t encounter) BANKED;
/* Moves on to whoever acts next. False once the fight is decided. */
bool battle_next_turn(void) BANKED;
/* The first of a side who stands, or NO_ID. */
uint8_t battle_first_standing(uint8_t side) BANKED;
/* Those of a side who stand: bit N is for fighter N. */
uint8_t battle_standing(uint8_t side) BANKED;
/* Adds up a dexterity roll for each of a side who stands, and counts them. */
int16_t battle_roll_side(uint8_t side, uint8_t *count) BANKED;
/* Hands the outcome, HP, spent uses and any experience to the party. */
void battle_end(void) BANKED;
/* Rolls for the encounter's loot until something is found. False when there is no more. */
bool battle_next_loot(Loot *loot) BANKED;
