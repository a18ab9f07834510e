#include "gb/rpg/rules/battle/actions.h"

#include "gb/lib/banked.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"

#include <string.h>

static Fighter *begin_action(uint8_t kind)
{
    memset(&battle.report, 0, sizeof battle.report);
    battle.report.kind = kind;
    battle.report.slot = NO_ID;
    return &battle.fighters[battle.actor];
}

static Effect *add_effect(uint8_t target)
{
    battle.report.effect_count = 1;
    battle.report.effects[0].target = target;
    return battle.report.effects;
}

static void load_skill(uint8_t number, uint8_t slot)
{
    begin_action(ACTION_SKILL);
    battle.report.number = number;
    battle.report.slot = slot;
    database_skill(number, &battle.report.skill);
}

static void perform_skill(uint8_t target)
{
    if (battle.report.skill.uses) {
        battle.fighters[battle.actor].skills.spent[battle.report.slot]++;
    }
    skill_perform(target);
}

void action_plain_attack(void) BANKED
{
    load_skill(SKILL_ATTACK, skills_find(&battle.fighters[battle.actor].skills, SKILL_ATTACK));
    perform_skill(battle_first_standing(!battle.fighters[battle.actor].side));
}

void action_skill(uint8_t slot, uint8_t target) BANKED
{
    load_skill(battle.fighters[battle.actor].skills.known[slot], slot);
    perform_skill(target);
}

uint8_t action_skill_takers(uint8_t skill) BANKED
{
    Skill record;
    database_skill(skill, &record);
    if (TARGET_IS_ONE(record.target)) {
        return battle_standing(TARGET_SIDE(record.target, battle.side));
    }
    return (uint8_t)(1 << battle.actor);
}

static uint8_t pick_slot(const uint8_t *weights)
{
    uint8_t slot = 0;
    uint8_t pick = random_below((uint8_t)(weights[0] + weights[1] + weights[2] + weights[3]));
    while (pick >= weights[slot]) {
        pick -= weights[slot++];
    }
    return slot;
}

static uint8_t pick_target(uint8_t side)
{
    uint8_t standing[SIDE_SIZE] = {0};
    uint8_t count = 0;
    uint8_t index = SIDE_START(side);
    const Fighter *fighter = battle.fighters + index;
    for (uint8_t left = SIDE_SIZE; left; left--, fighter++, index++) {
        if (FIGHTER_STANDS(fighter)) {
            standing[count++] = index;
        }
    }
    return standing[random_below(count)];
}

void action_enemy(void) BANKED
{
    const Fighter *self = &battle.fighters[battle.actor];
    uint8_t slot = pick_slot(self->weights);
    load_skill(self->skills.known[slot], slot);
    if (battle.report.skill.uses && self->skills.spent[slot] >= battle.report.skill.uses) {
        load_skill(SKILL_ATTACK, NO_ID);
    }
    perform_skill(pick_target(TARGET_SIDE(battle.report.skill.target, self->side)));
}

uint8_t action_item_takers(uint8_t slot) BANKED
{
    const Slot *from = &party.heroes[battle.fighters[battle.actor].number].bag[slot];
    const Fighter *hero = battle.fighters;
    uint8_t takers = 0;
    Item item;
    if (!from->count) {
        return 0;
    }
    database_item(from->item, &item);
    if (item.type == ITEM_SCROLL && ITEM_SUITS(item, battle.fighters[battle.actor].number)) {
        return action_skill_takers(item.skill);
    }
    if (item.type != ITEM_POTION && item.type != ITEM_BOOST) {
        return 0;
    }
    for (uint8_t left = party.count, bit = 1; left; left--, bit <<= 1, hero++) {
        if (!hero->ran && (hero->hp || item.revive) && ITEM_SUITS(item, hero->number)) {
            takers |= bit;
        }
    }
    return takers;
}

void action_item(uint8_t slot, uint8_t target) BANKED
{
    Fighter *hero = &battle.fighters[target];
    Item item;
    const Fighter *user = begin_action(ACTION_ITEM);
    battle.report.number = party.heroes[user->number].bag[slot].item;
    database_item(battle.report.number, &item);
    bag_drop(user->number, slot, 1);
    if (item.type == ITEM_SCROLL) {
        database_skill(item.skill, &battle.report.skill);
        action_take_breath();
        skill_perform(target);
        return;
    }
    Effect *effect = add_effect(target);
    effect->result = SKILL_HELPED;
    if (item.type == ITEM_BOOST) {
        fighter_modify(hero, item.stat, item.amount, WHOLE_FIGHT);
        return;
    }
    if (!hero->hp) {
        hero->hp = effect->healed = 1;
        hero->stun = 0;
    }
    effect->healed += fighter_heal(hero, (int16_t)(skill_roll_dice(&item.dice) - effect->healed));
}

void action_scout(uint8_t target) BANKED
{
    const Fighter *user = begin_action(ACTION_SCOUT);
    battle.report.grade = dice_grade(fighter_roll(user, STAT_PERCEPTION));
    add_effect(target);
}

uint8_t action_scouted_quarters(uint8_t target) BANKED
{
    const Fighter *fighter = &battle.fighters[target];
    uint16_t most = fighter->stats[STAT_VITALITY];
    return (uint8_t)((uint16_t)(fighter->hp * 8U + most) / (uint16_t)(most * 2U));
}

void action_run(void) BANKED
{
    uint8_t enemies;
    Fighter *user = begin_action(ACTION_RUN);
    int16_t roll = fighter_roll(user, STAT_DEXTERITY);
    int16_t total = battle_roll_side(SIDE_ENEMIES, &enemies);
    user->ran = roll * enemies < total;
}
