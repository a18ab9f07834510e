#include "gb/lib/banked.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/rules/script/requests.h"

SCRIPT_DO(give_gold)
{
    party_give_gold(SCRIPT_AMOUNT(operands[0]));
}

SCRIPT_DO(take_gold)
{
    party_take_gold(SCRIPT_AMOUNT(operands[0]));
}

SCRIPT_DO(give_xp)
{
    party_give_xp(SCRIPT_AMOUNT(operands[0]));
    menu_level_up();
}

SCRIPT_DO(take_xp)
{
    uint16_t amount = SCRIPT_AMOUNT(operands[0]);
    for (uint8_t i = 0; i < party.count; i++) {
        Hero *hero = &party.heroes[party.members[i]];
        uint16_t spare = (uint16_t)(hero->xp - database_level_xp(hero->level));
        hero->xp -= MIN(amount, spare);
    }
}

SCRIPT_DO(give)
{
    menu_give(operands[0].byte, SCRIPT_AMOUNT(operands[1]));
}

SCRIPT_DO(take)
{
    bags_take(operands[0].byte, SCRIPT_AMOUNT(operands[1]));
}

SCRIPT_DO(teach)
{
    menu_teach(operands[0].byte, operands[1].byte);
}

SCRIPT_DO(join)
{
    menu_join(operands[0].byte);
}

SCRIPT_DO(leave)
{
    party_leave(operands[0].byte);
}

SCRIPT_DO(heal)
{
    party_heal();
}

SCRIPT_DO(hurt)
{
    hero_hurt(operands[0].byte, SCRIPT_AMOUNT(operands[1]));
}
