#include "gb/lib/banked.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/rules/script/requests.h"
#include "gb/rpg/world/world.h"

enum { LINES_OF_BAGS = 80, SLOTS_A_FRAME = 5 };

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

/* Waits for a frame with time for the bags, and returns as many of `count` as that is enough for. */
static uint16_t handful(uint8_t item, uint16_t count)
{
    Item record;
    database_item(item, &record);
    world_pace(LINES_OF_BAGS);
    uint16_t most = (uint16_t)(record.stack * SLOTS_A_FRAME);
    return MIN(count, most);
}

SCRIPT_DO(give)
{
    uint8_t item = operands[0].byte;
    for (uint16_t left = SCRIPT_AMOUNT(operands[1]); left;) {
        uint16_t count = handful(item, left), over = bags_give(item, count);
        left -= count;
        if (over) {
            world_pace(LINES_OF_BAGS);
            menu_give(item, (uint16_t)(over + left));
            return;
        }
    }
}

SCRIPT_DO(take)
{
    uint8_t item = operands[0].byte;
    for (uint16_t left = SCRIPT_AMOUNT(operands[1]); left;) {
        uint16_t count = handful(item, left);
        left = bags_take(item, count) < count ? 0 : left - count;
    }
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
