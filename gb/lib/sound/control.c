#include "gb/lib/banked.h"
#include "gb/lib/sound.h"

uint8_t music_song;
static uint8_t last_effect, interrupted;

void sound_play(uint8_t effect) BANKED
{
    last_effect = effect;
}

void music_play(uint8_t song) BANKED
{
    music_song = song;
}

void music_fade_to(uint8_t song) BANKED
{
    music_song = song;
}

void music_interrupt(uint8_t song) BANKED
{
    interrupted = music_song;
    music_song = song;
}

void music_resume(void) BANKED
{
    music_song = interrupted;
}
