#include "gb/rpg/rules/battle/fighter.h"

#include "gb/lib/banked.h"
#include "gb/rpg/rules/battle/battle.h"

#include <string.h>

int16_t fighter_stat(const Fighter *fighter, uint8_t stat) BANKED
{
    int16_t value = fighter->stats[stat];
    if (stat == STAT_VITALITY) {
        return value;
    }
    const Modifier *modifier = fighter->modifiers;
    for (uint8_t left = fighter->modifier_count; left; left--, modifier++) {
        if (modifier->stat == stat || modifier->stat == STAT_MORALE) {
            value = (int16_t)(value + modifier->amount);
        }
    }
    return (int16_t)(fighter->stun ? value - STUN_PENALTY : value);
}

int16_t fighter_roll(const Fighter *fighter, uint8_t stat) BANKED
{
    return dice_check(fighter_stat(fighter, stat));
}

uint8_t fighter_take_damage(Fighter *fighter, int16_t damage) BANKED
{
    uint8_t soaked = dice_clamp(damage, fighter->armor);
    uint8_t lost = dice_clamp((int16_t)(damage - soaked), fighter->hp);
    fighter->armor -= soaked;
    fighter->hp -= lost;
    return lost;
}

uint8_t fighter_heal(Fighter *fighter, int16_t amount) BANKED
{
    if (!fighter->hp) {
        return 0;
    }
    uint8_t gained = dice_clamp(amount, fighter->stats[STAT_VITALITY] - fighter->hp);
    fighter->hp += gained;
    return gained;
}

/* The phase in which something begins does not count against it. */
static uint8_t phases_to_last(const Fighter *fighter, uint8_t turns)
{
    return fighter->side == battle.side && turns != WHOLE_FIGHT ? turns + 1 : turns;
}

static void remove_modifier(Fighter *fighter, uint8_t index)
{
    Modifier *modifier = fighter->modifiers + index;
    fighter->modifier_count--;
    memmove(modifier, modifier + 1, (uint8_t)(fighter->modifier_count - index) * sizeof(Modifier));
}

void fighter_modify(Fighter *fighter, uint8_t stat, int16_t amount, uint8_t turns) BANKED
{
    if (stat == STAT_VITALITY || !turns) {
        return;
    }
    if (fighter->modifier_count == MODIFIER_SLOTS) {
        uint8_t shortest = 0;
        for (uint8_t i = 1; i < MODIFIER_SLOTS; i++) {
            if (fighter->modifiers[i].turns < fighter->modifiers[shortest].turns) {
                shortest = i;
            }
        }
        remove_modifier(fighter, shortest);
    }
    Modifier *modifier = &fighter->modifiers[fighter->modifier_count++];
    modifier->amount = amount;
    modifier->stat = stat;
    modifier->turns = phases_to_last(fighter, turns);
}

void fighter_stun(Fighter *fighter, uint8_t turns) BANKED
{
    uint8_t phases = turns ? phases_to_last(fighter, turns) : 0;
    fighter->stun = MAX(fighter->stun, phases);
}

void fighter_count_down(Fighter *fighter) BANKED
{
    if (fighter->stun) {
        fighter->stun--;
    }
    for (uint8_t index = fighter->modifier_count; index;) {
        Modifier *modifier = &fighter->modifiers[--index];
        if (modifier->turns != WHOLE_FIGHT && --modifier->turns == 0) {
            remove_modifier(fighter, index);
        }
    }
}
