/* Music and sound effects. The build makes both (tool/sound/sounds.h), and they go by number. The first call
 * takes over the timer, from which they play whatever else the program is doing. Every call returns at once.
 * None is for a Hook (frame.h) to make. */
#pragma once

#include "gb/lib/compiler.h"

/* The kit's effects, which every game has. Its own follow, in the order of `sounds:` in game.yaml. */
enum {
    SOUND_MENU, /* the cursor moves, or a choice is made */
    SOUND_STEP,
    SOUND_DOOR,
    SOUND_HIT,
    SOUND_MISS,
    SOUND_HEAL,
    SOUND_COIN,
    SOUND_LEVEL,
    KIT_SOUNDS,
};

/* Borrows one channel from the music until the effect ends. One tone and one noise can play at once: a
 * second cuts off the first, unless that has a higher priority. */
void sound_play(uint8_t effect);

/* Songs count from 1. */
enum { NO_SONG = 0 };

/* The song that plays, or that a fade is leading to. */
extern uint8_t music_song;

/* Begins the song, or silence for NO_SONG. If it is music_song already, it plays on. */
void music_play(uint8_t song) BANKED;
/* The same, after half a second in which the song before it fades out. */
void music_fade_to(uint8_t song) BANKED;

/* A place in a song. */
typedef struct {
    uint8_t hidden[99];
} MusicBookmark;

/* Plays a song in place of the present one, which music_resume fades back in from where it was. */
void music_interrupt(uint8_t song, MusicBookmark *bookmark) BANKED;
void music_resume(const MusicBookmark *bookmark) BANKED;
