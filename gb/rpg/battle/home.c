/* The little of the battle screen that must be in bank 0. */
#include "gb/lib/banks.h"
#include "gb/lib/window.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/battle/stage.h"
#include "gb/rpg/rules/battle/actions.h"

void stage_hook(void)
{
    stage_frame();
}

void action_take_breath(void)
{
    if (fight_stage != FIGHT_NONE) {
        window_wait();
    }
}

/* The skill is a plain function in whichever bank its file was given. */
SkillResult action_call_native(uint8_t native, Fighter *user, Fighter *target)
{
    static Far function;
    database_read(&battle_root.natives, native, &function, sizeof function);
    uint16_t before = bank_switch(function.bank);
    SkillResult result = ((NativeSkill)(uintptr_t)function.address)(user, target);
    bank_switch(before);
    return result;
}
