/* Plays the arena's battles (arena.h) in the ROM and on the host side by side.
 *
 * On the screen, keys are pressed at random, the host repeats whatever the heroes did, and every fighter is
 * compared after every action. After each battle the party and the dice are. */
#pragma once

#include "playtest/playtest.h"

typedef struct {
    Playtest *test; /* it fails at the first difference */
    uint64_t keys;  /* the seed of what is pressed */
    uint32_t actions, outcomes[4];
    uint32_t dropped;         /* frames, from the start of each battle to its end */
    uint32_t most_sprites;    /* on one line of any frame */
    uint32_t slowest_opening; /* in frames, from the map being faded out to the first menu taking keys */
} Duel;

/* Writes the game in an empty folder, builds it, and starts it. NULL on failure. */
Duel *duel_new(Context *cx, const char *folder, uint64_t seed, Model model);
/* Plays `count` battles on the screen. */
bool duel_play(Duel *duel, uint32_t count);
/* The same with no screen, and so with plain attacks alone, which is far quicker. */
bool duel_play_unseen(Duel *duel, uint32_t count);
/* Plays the same `count` battles from the same party, `laps` times over. After each lap VRAM, RAM and the
 * depth of the stack must be as they were after the first. */
bool duel_play_laps(Duel *duel, uint32_t count, uint32_t laps);

/* Writes to a global of the ROM's. */
void duel_poke(Playtest *test, const char *name, size_t offset, const void *data, size_t size);
/* Fails the playtest at the first byte that differs. */
bool duel_compare(Playtest *test, const char *what, const void *rom, const void *host, size_t size);
