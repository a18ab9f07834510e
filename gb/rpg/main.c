/* From the title screen through a game to its end, and round again. */
#include "gb/lib/random.h"
#include "gb/rpg/handover.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/sound/soundtrack.h"
#include "gb/rpg/ui/title.h"
#include "gb/rpg/world/world.h"

void main(void)
{
    for (;;) {
        soundtrack_scene(SCENE_TITLE);
        title_screen(false);
        random_start();
        party_begin();
        world_new_game();
        world_play(!handover_take());
        soundtrack_scene(world_outcome == GAME_WON ? SCENE_WIN : SCENE_GAME_OVER);
        title_ending(world_outcome == GAME_WON);
    }
}
