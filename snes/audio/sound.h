/* Effects and songs on the SPC700, and tracks on the MSU-1. All three can sound at once. */
#ifndef SNES_SOUND_H
#define SNES_SOUND_H

#include "../core/rules/portable.h"

void sound_start(void);
/* Two effects can sound at a time; a third takes the place of the older. */
void sound_effect(uint8_t number);
/* A song that is already playing goes on. Another takes a second to load for each 40 KB, and nothing plays
 * meanwhile.
 */
void sound_song(uint8_t number);
/* Ends the song and the effects. */
void sound_stop(void);

/* Waits until the MSU-1 has opened game-NUMBER.pcm. Track 0 is silence. */
void sound_track(uint16_t number, bool repeat);
void sound_pause_track(bool paused);

#endif
