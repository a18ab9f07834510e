/* From the title screen through a game to its end, and round again. */
#include "gb/lib/hardware.h"
#include "gb/lib/random.h"
#include "gb/rpg/handover.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/saves/saves.h"
#include "gb/rpg/sound/soundtrack.h"
#include "gb/rpg/ui/title.h"
#include "gb/rpg/world/world.h"

/* Returns whether the game is a new one. */
static bool begin_game(void)
{
    while (title_screen(saves_exist()) == TITLE_CONTINUE) {
        if (saves_continue()) {
            return false;
        }
    }
    random_start();
    party_begin();
    world_new_game();
    saves_new_game();
    if (!handover_take()) {
        return true;
    }
    saves_land(false);
    return false;
}

int main(void)
{
    if (!is_cgb && CGB_FLAG == CGB_ONLY) {
        title_needs_color();
        return 0;
    }
    for (;;) {
        soundtrack_scene(SCENE_TITLE);
        world_play(begin_game());
        soundtrack_scene(world_outcome == GAME_WON ? SCENE_WIN : SCENE_GAME_OVER);
        title_ending(world_outcome == GAME_WON);
    }
}
