/* Taking turns on the screen: the map, the window and pictures. */
#include "gb/rpg/script/stage.h"

#include "gb/lib/banked.h"
#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/lib/picture.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/ui/words.h"
#include "gb/rpg/world/world.h"

enum { PICTURE_NONE, PICTURE_UNSEEN, PICTURE_SEEN };

uint8_t stage_together;
static uint8_t picture;

static void take_picture_down(void)
{
    if (picture == PICTURE_UNSEEN) {
        ui_status.screen = UI_DIALOGUE;
        ui_status.waits = WAITS_PAGE;
        do {
            world_frame();
        } while (!(joypad_pressed & (KEY_A | KEY_START)));
        ui_status.screen = UI_NONE;
        ui_status.waits = WAITS_NOT;
    }
    dialogue_rest();
    fade_out(FADE_BLACK);
    picture = PICTURE_NONE;
}

SCRIPT_DO(picture_off)
{
    if (picture) {
        take_picture_down();
        world_return();
    }
}

SCRIPT_DO(picture)
{
    if (picture) {
        take_picture_down();
    } else {
        dialogue_rest();
        world_leave(true);
    }
    dialogue_drop();
    picture_show(&operands[0].far);
    fade_in();
    picture = PICTURE_UNSEEN;
}

void stage_picture_seen(void) BANKED
{
    if (picture) {
        picture = PICTURE_SEEN;
    }
}

void stage_show_map(void) BANKED
{
    script_do_picture_off(NULL);
    dialogue_rest();
}

void stage_move_view(void) BANKED
{
    enum { LINES_OF_EDGE = 100 };
    stage_show_map();
    world_pace(LINES_OF_EDGE);
}

void stage_clear(void) BANKED
{
    script_do_picture_off(NULL);
    dialogue_drop();
}

void stage_await(PlaceId actor) BANKED
{
    while (!stage_together && world_is_moving(actor)) {
        world_frame();
    }
}

void stage_await_all(void) BANKED
{
    while (!stage_together && world_is_busy()) {
        world_frame();
    }
}
