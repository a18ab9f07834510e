#include "gb/rpg/saves/internal.h"

/* At 59.73 frames a second. */
enum { FRAMES_A_MINUTE = 3584 };

volatile PlayTime play_time;

void play_time_tick(void)
{
    if (++play_time.frames >= FRAMES_A_MINUTE) {
        play_time.frames = 0;
        if (play_time.minutes != UINT16_MAX) {
            play_time.minutes++;
        }
    }
}
