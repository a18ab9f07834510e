#include "gb/rpg/sound/soundtrack.h"

#include "gb/lib/banked.h"
#include "gb/lib/sound.h"

Soundtrack soundtrack;
static bool battle_has_song;

void soundtrack_enter_map(uint8_t map) BANKED
{
    uint8_t song = far_byte(&soundtrack.maps, map);
    if (song != SAME_SONG) {
        music_fade_to(song);
    }
}

void soundtrack_begin_battle(uint8_t encounter) BANKED
{
    uint8_t song = far_byte(&soundtrack.encounters, encounter);
    battle_has_song = song != SAME_SONG && song != music_song;
    if (battle_has_song) {
        music_interrupt(song);
    }
}

void soundtrack_end_battle(void) BANKED
{
    if (battle_has_song) {
        music_resume();
    }
    battle_has_song = false;
}

void soundtrack_scene(uint8_t scene) BANKED
{
    music_fade_to(soundtrack.scenes[scene]);
}
