/* `cartwright check`: can the game be won, and can the player get stuck?
 *
 * The search may leave facts out, or cut their range short, and then takes them to be anything. So what it
 * cannot reach, no player can; a win is certain if it comes about however those doubts fall out; and a
 * softlock is certain once its steps have been played with the real values. Anything else is reported as not
 * known. */
#pragma once

#include "engines/rpg/game.h"

typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

/* All the ways to get stuck by one and the same deed. */
typedef struct {
    const char *cause; /* "selling key" */
    bool certain;
    bool endless;     /* a script never gives control back */
    bool shortest;    /* no list of steps is shorter */
    bool may_be_late; /* the game is lost after the deed, and perhaps was before it */
    Strings steps;    /* none if work ran out */
    const char *outcome;
    const char *advice; /* or NULL */
} Softlock;

typedef struct {
    Answer winnable;
    Answer can_get_stuck;
    VEC(Softlock) softlocks;
    Strings doubts; /* what kept an answer from being known */
    Strings notes;  /* what the answers take for granted */
    bool is_whole;  /* no doubt is left about the answers, or about the list of softlocks */
    bool ran_out;   /* of work */
    Strings unreached_maps, unreached_places, unreached_dialogue, unreached_items;
    Strings unrun; /* of each handler that a player sets off, the first statement that would lead on but never
                      runs */
    Strings wins;  /* where each `win` is */
    const char *graph;    /* in Graphviz's language, if it was asked for */
    const uint8_t *focus; /* how closely each fact was followed, to find whether the game can be won */
} Findings;

/* The game has just been built. */
Findings check_game(Context *cx, const RpgGame *game, bool wants_graph);
/* The part of that which plays single games, and so never finds that there is no way to win or to get stuck.
 * It wastes the counts that `focus` follows. */
Findings check_by_playing(Context *cx, const RpgGame *game, const uint8_t *focus);
const char *check_report(Context *cx, const RpgGame *game, const Findings *findings);
/* The text of a playtest that has just won the ROM, or NULL after an error. */
const char *check_walkthrough(Context *cx, const RpgGame *game, const Findings *findings);
