#include "gb/lib/banked.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/script/stage.h"
#include "gb/rpg/ui/dialogue.h"

SCRIPT_DO(speak)
{
    stage_picture_seen();
    dialogue_say(&operands[0].far);
}

SCRIPT_DO(speak_before_choice)
{
    dialogue_ask(&operands[0].far);
}

/* 0 if there is nothing to choose from, or else the option's number from 1. */
SCRIPT_ASK(choice)
{
    if (!script.offered) {
        return 0;
    }
    stage_picture_seen();
    return (int16_t)(dialogue_choose(&operands[0].far, script.offered) + 1);
}

SCRIPT_DO(portrait)
{
    dialogue_portrait(&operands[0].far);
}

SCRIPT_DO(portrait_off)
{
    static Far nothing;
    dialogue_portrait(&nothing);
}

SCRIPT_DO(name)
{
    uint8_t hero = operands[0].byte;
    stage_clear();
    menu_name(hero);
}

SCRIPT_DO(window_open)
{
    dialogue_open();
}

SCRIPT_DO(window_close)
{
    dialogue_close();
}
