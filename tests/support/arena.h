/* A made-up game with every kind of item, skill and target, for tests that play many varied battles. */
#pragma once

#include "base/context.h"
#include "tests/support/random.h"

enum { ARENA_HEROES = 3, ARENA_ITEMS = 18, ARENA_ENCOUNTERS = 40 };

typedef enum {
    ARENA_PLAIN,
    ARENA_EXTREME,   /* half of the numbers are the largest that a build takes */
    ARENA_ON_SCREEN, /* some enemies are pictures, and some skills are the native `siphon` */
} ArenaKind;

/* Its `start.party` and its database. The encounters are e0, e1 and so on, and none ends the game. */
const char *arena_yaml(Context *cx, uint64_t seed, ArenaKind kind);
/* A game.yaml of one map, and then this text, which may begin with more keys of `start`. */
const char *arena_game(Context *cx, const char *yaml);
