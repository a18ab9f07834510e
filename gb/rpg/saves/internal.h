/* What the files of this folder share. */
#pragma once

#include "gb/rpg/rules/saves/record.h"
#include "gb/rpg/rules/world_layout.h"
#include "gb/rpg/saves/saves.h"
#include "gb/rpg/sound/soundtrack.h"

extern WorldRoot world_root;
extern Soundtrack soundtrack;

/* clock.c */
extern volatile PlayTime play_time;
/* For frame_on_vblank. */
void play_time_tick(void);

/* game.c: these work on the slot that RECORD has open. */
bool saves_store(void) BANKED;
/* False if it turns out to be damaged. */
bool saves_load(void) BANKED;

/* trail.c: between RECORD's trail and the script machine. A trail that this build cannot follow is dropped.
 */
void trail_note(void) BANKED;
/* Returns whether it leads into `on start`. */
bool trail_follow(void) BANKED;
