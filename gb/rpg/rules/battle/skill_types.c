#include "gb/rpg/rules/battle/skill_types.h"

#include "gb/lib/banked.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/rules/party/bags.h"

#include <string.h>

enum { GREAT_BONUS = 10, HANDFUL = 8 };

#define report (battle.report)
#define skill (report.skill)

/* What holds for every target of the skill in hand. */
static Fighter *user;
static Dice ammunition;

int16_t skill_roll_dice(const Dice *dice) BANKED
{
    Dice handful = {0, HANDFUL, 0};
    int16_t total = dice->bonus;
    uint8_t left = dice->count;
    handful.sides = dice->sides;
    for (; left > HANDFUL; left -= HANDFUL) {
        total = (int16_t)(total + dice_roll(&handful));
        action_take_breath();
    }
    handful.count = left;
    return (int16_t)(total + dice_roll(&handful));
}

static int16_t roll_damage(void)
{
    int16_t damage;
    if (DICE_GIVEN(skill.dice)) {
        damage = skill_roll_dice(&skill.dice);
    } else if (DICE_GIVEN(user->damage) && !report.unarmed) {
        damage = skill_roll_dice(&user->damage);
    } else {
        damage = (int16_t)(1 + random_below(2));
    }
    damage = (int16_t)(damage + skill_roll_dice(&ammunition) + skill.bonus);
    for (int16_t strength = fighter_stat(user, STAT_STRENGTH); strength >= AVERAGE_STRENGTH + 10;
         strength -= 10) {
        damage++;
    }
    return damage;
}

static int16_t with_grade(uint8_t amount)
{
    return (int16_t)(report.grade >= GRADE_GREAT ? amount + GREAT_BONUS : amount);
}

static void modify_stats(Fighter *target, bool raises)
{
    for (uint8_t stat = 0; stat < STAT_VITALITY; stat++) {
        uint8_t amount = skill.modifiers[stat];
        if (amount) {
            fighter_modify(target, stat, (int16_t)(raises ? with_grade(amount) : -amount), skill.turns);
        }
    }
}

/* Each type's effect on one target, once the rolls of its traits have gone well. The screen shows whatever it
 * does to the target's HP and armor, and any HP that the user gains. */

static void skill_do_attack(Fighter *target)
{
    uint8_t lost = fighter_take_damage(target, roll_damage());
    if (user->weapon == ITEM_VAMPIRIC && report.kind == ACTION_SKILL) {
        fighter_heal(user, lost);
    }
}

static void skill_do_stun(Fighter *target)
{
    fighter_stun(target, skill.turns);
}

static void skill_do_reduce(Fighter *target)
{
    modify_stats(target, false);
}

static void skill_do_boost(Fighter *target)
{
    modify_stats(target, true);
}

static void skill_do_morale(Fighter *target)
{
    fighter_modify(target, STAT_MORALE, with_grade(skill.amount), skill.turns);
}

static void skill_do_heal(Fighter *target)
{
    fighter_heal(target, skill_roll_dice(&skill.dice));
}

static void skill_do_cure(Fighter *target)
{
    uint8_t kept = 0;
    for (uint8_t i = 0; i < target->modifier_count; i++) {
        if (target->modifiers[i].amount > 0) {
            memmove(&target->modifiers[kept++], &target->modifiers[i], sizeof(Modifier));
        }
    }
    target->modifier_count = kept;
    target->stun = 0;
}

/* It may set HP itself, and says how it went. */
static void skill_do_native(Fighter *target)
{
    SkillResult result = action_call_native(skill.native, user, target);
    user->hp = MIN(user->hp, user->stats[STAT_VITALITY]);
    target->hp = MIN(target->hp, target->stats[STAT_VITALITY]);
    if (result & SKILL_RANGED) {
        report.ranged = true;
        result -= SKILL_RANGED;
    }
    report.effects[report.effect_count].result = MIN(result, SKILL_HELPED);
}

static const struct {
    void (*apply)(Fighter *target);
    uint8_t traits;
} types[] = {
#define SKILL_TYPE(NAME, name, traits, ...) {skill_do_##name, traits},
#include "gb/rpg/rules/battle/skill_types.def"
};

uint8_t skill_traits(uint8_t type) BANKED
{
    return types[type].traits;
}

static int16_t roll_check(void)
{
    return (int16_t)(fighter_roll(user, skill.check) + skill.penalty);
}

static SkillResult roll_against(const Fighter *target, uint8_t traits)
{
    if (traits & TRAIT_HELPS) {
        return report.grade == GRADE_FAILURE ? SKILL_MISS : SKILL_HELPED;
    }
    if (!(traits & (TRAIT_WEAPON | TRAIT_CONTEST))) {
        return SKILL_HIT;
    }
    int16_t roll = (int16_t)(roll_check() - (traits & TRAIT_WEAPON ? DEFENDER_HANDICAP : 0));
    return roll > fighter_roll(target, skill.check) ? SKILL_MISS : SKILL_HIT;
}

static uint8_t drop(uint8_t before, uint8_t after)
{
    return before > after ? before - after : 0;
}

static void affect(uint8_t index)
{
    Fighter *target = &battle.fighters[index];
    Effect *effect = &report.effects[report.effect_count];
    if (!FIGHTER_STANDS(target)) {
        return;
    }
    effect->target = index;
    effect->result = roll_against(target, types[skill.type].traits);
    if (effect->result != SKILL_MISS) {
        uint8_t own_hp = user->hp, hp = target->hp, armor = target->armor;
        types[skill.type].apply(target);
        effect->soaked = drop(armor, target->armor);
        effect->lost = drop(hp, target->hp);
        effect->healed = drop(target->hp, hp);
        if (target != user) {
            report.drained += drop(user->hp, own_hp);
        }
    }
    report.effect_count++;
}

/* The bearer's own ammunition goes first, and then the others'. */
static void ready_weapon(void)
{
    Item item;
    if (user->ammo != NO_ID) {
        report.unarmed = !bag_take(user->number, user->ammo, 1) && !bags_take(user->ammo, 1);
        action_take_breath();
        if (report.unarmed) {
            return;
        }
        database_item(user->ammo, &item);
        memcpy(&ammunition, &item.dice, sizeof ammunition);
    }
    report.ranged = user->weapon == ITEM_RANGED;
}

void skill_perform(uint8_t target) BANKED
{
    uint8_t traits = types[skill.type].traits;
    user = &battle.fighters[battle.actor];
    memset(&ammunition, 0, sizeof ammunition);
    if (traits & TRAIT_HELPS) {
        report.grade = dice_grade(roll_check());
    } else if (report.kind == ACTION_ITEM) {
        report.ranged = true;
    } else if (traits & TRAIT_WEAPON) {
        ready_weapon();
    }
    if (skill.target == TARGET_SELF) {
        affect(battle.actor);
    } else if (TARGET_IS_ONE(skill.target)) {
        affect(target);
    } else {
        for (uint8_t i = 0; i < SIDE_SIZE; i++) {
            affect((uint8_t)(SIDE_START(TARGET_SIDE(skill.target, user->side)) + i));
            action_take_breath();
        }
    }
}
