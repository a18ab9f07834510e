/* The questions that the rules can answer without a screen. */
#include "gb/lib/banked.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/battle/battle.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/script/requests.h"

SCRIPT_ASK(chance)
{
    return (int16_t)(random_below(100) < operands[0].number);
}

SCRIPT_ASK(has_gold)
{
    return (int16_t)(party.gold >= SCRIPT_AMOUNT(operands[0]));
}

SCRIPT_ASK(has)
{
    return (int16_t)(bags_count(operands[0].byte) >= SCRIPT_AMOUNT(operands[1]));
}

SCRIPT_ASK(gold)
{
    return (int16_t)party.gold;
}

SCRIPT_ASK(level)
{
    return party.heroes[operands[0].byte].level;
}

SCRIPT_ASK(in_party)
{
    return party_has_member(operands[0].byte);
}

SCRIPT_ASK(roll)
{
    return party_roll(operands[0].byte, operands[1].number);
}

SCRIPT_ASK(won)
{
    return (int16_t)(party.last_battle == BATTLE_WON);
}

SCRIPT_ASK(lost)
{
    return (int16_t)(party.last_battle == BATTLE_LOST);
}

SCRIPT_ASK(fled)
{
    return (int16_t)(party.last_battle == BATTLE_FLED);
}
