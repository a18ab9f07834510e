/* The party: who is in it, and its gold. hero.h, bags.h and shop.h have the rest of its rules.
 *
 * A `hero` is always a hero's number in the database, never a place in the party. Outside a fight no hero
 * is below 1 HP. Nothing here asks the player anything: where a choice is needed a function changes nothing,
 * and says so. */
#pragma once

#include "gb/rpg/rules/party/database.h"

enum { POUCH_SLOTS = 48, HERO_NAME_SIZE = 12 };

typedef struct PACKED {
    uint8_t count;
    uint8_t known[MOST_SKILLS];
    uint8_t spent[MOST_SKILLS]; /* uses since the last `heal` */
} SkillSet;

/* Who leaves the party keeps all this, the bag too, for the day of coming back. */
typedef struct PACKED {
    uint16_t xp;
    uint8_t level, hp;
    uint8_t weapon, armor; /* items that are in the bag, or NO_ID */
    Slot bag[BAG_SLOTS];   /* the filled slots come first */
    SkillSet skills;
    uint8_t lessons;              /* how many of the record's lessons have been offered */
    uint8_t name[HERO_NAME_SIZE]; /* as the player typed it, or zeros. The rules do not read it. */
} Hero;

typedef enum { BATTLE_UNDECIDED, BATTLE_WON, BATTLE_LOST, BATTLE_FLED } BattleOutcome;

/* Plain data, with no padding and no stale bytes: it can be copied, compared and hashed. */
typedef struct PACKED {
    uint16_t gold;
    uint8_t last_battle; /* BattleOutcome, for `won`, `lost` and `fled` */
    uint8_t count;
    uint8_t members[SIDE_SIZE]; /* padded with NO_ID */
    Slot pouch[POUCH_SLOTS];    /* quest items; the filled slots come first */
    Hero heroes[MOST_HEROES];
} Party;

extern Party party;

typedef enum {
    PARTY_DONE,
    PARTY_NO_CHANGE,   /* it was so already, or cannot be */
    PARTY_MUST_CHOOSE, /* the player has to give something up first */
} PartyResult;

/* The party of a new game. */
void party_begin(void) BANKED;
/* Its two halves, for loading a game. Each hero whose bit is set is left as zeros, for the caller to fill in.
 */
void party_begin_without(uint8_t heroes) BANKED;
void party_join_starters(void) BANKED;

bool party_has_member(uint8_t hero) BANKED;
/* PARTY_MUST_CHOOSE for a fourth hero: ask who stays behind, and unless it is the newcomer call party_leave
 * and then this again. */
PartyResult party_join(uint8_t hero) BANKED;
/* The last hero cannot leave. */
PartyResult party_leave(uint8_t hero) BANKED;

/* Both stop at the limit, and return how much moved. */
uint16_t party_give_gold(uint16_t amount) BANKED;
uint16_t party_take_gold(uint16_t amount) BANKED;
/* Each member gets the whole amount. Levels follow by hero_level_up. */
void party_give_xp(uint16_t amount) BANKED;
/* Every level that is due, with nobody to ask: a skill that finds no room is passed over. */
void party_settle_levels(void) BANKED;

/* Restores the members' HP and uses of skills. */
void party_heal(void) BANKED;
/* The highest that a member has. */
uint8_t party_best_stat(uint8_t stat) BANKED;
/* A script's `roll`: whether that stat makes grade 1. */
bool party_roll(uint8_t stat, int16_t penalty) BANKED;
