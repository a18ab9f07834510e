#include "gb/lib/banked.h"
#include "gb/lib/torch.h"
#include "gb/rpg/script/stage.h"
#include "gb/rpg/world/world.h"

SCRIPT_DO(torch_off)
{
    stage_show_map();
    world_set_torch(TORCH_IS_OFF);
}

SCRIPT_DO(torch)
{
    int16_t radius = operands[0].number;
    stage_show_map();
    world_set_torch((uint8_t)(radius < TORCH_SMALLEST ? TORCH_SMALLEST : MIN(radius, TORCH_LARGEST)));
}
