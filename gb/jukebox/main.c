#include "gb/jukebox/jukebox.h"
#include "gb/lib/frame.h"
#include "gb/lib/joypad.h"
#include "gb/lib/sound.h"

Jukebox jukebox;

int main(void)
{
    frame_wait();
    music_play(jukebox.song);
    sound_play(jukebox.effect);
    for (;;) {
        frame_wait();
        if (joypad_pressed & KEY_A) {
            sound_play(jukebox.effect);
        }
    }
}
