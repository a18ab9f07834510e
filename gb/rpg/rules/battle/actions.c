#include "gb/rpg/rules/battle/actions.h"

#include "gb/lib/banked.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"

#include <string.h>

enum { GREAT_BONUS = 10 };

/* What holds for every target of the action in hand. */
static Fighter *user;
static Dice ammunition;

static void begin_action(uint8_t kind)
{
    user = &battle.fighters[battle.actor];
    memset(&battle.report, 0, sizeof battle.report);
    battle.report.kind = kind;
    battle.report.slot = NO_ID;
}

static Effect *add_effect(uint8_t target)
{
    Effect *effect = &battle.report.effects[battle.report.effect_count++];
    effect->target = target;
    return effect;
}

static int16_t skill_roll(uint8_t stat)
{
    return (int16_t)(fighter_roll(user, stat) + battle.report.skill.penalty);
}

/* The bearer's own ammunition goes first, and then the others'. */
static void ready_weapon(void)
{
    Item item;
    memset(&ammunition, 0, sizeof ammunition);
    if (user->ammo != NO_ID) {
        battle.report.unarmed = !bag_take(user->number, user->ammo, 1) && !bags_take(user->ammo, 1);
        action_take_breath();
        if (battle.report.unarmed) {
            return;
        }
        database_item(user->ammo, &item);
        memcpy(&ammunition, &item.dice, sizeof ammunition);
    }
    battle.report.ranged = user->weapon == ITEM_RANGED;
}

static int16_t roll_damage(void)
{
    int16_t damage;
    if (DICE_GIVEN(battle.report.skill.dice)) {
        damage = dice_roll(&battle.report.skill.dice);
    } else if (DICE_GIVEN(user->damage) && !battle.report.unarmed) {
        damage = dice_roll(&user->damage);
    } else {
        damage = (int16_t)(1 + random_below(2));
    }
    damage = (int16_t)(damage + dice_roll(&ammunition) + battle.report.skill.bonus);
    for (int16_t strength = fighter_stat(user, STAT_STRENGTH); strength >= AVERAGE_STRENGTH + 10;
         strength -= 10) {
        damage++;
    }
    return damage;
}

static SkillResult attack(Fighter *target, Effect *effect)
{
    int16_t roll = skill_roll(STAT_DEXTERITY);
    if (roll > fighter_roll(target, STAT_DEXTERITY) + DEFENDER_HANDICAP) {
        return SKILL_MISS;
    }
    uint8_t armor = target->armor;
    effect->lost = fighter_take_damage(target, roll_damage());
    effect->soaked = armor - target->armor;
    if (user->weapon == ITEM_VAMPIRIC) {
        battle.report.drained += fighter_heal(user, effect->lost);
    }
    return SKILL_HIT;
}

static void modify_stats(Fighter *target, int16_t extra)
{
    const Skill *skill = &battle.report.skill;
    for (uint8_t stat = 0; stat < STAT_VITALITY; stat++) {
        if (skill->modifiers[stat]) {
            int16_t amount = (int16_t)(skill->modifiers[stat] + extra);
            fighter_modify(target, stat, (int16_t)(skill->type == SKILL_TYPE_REDUCE ? -amount : amount),
                           skill->turns);
        }
    }
}

static SkillResult hinder(Fighter *target)
{
    const Skill *skill = &battle.report.skill;
    int16_t roll = skill_roll(skill->check);
    if (roll > fighter_roll(target, skill->check)) {
        return SKILL_MISS;
    }
    if (skill->type == SKILL_TYPE_STUN) {
        fighter_stun(target, skill->turns);
    } else {
        modify_stats(target, 0);
    }
    return SKILL_HIT;
}

static SkillResult help(Fighter *target, Effect *effect)
{
    const Skill *skill = &battle.report.skill;
    int16_t extra = battle.report.grade >= GRADE_GREAT ? GREAT_BONUS : 0;
    if (battle.report.grade == GRADE_FAILURE) {
        return SKILL_MISS;
    }
    if (skill->type == SKILL_TYPE_HEAL) {
        effect->healed = fighter_heal(target, dice_roll(&skill->dice));
    } else if (skill->type == SKILL_TYPE_MORALE) {
        fighter_modify(target, STAT_MORALE, (int16_t)(skill->amount + extra), skill->turns);
    } else {
        modify_stats(target, extra);
    }
    return SKILL_HELPED;
}

