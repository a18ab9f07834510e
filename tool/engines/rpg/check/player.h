/* Plays one game with the facts' real values, a deed at a time, and never takes one back. It always does the
 * nearest thing that suits it, and nothing after which the outlook is lost. */
#pragma once

#include "engines/rpg/check/guide.h"
#include "engines/rpg/check/outlook.h"

/* What players share. */
typedef struct {
    Context *cx;
    Turn *turn;
    const Rulebook *book;
    Outlook *outlook;
    const uint8_t *matters; /* by fact: the counts that are worth wasting */
    uint64_t work, limit;
} Table;

typedef enum {
    PLAYER_THRIFTY,  /* takes all that is free first, and gives up nothing until it must */
    PLAYER_WASTEFUL, /* wastes, drops and refuses whatever it can, but pays for what is new only when it must
                      */
    PLAYER_RASH,     /* does all that, and pays for anything at once */
} Temper;

/* A deed that the player saw, and did not do because the game would be lost. */
typedef struct {
    uint32_t cause;
    Trail before; /* without its deeds */
    Trail after;  /* which roams */
} Blunder;

typedef struct Player Player;

/* It goes on from a copy of `from`, where it has control. */
Player *player_new(Table *table, Temper temper, const Trail *from);
void player_free(Player *player);
/* Does the next thing. False if it has won, is lost, sees nothing to do, or work has run out. */
bool player_move(Player *player);
bool player_has_won(const Player *player);
/* The next, one for each cause, or NULL. A thrifty player notes none. It lasts as long as the player. */
const Blunder *player_take_blunder(Player *player);
