#include "engines/rpg/database/tactics.h"

#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/rules/party/hero.h"

#include <math.h>

static const Order plain_attack = {ACTION_SKILL, NO_ID, FIRST_ENEMY};

static const Fighter *actor(void)
{
    return &battle.fighters[battle.actor];
}

static double mean(const Dice *dice)
{
    return dice->count * (dice->sides + 1) / 2.0 + dice->bonus;
}

static int endurance(const Fighter *fighter)
{
    return FIGHTER_STANDS(fighter) ? fighter->hp + fighter->armor : 0;
}

static bool is_in_danger(const Fighter *hero)
{
    return FIGHTER_STANDS(hero) && hero->hp * 5 <= hero->stats[STAT_VITALITY] * 2;
}

static bool find_skill(uint8_t slot, Skill *skill)
{
    database_skill(actor()->skills.known[slot], skill);
    return skills_uses_left(&actor()->skills, slot) != 0;
}

static bool reaches(const Skill *skill, uint8_t target, uint8_t index)
{
    if (!FIGHTER_STANDS(&battle.fighters[index]) ||
        (index >= FIRST_ENEMY) != (skill->target <= TARGET_ENEMIES)) {
        return false;
    }
    return skill->target == TARGET_SELF ? index == battle.actor
                                        : !TARGET_IS_ONE(skill->target) || index == target;
}

/* The difference of two d100 is taken as continuous. */
static double chance_to_hit(const Fighter *user, const Skill *skill, const Fighter *target)
{
    int lead = fighter_stat(user, STAT_DEXTERITY) - skill->penalty + DEFENDER_HANDICAP -
               fighter_stat(target, STAT_DEXTERITY);
    double tail = pow(fmax(1 - fabs((double)lead) / 100, 0), 2) / 2;
    return lead > 0 ? 1 - tail : tail;
}

static double likely_damage(const Fighter *user, const Skill *skill, const Fighter *target)
{
    const Dice *dice = DICE_GIVEN(skill->dice) ? &skill->dice : &user->damage;
    int from_strength = MAX(fighter_stat(user, STAT_STRENGTH) - AVERAGE_STRENGTH, 0) / 10;
    double damage = (DICE_GIVEN(*dice) ? mean(dice) : 1.5) + skill->bonus + from_strength;
    return chance_to_hit(user, skill, target) * fmin(damage, endurance(target));
}

static double healing(const Dice *dice, const Fighter *hero)
{
    return fmin(mean(dice), hero->stats[STAT_VITALITY] - hero->hp);
}

static bool find_potion(uint8_t target, Order *order)
{
    double best = 0;
    for (uint8_t slot = 0; slot < BAG_SLOTS; slot++) {
        Item item;
        if (!(action_item_takers(slot) >> target & 1)) {
            continue;
        }
        database_item(party.heroes[actor()->number].bag[slot].item, &item);
        double worth = healing(&item.dice, &battle.fighters[target]) + 1;
        bool is_wasted = item.revive && battle.fighters[target].hp;
        if (item.type == ITEM_POTION && !is_wasted && worth > best) {
            best = worth;
            *order = (Order){ACTION_ITEM, slot, target};
        }
    }
    return best > 0;
}

/* The skill of a type that does the most, of those that reach `target`. */
static bool find_best(SkillType type, uint8_t target, Order *order)
{
    double best = 0;
    for (uint8_t slot = 0; slot < actor()->skills.count; slot++) {
        Skill skill;
        if (!find_skill(slot, &skill) || skill.type != type || !reaches(&skill, target, target)) {
            continue;
        }
        double worth = 0;
        for (uint8_t index = 0; index < FIGHTER_COUNT; index++) {
            const Fighter *fighter = &battle.fighters[index];
            if (reaches(&skill, target, index)) {
                worth += type == SKILL_TYPE_HEAL ? healing(&skill.dice, fighter)
                                                 : likely_damage(actor(), &skill, fighter);
            }
        }
        /* One that runs out has to be clearly better. */
        worth /= skill.uses ? 1.5 : 1;
        if (worth > best) {
            best = worth;
            *order = (Order){ACTION_SKILL, slot, target};
        }
    }
    return best > 0;
}

static bool find_rescue(Order *order)
{
    uint8_t weakest = NO_ID;
    for (uint8_t index = 0; index < party.count; index++) {
        const Fighter *hero = &battle.fighters[index];
        if (!hero->hp && find_potion(index, order)) {
            return true;
        }
        if (is_in_danger(hero) && (weakest == NO_ID || hero->hp < battle.fighters[weakest].hp)) {
            weakest = index;
        }
    }
    return weakest != NO_ID && (find_best(SKILL_TYPE_HEAL, weakest, order) || find_potion(weakest, order));
}

static bool is_under(const Skill *skill, const Fighter *fighter)
{
    if (skill->type == SKILL_TYPE_STUN) {
        return fighter->stun != 0;
    }
    for (uint8_t i = 0; i < fighter->modifier_count; i++) {
        if ((fighter->modifiers[i].amount < 0) == !(skill_traits(skill->type) & TRAIT_HELPS)) {
            return true;
        }
    }
    return false;
}

/* One that never runs out waits every other round, or a lone hero might do nothing else. */
static bool find_advantage(uint8_t toughest, Order *order)
{
    for (uint8_t slot = 0; slot < actor()->skills.count; slot++) {
        Skill skill;
        if (!find_skill(slot, &skill) || skill.turns == 0) {
            continue;
        }
        uint8_t target = skill_traits(skill.type) & TRAIT_HELPS ? battle.actor : toughest;
        if (reaches(&skill, target, target) && !is_under(&skill, &battle.fighters[target]) &&
            (skill.uses || battle.round % 2)) {
            *order = (Order){ACTION_SKILL, slot, target};
            return true;
        }
    }
    return false;
}

/* How many rounds of plain attacks the enemies would stand. */
static double rounds_to_go(uint8_t target)
{
    Skill attack;
    double damage = 0, left = 0;
    database_skill(SKILL_ATTACK, &attack);
    for (uint8_t i = 0; i < SIDE_SIZE; i++) {
        left += endurance(&battle.fighters[FIRST_ENEMY + i]);
        if (FIGHTER_STANDS(&battle.fighters[i])) {
            damage += likely_damage(&battle.fighters[i], &attack, &battle.fighters[target]);
        }
    }
    return damage > 0 ? left / damage : HUGE_VAL;
}

Order tactics_choose(Tactics tactics)
{
    enum { LONG_FIGHT = 4 };
    Order order = plain_attack;
    if (tactics == TACTICS_ATTACK || find_rescue(&order)) {
        return order;
    }
    uint8_t weakest = battle_first_standing(SIDE_ENEMIES), toughest = weakest;
    for (uint8_t index = weakest; index < FIGHTER_COUNT; index++) {
        int left = endurance(&battle.fighters[index]);
        weakest = left && left < endurance(&battle.fighters[weakest]) ? index : weakest;
        toughest = left > endurance(&battle.fighters[toughest]) ? index : toughest;
    }
    if (rounds_to_go(toughest) < LONG_FIGHT || !find_advantage(toughest, &order)) {
        find_best(SKILL_TYPE_ATTACK, weakest, &order);
    }
    return order;
}

void tactics_carry_out(Order order)
{
    if (order.slot == NO_ID) {
        action_plain_attack();
    } else if (order.kind == ACTION_ITEM) {
        action_item(order.slot, order.target);
    } else {
        action_skill(order.slot, order.target);
    }
}
