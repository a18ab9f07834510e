/* Turning deeds into the lines of a playtest, while an emulator plays each as it is written. */
#pragma once

#include "engines/rpg/check/guide.h"
#include "engines/rpg/play/play.h"

typedef struct {
    Context *cx;
    const Space *space;
    PlayTarget target;
    Playtest *test;
    Bytes text;
} Rehearsal;

/* A point to come back to. */
typedef struct {
    Bytes machine, text;
} Take;

/* NULL if the emulator cannot start, which is reported. */
Rehearsal *rehearsal_new(Context *cx, const Space *space);
Take rehearsal_keep(Rehearsal *rehearsal);
void rehearsal_rewind(Rehearsal *rehearsal, const Take *take);
void rehearsal_discard(const Rehearsal *rehearsal, Take *take);

bool rehearsal_line(Rehearsal *rehearsal, const char *format, ...) PRINTF_LIKE(2);
/* With `seed` other than 0 the dice are seeded first. Plain walking is left to the playtest's own
 * way-finding, unless `every_walk` is set. False if the playtest failed; it may also have gone another way
 * than the deeds. */
bool rehearsal_play(Rehearsal *rehearsal, const Deeds *deeds, uint32_t seed, bool every_walk);

/* The game as it now is in the emulator, with no deeds. It loads `game_state` and `party`. False unless the
 * game is won or the hero is free to move. */
bool rehearsal_look(Rehearsal *rehearsal, Trail *trail);
