#include "gb/rpg/world/world.h"
#include "gb/lib/banked.h"
#include "gb/rpg/script/stage.h"

SCRIPT_DO(go)
{
    PlaceId place = operands[0].id;
    stage_show_map();
    world_go(place);
    script_enter(PLACE_MAP(place));
}

SCRIPT_DO(tile)
{
    world_change_tiles(operands[1].id);
}

SCRIPT_DO(tile_like)
{
    script_do_tile(operands);
}

SCRIPT_DO(tile_reset)
{
    script_do_tile(operands);
}

/* An actor's moves inside a `together` follow one another. */
static void get_ready(PlaceId actor)
{
    stage_show_map();
    while (world_is_moving(actor)) {
        world_frame();
    }
    if (actor == PLAYER) {
        stage_move_view();
    }
}

SCRIPT_DO(move)
{
    PlaceId actor = operands[0].id;
    uint8_t facing = operands[1].byte;
    uint16_t cells = SCRIPT_AMOUNT(operands[2]);
    get_ready(actor);
    world_move(actor, facing, (uint8_t)MIN(cells, UINT8_MAX));
    stage_await(actor);
}

SCRIPT_DO(move_to)
{
    PlaceId actor = operands[0].id;
    PlaceId place = operands[1].id;
    get_ready(actor);
    world_move_to(actor, place);
    stage_await(actor);
}

SCRIPT_DO(together_begin)
{
    stage_together++;
}

SCRIPT_DO(together_end)
{
    stage_together = stage_together ? stage_together - 1 : 0;
    stage_await_all();
}

SCRIPT_DO(face)
{
    world_face(operands[0].id, operands[1].byte);
}

SCRIPT_DO(show)
{
    world_show(operands[0].id, true);
}

SCRIPT_DO(hide)
{
    world_show(operands[0].id, false);
}

SCRIPT_DO(sprite)
{
    world_set_sheet(operands[0].id, operands[1].id);
}

SCRIPT_DO(frame)
{
    uint16_t frame = SCRIPT_AMOUNT(operands[1]);
    world_set_frame(operands[0].id, (uint8_t)MIN(frame, UINT8_MAX));
}

SCRIPT_ASK(at)
{
    return world_is_at(operands[0].id);
}