/* A native skill may set HP itself, so what it did is read off the fighters afterwards. */
static SkillResult run_native(Fighter *target, Effect *effect)
{
    uint8_t own_hp = user->hp, hp = target->hp, armor = target->armor;
    SkillResult result = action_call_native(battle.report.skill.native, user, target);
    user->hp = MIN(user->hp, user->stats[STAT_VITALITY]);
    target->hp = MIN(target->hp, target->stats[STAT_VITALITY]);
    effect->soaked = dice_clamp((int16_t)(armor - target->armor), armor);
    effect->lost = dice_clamp((int16_t)(hp - target->hp), hp);
    effect->healed = dice_clamp((int16_t)(target->hp - hp), target->hp);
    if (target != user) {
        battle.report.drained += dice_clamp((int16_t)(user->hp - own_hp), user->hp);
    }
    if (result & SKILL_RANGED) {
        battle.report.ranged = true;
        result -= SKILL_RANGED;
    }
    return MIN(result, SKILL_HELPED);
}

static void affect(uint8_t index)
{
    Fighter *target = &battle.fighters[index];
    uint8_t type = battle.report.skill.type;
    if (!FIGHTER_STANDS(target)) {
        return;
    }
    Effect *effect = add_effect(index);
    if (type == SKILL_TYPE_ATTACK) {
        effect->result = attack(target, effect);
    } else if (type == SKILL_TYPE_NATIVE) {
        effect->result = run_native(target, effect);
    } else {
        effect->result = SKILL_TYPE_HELPS(type) ? help(target, effect) : hinder(target);
    }
}

static void load_skill(uint8_t number, uint8_t slot)
{
    begin_action(ACTION_SKILL);
    battle.report.number = number;
    battle.report.slot = slot;
    database_skill(number, &battle.report.skill);
}

static uint8_t target_side(void)
{
    return battle.report.skill.target <= TARGET_ENEMIES ? !user->side : user->side;
}

static void perform_skill(uint8_t target)
{
    const Skill *skill = &battle.report.skill;
    if (skill->uses) {
        user->skills.spent[battle.report.slot]++;
    }
    if (skill->type == SKILL_TYPE_ATTACK) {
        ready_weapon();
    } else if (SKILL_TYPE_HELPS(skill->type)) {
        battle.report.grade = dice_grade(skill_roll(skill->check));
    }
    if (skill->target == TARGET_SELF) {
        affect(battle.actor);
    } else if (TARGET_IS_ONE(skill->target)) {
        affect(target);
    } else {
        for (uint8_t i = 0; i < SIDE_SIZE; i++) {
            affect((uint8_t)(SIDE_START(target_side()) + i));
            action_take_breath();
        }
    }
}

void action_plain_attack(void) BANKED
{
    load_skill(SKILL_ATTACK, skills_find(&battle.fighters[battle.actor].skills, SKILL_ATTACK));
    perform_skill(battle_first_standing(target_side()));
}

void action_skill(uint8_t slot, uint8_t target) BANKED
{
    load_skill(battle.fighters[battle.actor].skills.known[slot], slot);
    perform_skill(target);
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
    perform_skill(pick_target(target_side()));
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
    begin_action(ACTION_ITEM);
    battle.report.number = party.heroes[user->number].bag[slot].item;
    database_item(battle.report.number, &item);
    bag_drop(user->number, slot, 1);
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
    effect->healed += fighter_heal(hero, (int16_t)(dice_roll(&item.dice) - effect->healed));
}

void action_scout(uint8_t target) BANKED
{
    begin_action(ACTION_SCOUT);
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
    begin_action(ACTION_RUN);
    int16_t roll = fighter_roll(user, STAT_DEXTERITY);
    int16_t total = battle_roll_side(SIDE_ENEMIES, &enemies);
    user->ran = roll * enemies < total;
}
