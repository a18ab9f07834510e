/* Which song plays when. The host's sound part reads every `music` key of game.yaml into these tables. */
#pragma once

#include "gb/lib/far.h"

/* The hero has come to a map: by a door, by `go`, or at the start of a new or saved game. A song that is
 * playing already goes on. */
void soundtrack_enter_map(uint8_t map) BANKED;

/* The encounter's song, or else the game's battle song, interrupts the map's until the battle ends. The place
 * in that is kept at the end of the scratch RAM, so the first call may leave the map, and the second comes
 * before world_return. */
void soundtrack_begin_battle(uint8_t encounter) BANKED;
void soundtrack_end_battle(void) BANKED;

enum { SCENE_TITLE, SCENE_WIN, SCENE_GAME_OVER, SCENE_COUNT };
/* One of those screens is about to show. Without a song of its own it is silent. */
void soundtrack_scene(uint8_t scene) BANKED;

/* For a map or an encounter that has no `music`. */
enum { SAME_SONG = 255 };

typedef struct PACKED {
    Far maps, encounters; /* a song for each */
    uint8_t scenes[SCENE_COUNT];
} Soundtrack;
