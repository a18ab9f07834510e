#include "gb/rpg/sound/soundtrack.h"

#include "gb/lib/banked.h"
#include "gb/lib/scratch.h"
#include "gb/lib/sound.h"
#include "gb/rpg/battle/stage.h"
#include "gb/rpg/world/world.h"

#define BOOKMARK ((MusicBookmark *)(scratch + SCRATCH_SIZE) - 1)
_Static_assert(sizeof(Battle) + sizeof(Stage) + sizeof(MusicBookmark) <= SCRATCH_SIZE,
               "a battle leaves it room");

Soundtrack soundtrack;
static bool battle_has_song, scene_has_song;

void soundtrack_enter_map(uint8_t map) BANKED
{
    uint8_t song = far_byte(&soundtrack.maps, map);
    if (song != SAME_SONG) {
        music_fade_to(song);
    } else if (scene_has_song) {
        music_fade_to(NO_SONG);
    }
    scene_has_song = false;
}

void soundtrack_begin_battle(uint8_t encounter) BANKED
{
    uint8_t song = far_byte(&soundtrack.encounters, encounter);
    battle_has_song = song != SAME_SONG && song != music_song;
    if (battle_has_song) {
        world_leave(false);
        music_interrupt(song, BOOKMARK);
    }
}

void soundtrack_end_battle(void) BANKED
{
    if (battle_has_song) {
        music_resume(BOOKMARK);
    }
    battle_has_song = false;
}

void soundtrack_scene(uint8_t scene) BANKED
{
    scene_has_song = true;
    music_fade_to(soundtrack.scenes[scene]);
}
