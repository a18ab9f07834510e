#include "gb/lib/banked.h"
#include "gb/lib/banks.h"
#include "gb/rpg/script/stage.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/world/world.h"

SCRIPT_DO(wait)
{
    uint16_t frames = operands[0].id;
    stage_picture_seen();
    dialogue_rest();
    for (; frames; frames--) {
        world_frame();
    }
}

SCRIPT_DO(native)
{
    far_call(&operands[0].far);
}

SCRIPT_ASK(native_holds)
{
    return far_call(&operands[0].far);
}
