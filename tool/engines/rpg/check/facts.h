/* The state of a game as a row of numbers, called facts, and how closely a search follows each. */
#pragma once

#include "engines/rpg/database/database.h"
#include "engines/rpg/script/scripts.h"
#include "engines/rpg/world/world.h"

typedef enum {
    FACT_FLAG,
    FACT_VARIABLE,
    FACT_ITEM, /* how many the party holds */
    FACT_GOLD,
    FACT_XP,     /* of a hero */
    FACT_MEMBER, /* whether a hero is in the party */
    FACT_BATTLE, /* how the last one ended */
    FACT_LOOK,   /* of a changing place */
    FACT_SHOWN,  /* of a kept actor: ACTOR_AS_WRITTEN and so on */
    FACT_POST,   /* of a Mover: which of its cells it stands on */
    FACT_KINDS
} FactKind;

/* A search begins coarse, and looks closer only if that leaves a doubt. */
typedef enum {
    DETAIL_COARSE, /* no large counts */
    DETAIL_COUNTS, /* all that a script reads */
    DETAIL_FINE,   /* wider counts, and whatever can be sold */
    DETAIL_COUNT
} Detail;

typedef struct {
    FactKind kind;
    uint16_t id;
    int16_t start;

    /* What the game does with it. */
    bool read;
    bool counts;             /* it is added to or worked out, and not just given constants */
    bool stepped;            /* a handler of every step does that */
    bool unsure;             /* it may change in ways that the search cannot see */
    bool goes_down;          /* below any constant */
    int32_t lowest, highest; /* the constants that it meets */
    int32_t gained, spent;   /* in all, were each statement run once */

    /* What the search does with it. One that is not followed may be anything. */
    bool followed;
    int16_t least, most;
    bool open_below, open_above; /* `least` or `most` stands for all that lies beyond as well */
} Fact;

/* An actor who stands still, apart from what scripts make it do. The first cell is its own place. */
typedef struct {
    PlaceId actor;
    TiledPoints cells;
} Mover;

typedef VEC(uint32_t) Numbers;

typedef struct {
    const RpgGame *game;
    VEC(Fact) all;
    uint32_t first[FACT_KINDS];
    VEC(Mover) movers;
    VEC(Numbers) groups; /* facts that one piece of script touches together */
    bool wild_hooks;     /* the game's C may change anything */
    bool player_walks;   /* a script moves the hero from wherever they stand */
    bool has_shop;
} Facts;

/* The game is built. */
Facts *facts_survey(Context *cx, const RpgGame *game);
/* Settles which facts are followed, and how far. Returns false if that is as it was. */
bool facts_focus(Facts *facts, Detail detail);
/* The followed facts, with those that depend on one another close together. */
Numbers facts_order(Context *cx, const Facts *facts);

static inline uint32_t fact_number(const Facts *facts, FactKind kind, uint32_t id)
{
    return facts->first[kind] + id;
}

/* The fact that an instruction reads or changes, or NOT_FOUND. */
int32_t facts_touched(const Facts *facts, const Instruction *instruction);
/* Whether the routine, or a proc that it calls, moves the hero or changes a fact that is followed. */
bool facts_routine_matters(const Facts *facts, const Routine *routine);
/* The actor's number among the movers, or NOT_FOUND. */
int32_t facts_mover(const Facts *facts, PlaceId actor);
const char *fact_name(Context *cx, const Facts *facts, const Fact *fact);
/* Reads all but the posts from `game_state` and `party`. */
void facts_read_globals(const Facts *facts, int16_t *values);

/* The instruction that begins a request's operand. */
const Instruction *operand_start(const Instruction *request, uint8_t operand);
bool item_can_be_sold(const Item *item);

/* Calls `visit` for each instruction of a routine, and of the procs that it calls. */
void routine_visit(const Scripts *scripts, const Routine *routine,
                   void (*visit)(void *data, const Instruction *instruction), void *data);
