#include "gb/lib/banked.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/script/stage.h"
#include "gb/rpg/world/world.h"

SCRIPT_DO(battle)
{
    uint8_t encounter = operands[0].byte;
    stage_clear();
    fight_play(encounter);
}

SCRIPT_DO(shop)
{
    uint8_t shop = operands[0].byte;
    stage_clear();
    menu_shop(shop);
}

SCRIPT_DO(win)
{
    world_outcome = GAME_WON;
}

SCRIPT_DO(lose)
{
    world_outcome = GAME_LOST;
}
