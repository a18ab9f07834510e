/* A hero or an enemy in a fight. This header is all that a native skill sees:
 *
 *     #include "gb/rpg/rules/battle/fighter.h"
 *
 *     SkillResult siphon(Fighter *user, Fighter *target)
 *     {
 *         if (fighter_roll(user, STAT_CHARISMA) > fighter_roll(target, STAT_CHARISMA)) {
 *             return SKILL_MISS | SKILL_RANGED;
 *         }
 *         fighter_heal(user, fighter_take_damage(target, 4));
 *         return SKILL_HIT | SKILL_RANGED;
 *     }
 */
#pragma once

#include "gb/rpg/rules/party/party.h"

/* One of the first three, with SKILL_RANGED added if the user stays put. */
typedef uint8_t SkillResult;
enum { SKILL_HIT, SKILL_MISS, SKILL_HELPED, SKILL_RANGED = 8 };

typedef enum { SIDE_PARTY, SIDE_ENEMIES } Side;

enum {
    MODIFIER_SLOTS = 7,
    STAT_MORALE = STAT_COUNT, /* a modifier of every stat but vitality */
    WHOLE_FIGHT = 255,        /* turns that do not run out */
    STUN_PENALTY = 20,
};

typedef struct PACKED {
    int16_t amount;
    uint8_t stat;
    uint8_t turns; /* ends of the bearer's side's phase that it has yet to see */
} Modifier;

typedef struct PACKED {
    uint8_t hp; /* 0 for the fallen, and for an empty place */
    uint8_t ran;
    uint8_t armor, full_armor;
    uint8_t side;   /* Side */
    uint8_t number; /* of the hero or the enemy; NO_ID for an empty place */
    uint8_t stun;   /* counts down as a modifier's turns do */
    uint8_t modifier_count;
    uint8_t stats[STAT_COUNT]; /* without modifiers; vitality is the most HP */
    uint8_t weapon;            /* ITEM_MELEE, ITEM_RANGED or ITEM_VAMPIRIC */
    Dice damage;
    uint8_t ammo; /* the item that the weapon spends, or NO_ID */
    SkillSet skills;
    uint8_t weights[MOST_SKILLS];
    Modifier modifiers[MODIFIER_SLOTS]; /* oldest first */
} Fighter;

typedef SkillResult (*NativeSkill)(Fighter *user, Fighter *target);

#define FIGHTER_STANDS(fighter) ((fighter)->hp != 0 && !(fighter)->ran)

/* With modifiers, morale and stun. */
int16_t fighter_stat(const Fighter *fighter, uint8_t stat) BANKED;
/* d100 less that stat. Lower is better; dice_grade grades it. */
int16_t fighter_roll(const Fighter *fighter, uint8_t stat) BANKED;
/* Armor soaks up damage before HP does. Returns the HP lost. */
uint8_t fighter_take_damage(Fighter *fighter, int16_t damage) BANKED;
/* Returns the HP gained. It does not reach the fallen. */
uint8_t fighter_heal(Fighter *fighter, int16_t amount) BANKED;
/* `stat` may be STAT_MORALE; vitality is left alone. `turns` is up to MOST_TURNS, or WHOLE_FIGHT. */
void fighter_modify(Fighter *fighter, uint8_t stat, int16_t amount, uint8_t turns) BANKED;
void fighter_stun(Fighter *fighter, uint8_t turns) BANKED;
/* Ends a phase of the fighter's side. */
void fighter_count_down(Fighter *fighter) BANKED;
