/* Heroes, items, skills, enemies, encounters and shops, as the build packs them and the rules read them.
 * Each goes by its number: its place in its section of game.yaml. Words and art are not here, so that the
 * rules need neither. */
#pragma once

#include "gb/lib/far.h"
#include "gb/rpg/rules/party/dice.h"

enum {
    NO_ID = 255,      /* no item, hero, slot or fighter */
    SKILL_ATTACK = 0, /* the built-in skill; the game's own follow it */
    MOST_HEROES = 8,  /* in a game */
    SIDE_SIZE = 3,    /* heroes in the party, and enemies in an encounter */
    MOST_SKILLS = 4,  /* that a fighter knows */
    MOST_LEVEL = 99,
    MOST_TURNS = 250,
    BAG_SLOTS = 15,
    MOST_STACK = 99,
    MOST_GOLD = 32767, /* what a script's variable can hold */
};

typedef enum {
    STAT_STRENGTH,
    STAT_DEXTERITY,
    STAT_PERCEPTION,
    STAT_CHARISMA,
    STAT_VITALITY,
    STAT_COUNT
} Stat;

typedef enum {
#define ITEM_TYPE(NAME, ...) ITEM_##NAME,
#include "gb/rpg/rules/party/item_types.def"
    ITEM_TYPE_COUNT
} ItemType;

#define ITEM_IS_WEAPON(type) ((type) <= ITEM_VAMPIRIC)
#define ITEM_IS_EQUIPMENT(type) ((type) <= ITEM_ARMOR)

typedef struct PACKED {
    Dice dice;            /* the damage of a weapon or of ammunition, or what a potion heals */
    uint16_t price, sell; /* a shop does not take an item whose `sell` is 0 */
    uint8_t type;         /* ItemType */
    uint8_t stack;
    uint8_t usable_by; /* bit N is for hero N */
    uint8_t ammo;      /* the item that a ranged weapon spends, or NO_ID */
    uint8_t amount;    /* of armor, or of a boost */
    uint8_t stat;      /* that a boost raises */
    uint8_t revive;
    uint8_t skill; /* of a scroll */
} Item;

typedef enum {
#define SKILL_TYPE(NAME, ...) SKILL_TYPE_##NAME,
#include "gb/rpg/rules/battle/skill_types.def"
} SkillType;

typedef enum {
    TARGET_ENEMY,
    TARGET_ENEMIES,
    TARGET_ALLY,
    TARGET_ALLIES,
    TARGET_SELF,
    TARGET_COUNT
} SkillTarget;

#define TARGET_SIDE(target, own_side) ((uint8_t)((target) <= TARGET_ENEMIES ? !(own_side) : (own_side)))
#define TARGET_IS_ONE(target) ((target) == TARGET_ENEMY || (target) == TARGET_ALLY)

typedef struct PACKED {
    Dice dice; /* an attack's own damage, or what a heal heals */
    int16_t penalty, bonus;
    uint8_t type;   /* SkillType */
    uint8_t target; /* SkillTarget */
    uint8_t check;  /* Stat */
    uint8_t turns;
    uint8_t modifiers[STAT_VITALITY]; /* by Stat; 0 leaves one alone */
    uint8_t amount;                   /* of morale */
    uint8_t uses;                     /* 0 is no limit */
    uint8_t field;                    /* works from the menu */
    uint8_t native;                   /* which of the game's native skills */
} Skill;

typedef struct PACKED {
    uint8_t item, count; /* a count of 0 is an empty slot */
} Slot;

typedef struct PACKED {
    uint8_t level, skill;
} Lesson;

typedef struct PACKED {
    Far lessons; /* by level, those of the first level included */
    Far items;   /* Slots, each of at most one stack */
    uint8_t stats[STAT_COUNT], growth[STAT_COUNT];
    uint8_t level, lesson_count, item_count;
} HeroRecord;

typedef struct PACKED {
    Dice damage;
    uint16_t xp;
    uint8_t stats[STAT_COUNT];
    uint8_t armor;
    uint8_t weapon; /* ITEM_MELEE, ITEM_RANGED or ITEM_VAMPIRIC */
    uint8_t skill_count;
    uint8_t skills[MOST_SKILLS];
    uint8_t weights[MOST_SKILLS]; /* they add up to between 1 and 255 */
} Enemy;

typedef enum { FIRST_ROLL, FIRST_PARTY, FIRST_ENEMIES } First;

typedef struct PACKED {
    uint16_t count;
    uint8_t item;   /* NO_ID is gold */
    uint8_t chance; /* in 100 */
} Loot;

typedef struct PACKED {
    Far loot;
    uint8_t loot_count;
    uint8_t enemy_count;
    uint8_t enemies[SIDE_SIZE];
    uint8_t first; /* First */
    uint8_t can_flee;
    uint8_t survivable; /* `on_defeat: continue` */
} Encounter;

typedef struct PACKED {
    Far items; /* their numbers */
    uint8_t count;
} Shop;

/* The root, which holds the tables' places. */
typedef struct PACKED {
    Far items, skills, heroes, enemies, encounters, shops;
    Far levels; /* a uint16_t for each level from 1: the experience that it takes in all */
    uint16_t start_gold;
    uint8_t start_party[SIDE_SIZE]; /* padded with NO_ID */
    uint8_t hero_count, top_level;
} DatabaseRoot;

extern DatabaseRoot database_root;

/* Copies record `index` of a table. */
void database_read(const Far *table, uint8_t index, void *record, uint8_t size) BANKED;
void database_item(uint8_t number, Item *item) BANKED;
void database_skill(uint8_t number, Skill *skill) BANKED;
void database_hero(uint8_t number, HeroRecord *hero) BANKED;
void database_enemy(uint8_t number, Enemy *enemy) BANKED;
void database_encounter(uint8_t number, Encounter *encounter) BANKED;
void database_shop(uint8_t number, Shop *shop) BANKED;
/* The experience that a level takes in all. */
uint16_t database_level_xp(uint8_t level) BANKED;
