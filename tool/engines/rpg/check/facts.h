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
    FACT_SHARE,  /* whether a Share has been added */
    FACT_KINDS
} FactKind;

typedef enum {
    FOCUS_NONE,
    FOCUS_USUAL,
    FOCUS_WIDE,          /* the rest are for counts */
    FOCUS_WIDE_WITH_ALL, /* every small fact is followed too */
    FOCUS_TALLIED,       /* see tally.h */
    FOCUS_BOUNDED,       /* see outlook.h */
} Focus;

/* How far a count is ever followed; and in how many places a fact is used before it is no one quest's. */
enum { WIDEST = 4000, HUB_GROUPS = 12 };

typedef struct {
    FactKind kind;
    uint16_t id;
    int16_t start;

    /* What the game does with it. */
    bool read;
    bool counts;             /* it is added to or worked out, and not just given constants */
    bool stepped;            /* that happens at each step across a place or a map */
    bool paced;              /* it is changed by a handler that counts steps, or asks for such a count */
    bool unsure;             /* it may change in ways that the search cannot see */
    bool can_tally;          /* see tally.h */
    bool goes_down;          /* below any constant */
    int32_t lowest, highest; /* the constants that it meets */
    int32_t gained, spent;   /* in all, were each statement run once */

    /* What the search does with it. One that is not followed may be anything. */
    Focus focus;
    bool followed;
    int16_t least, most;
    bool open_below, open_above; /* `least` or `most` stands for all that lies beyond as well */
} Fact;

/* An actor who stands still, apart from what scripts make it do. The first cell is its own place. */
typedef struct {
    PlaceId actor;
    TiledPoints cells;
} Mover;

/* What one statement adds to a count: see tally.h. */
typedef struct {
    uint32_t count;
    int32_t amount;
    const Instruction *site; /* where its handler then stands */
    const Routine *handler;
    int32_t neighbour; /* a fact of the same quest, or NOT_FOUND */
} Share;

typedef VEC(uint32_t) Numbers;

/* The facts that one piece of script touches together. */
typedef struct {
    uint32_t fact;
    bool read, changed;
} Member;
typedef VEC(Member) Group;
bool group_changes(const Group *group, uint32_t fact);

typedef struct {
    const RpgGame *game;
    VEC(Fact) all;
    uint32_t first[FACT_KINDS];
    VEC(Mover) movers;
    VEC(Share) shares;
    VEC(Group) groups;
    bool wild_hooks;   /* the game's C may change anything */
    bool player_walks; /* a script moves the hero from wherever they stand */
    /* The search forwards lets each question about a tally go either way, so that its sets stay a product of
     * the quests, and forgets how many steps were counted, so that they are alike from cell to cell. Searches
     * backwards are exact all the same. */
    bool loose;
    bool has_shop;
    bool recalls_battles; /* a script asks about a battle that it may not have fought itself */
} Facts;

/* The game is built. No fact is followed at first. */
Facts *facts_survey(Context *cx, const RpgGame *game);
/* Two of its steps: movers.c and natives.c. */
void facts_find_movers(Context *cx, Facts *facts);
void facts_survey_hooks(Context *cx, Facts *facts);

/* `focus` has a Focus for each fact. With NULL each keeps its own, and only its range is worked out. */
void facts_set_focus(Facts *facts, const uint8_t *focus);
uint8_t *facts_keep_focus(Context *cx, const Facts *facts);
/* For an outlook: follows all that is read or can be sold, but counts steps only where `focus` does. */
void facts_focus_on_all(Facts *facts, const uint8_t *focus);
/* Whether any of these facts could be followed more closely than it is; and doing so. */
bool facts_can_follow(const Facts *facts, const Numbers *blamed);
void facts_follow(Facts *facts, const Numbers *blamed, bool with_kin);
/* Follows it if it is read, takes few values and is not one to tally. Returns whether that is new. */
bool fact_follow_if_small(Fact *fact);
/* Does so for what is read where the fact is changed, and for what is shown, hidden or opened there, since
 * those would most likely be blamed next. */
void facts_follow_kin(Facts *facts, uint32_t number);
bool fact_is_large(const Fact *fact);
/* Whether it is of a kind that any part of a game may touch. */
bool fact_is_shared(const Fact *fact);
/* The followed facts, with those that depend on one another close together. */
Numbers facts_order(Context *cx, const Facts *facts);

static inline uint32_t fact_number(const Facts *facts, FactKind kind, uint32_t id)
{
    return facts->first[kind] + id;
}

static inline Fact *fact_at(const Facts *facts, FactKind kind, size_t id)
{
    return &facts->all.items[fact_number(facts, kind, (uint32_t)id)];
}

#define OP_READS(op) ((op) == OP_FLAG || (op) == OP_VARIABLE || OP_IS_QUESTION(op))
/* The statements by which a story goes on. */
bool op_leads_on(uint8_t op);
/* The fact that an instruction reads or changes, or NOT_FOUND. */
int32_t facts_touched(const Facts *facts, const Instruction *instruction);
/* Whether the routine, or a proc that it calls, moves the hero or changes a fact that is followed. */
bool facts_routine_matters(const Facts *facts, const Routine *routine);
/* Whether it moves them by so many cells. */
bool routine_walks_hero(const Scripts *scripts, const Routine *routine);
/* The actor's number among the movers, or NOT_FOUND. */
int32_t facts_mover(const Facts *facts, PlaceId actor);
/* For a move that seems to leave the cells of its Mover: adds the post, and what the scripts around it read.
 */
void facts_blame_move(Context *cx, const Facts *facts, const Instruction *move, Numbers *blamed);
const char *fact_name(Context *cx, const Facts *facts, const Fact *fact);
/* Reads all but the posts and shares from `game_state` and `party`. */
void facts_read_globals(const Facts *facts, int16_t *values);

/* The instruction that begins a request's operand. */
const Instruction *operand_start(const Instruction *request, uint8_t operand);
/* Whether this read of a variable begins `let n = n + 1`, or the like. */
bool instruction_adds_to_itself(const Instruction *read);
bool item_can_be_sold(const Item *item);
bool item_is_for_sale(const Facts *facts, uint16_t item);

/* NULL for a proc. */
const Trigger *routine_trigger(const Scripts *scripts, const Routine *routine);
/* Calls `visit` for each instruction of a routine, and of the procs that it calls. */
void routine_visit(const Scripts *scripts, const Routine *routine,
                   void (*visit)(void *data, const Instruction *instruction), void *data);

static inline bool same_point(TiledPoint a, TiledPoint b)
{
    return a.x == b.x && a.y == b.y;
}
