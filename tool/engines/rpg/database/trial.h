/* Fights on the host, played as a playtest's `fight` plays them. */
#pragma once

#include "engines/rpg/database/tactics.h"

/* Plays an encounter from `party` as it is, and leaves the end of it in `battle`. The party has spent its
 * ammunition and potions; call trial_finish to give it the rest. The outcome is BATTLE_UNDECIDED if
 * MOST_AUTO_ROUNDS went by. Returns the rounds begun. */
uint8_t trial_fight(uint8_t encounter, Tactics tactics);
/* Gives the party its HP, loot and levels. What finds no room is left behind. */
void trial_finish(void);

enum { TRIAL_BINS = 5 };

typedef struct {
    uint64_t runs, rounds;
    uint64_t outcomes[BATTLE_FLED + 1];
    uint8_t fewest_rounds, most_rounds;
    /* Of the fights that were won: the share of the party's HP that was left, in all and by fifths. */
    double hp_left;
    uint64_t bins[TRIAL_BINS];
} Tally;

/* Each run starts from `party` as it is now, and so it is left. */
Tally trial_tally(uint8_t encounter, Tactics tactics, uint64_t runs);

typedef struct {
    double low, high;
} Interval;

/* Where the true win rate lies, with 95% confidence (Wilson's interval). */
Interval trial_confidence(const Tally *tally);
