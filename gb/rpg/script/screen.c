#include "gb/lib/banked.h"
#include "gb/rpg/script/stage.h"
#include "gb/rpg/world/world.h"

SCRIPT_DO(camera_to)
{
    PlaceId place = operands[0].id;
    stage_move_view();
    world_camera_to(place);
    stage_await_all();
}

SCRIPT_DO(camera_lock)
{
    world_camera_lock();
}

SCRIPT_DO(camera_follow)
{
    stage_move_view();
    world_camera_follow();
    stage_await_all();
}

SCRIPT_DO(fade_out)
{
    stage_show_map();
    world_fade(true);
}

SCRIPT_DO(fade_in)
{
    stage_show_map();
    world_fade(false);
}

SCRIPT_DO(shake)
{
    stage_move_view();
    world_shake();
}
