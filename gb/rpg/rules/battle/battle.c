#include "gb/rpg/rules/battle/battle.h"

#include "gb/lib/banked.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/party/hero.h"

#include <string.h>

#ifndef __SDCC
Battle battle;
#endif

static void enlist_hero(Fighter *fighter, uint8_t number)
{
    const Hero *hero = &party.heroes[number];
    Item item;
    fighter->number = number;
    fighter->hp = hero->hp;
    hero_stats(number, fighter->stats);
    memcpy(&fighter->skills, &hero->skills, sizeof(SkillSet));
    if (hero->weapon != NO_ID) {
        database_item(hero->weapon, &item);
        memcpy(&fighter->damage, &item.dice, sizeof(Dice));
        fighter->weapon = item.type;
        fighter->ammo = item.ammo;
    }
    if (hero->armor != NO_ID) {
        database_item(hero->armor, &item);
        fighter->armor = fighter->full_armor = item.amount;
    }
}

static void enlist_enemy(Fighter *fighter, uint8_t number)
{
    Enemy enemy;
    database_enemy(number, &enemy);
    fighter->number = number;
    fighter->hp = enemy.stats[STAT_VITALITY];
    fighter->armor = fighter->full_armor = enemy.armor;
    fighter->weapon = enemy.weapon;
    fighter->skills.count = enemy.skill_count;
    memcpy(fighter->stats, enemy.stats, STAT_COUNT);
    memcpy(&fighter->damage, &enemy.damage, sizeof(Dice));
    memcpy(fighter->skills.known, enemy.skills, MOST_SKILLS);
    memcpy(fighter->weights, enemy.weights, MOST_SKILLS);
    uint16_t room = (uint16_t)(UINT16_MAX - battle.xp);
    battle.xp += MIN(enemy.xp, room);
}

int16_t battle_roll_side(uint8_t side, uint8_t *count) BANKED
{
    const Fighter *fighter = battle.fighters + SIDE_START(side);
    int16_t total = 0;
    *count = 0;
    for (uint8_t left = SIDE_SIZE; left; left--, fighter++) {
        if (FIGHTER_STANDS(fighter)) {
            total = (int16_t)(total + fighter_roll(fighter, STAT_DEXTERITY));
            ++*count;
        }
    }
    return total;
}

static uint8_t roll_initiative(void)
{
    uint8_t heroes, enemies;
    int16_t party_total = battle_roll_side(SIDE_PARTY, &heroes);
    int16_t enemy_total = battle_roll_side(SIDE_ENEMIES, &enemies);
    return party_total * enemies < enemy_total * heroes ? SIDE_PARTY : SIDE_ENEMIES;
}

void battle_begin(uint8_t encounter) BANKED
{
    Fighter *fighter = battle.fighters;
    memset(&battle, 0, sizeof battle);
    database_encounter(encounter, &battle.encounter);
    for (uint8_t i = 0; i < FIGHTER_COUNT; i++, fighter++) {
        fighter->number = fighter->ammo = NO_ID;
        fighter->side = i < FIRST_ENEMY ? SIDE_PARTY : SIDE_ENEMIES;
        if (i < party.count) {
            enlist_hero(fighter, party.members[i]);
        } else if (i >= FIRST_ENEMY && i - FIRST_ENEMY < battle.encounter.enemy_count) {
            enlist_enemy(fighter, battle.encounter.enemies[i - FIRST_ENEMY]);
        }
    }
    if (battle.encounter.first == FIRST_ROLL) {
        battle.side = roll_initiative();
    } else {
        battle.side = battle.encounter.first == FIRST_PARTY ? SIDE_PARTY : SIDE_ENEMIES;
    }
    battle.first_side = battle.side;
    battle.next = SIDE_START(battle.side);
    battle.round = 1;
}

uint8_t battle_first_standing(uint8_t side) BANKED
{
    uint8_t index = SIDE_START(side);
    const Fighter *fighter = battle.fighters + index;
    for (uint8_t left = SIDE_SIZE; left; left--, fighter++, index++) {
        if (FIGHTER_STANDS(fighter)) {
            return index;
        }
    }
    return NO_ID;
}

uint8_t battle_standing(uint8_t side) BANKED
{
    uint8_t bits = 0;
    for (uint8_t index = SIDE_START(side), left = SIDE_SIZE; left; left--, index++) {
        if (FIGHTER_STANDS(&battle.fighters[index])) {
            bits |= (uint8_t)(1 << index);
        }
    }
    return bits;
}

static uint8_t judge(void)
{
    if (battle_first_standing(SIDE_ENEMIES) == NO_ID) {
        return BATTLE_WON;
    }
    if (battle_first_standing(SIDE_PARTY) != NO_ID) {
        return BATTLE_UNDECIDED;
    }
    return battle.fighters[0].ran || battle.fighters[1].ran || battle.fighters[2].ran ? BATTLE_FLED
                                                                                      : BATTLE_LOST;
}

static void end_phase(void)
{
    Fighter *fighter = battle.fighters + SIDE_START(battle.side);
    for (uint8_t left = SIDE_SIZE; left; left--, fighter++) {
        fighter_count_down(fighter);
    }
    battle.side = !battle.side;
    battle.next = SIDE_START(battle.side);
    if (battle.side == battle.first_side && battle.round != UINT8_MAX) {
        battle.round++;
    }
}

bool battle_next_turn(void) BANKED
{
    battle.outcome = judge();
    if (battle.outcome != BATTLE_UNDECIDED) {
        return false;
    }
    /* This ends, since somebody stands and every stun runs out. */
    for (;;) {
        if (battle.next == SIDE_START(battle.side) + SIDE_SIZE) {
            end_phase();
        }
        battle.actor = battle.next++;
        const Fighter *fighter = &battle.fighters[battle.actor];
        if (FIGHTER_STANDS(fighter) && !fighter->stun) {
            return true;
        }
    }
}

void battle_end(void) BANKED
{
    const Fighter *fighter = battle.fighters;
    party.last_battle = battle.outcome;
    for (uint8_t left = party.count; left; left--, fighter++) {
        Hero *hero = &party.heroes[fighter->number];
        hero->hp = MAX(fighter->hp, 1);
        memcpy(hero->skills.spent, fighter->skills.spent, MOST_SKILLS);
        if (battle.outcome == BATTLE_WON && !fighter->ran) {
            hero_give_xp(fighter->number, battle.xp);
        }
    }
}

bool battle_next_loot(Loot *loot) BANKED
{
    while (battle.loot_seen < battle.encounter.loot_count) {
        database_read(&battle.encounter.loot, battle.loot_seen++, loot, sizeof(Loot));
        if (loot->chance == 100 || random_below(100) < loot->chance) {
            return true;
        }
    }
    return false;
}
