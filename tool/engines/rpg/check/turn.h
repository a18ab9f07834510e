/* One turn of the game: from a situation to the next, by every path that it can take.
 *
 *     Turn *turn = turn_new(cx, terrain);
 *     for (bool more = turn_first(turn, &situation, NULL); more; more = turn_next(turn)) {
 *         ...the path needs turn->touches as they were `before`, and leads to turn->now...
 *     }
 *
 * A path forks where the player or the dice choose, where a fact is read, and where there is doubt: about a
 * fact that is not followed, or what C would answer. Given the facts' real values, only choices are left. A
 * turn ends where the player has control, and early wherever its paths would otherwise multiply. */
#pragma once

#include "engines/rpg/check/terrain.h"
#include "gb/rpg/rules/battle/battle.h"

/* The player has control in the first three. The last is where passing over every option of a choice leads.
 */
typedef enum { PHASE_NEW_GAME, PHASE_ROAM, PHASE_SHOP, PHASE_BUSY, PHASE_WON, PHASE_LOST, PHASE_VOID } Phase;
#define PHASE_IS_AT_REST(phase) ((phase) <= PHASE_SHOP)

/* What the overworld does once the running script has ended. */
typedef enum { THEN_ROAM, THEN_BEGIN, THEN_ENTER, THEN_STEP, THEN_DOOR } Then;

/* All of a game's state that is not a fact. What does not apply is zero. */
typedef struct PACKED {
    uint8_t phase, then;
    Spot hero;    /* while roaming, the home of the zone */
    uint8_t step; /* how many of the zone's `on step` have run */
    uint8_t shop;
    bool forgets_battle; /* once the hero roams, nothing will ask how it went */
    uint16_t spoils;     /* the encounter whose loot is being handed out, plus one */
    uint8_t spoil;
    uint16_t xp; /* that is being handed out */
    uint8_t xp_hero;
    Far at; /* the script machine */
    uint8_t offered, depth;
    ScriptFrame frames[SCRIPT_MOST_FRAMES];
} Situation;

typedef enum {
    /* What the player does when in control. The first three are not counted as steps. */
    DEED_WALK,
    DEED_LEAVE_SHOP,
    DEED_NEW_GAME,
    DEED_STEP, /* `id` is a PlaceId */
    DEED_DOOR,
    DEED_TALK,
    DEED_USE, /* an item */
    DEED_DROP,
    DEED_BUY,
    DEED_SELL,
    DEED_SEEK_FIGHT, /* an encounter */
    /* What comes of it. */
    DEED_PASS,    /* over the option at `instruction` */
    DEED_CHOOSE,  /* that option */
    DEED_BATTLE,  /* an encounter; `value` is a BattleOutcome */
    DEED_LUCK,    /* `value` came of the dice at `instruction` */
    DEED_LOOT,    /* an item that is not always found */
    DEED_DISMISS, /* a hero, to make room for another */
} DeedKind;

typedef struct {
    DeedKind kind;
    uint16_t id;
    int32_t value;
    Spot spot; /* that is stepped on, or talked from */
    const Instruction *instruction;
} Deed;

typedef VEC(Deed) Deeds;

/* Things that a path comes by. */
typedef enum {
    MARK_INSTRUCTION, /* that says something, offers an option, leads on or calls C */
    MARK_ITEM,
    MARK_TALK,
    MARK_STEP,     /* on a door, or a place with a handler */
    MARK_CROSSING, /* from the map in the high byte to that in the low one */
    MARK_ZONE,     /* from here on, they depend on which facts are followed */
    MARK_CHANGE,   /* of a fact, from what it is at the start */
    MARK_HEAL,
    MARK_FIGHT, /* a random one */
    MARK_WILD,  /* at that instruction, after which anything may be */
    MARK_SPILL, /* of a tallied count, or of a share that is added again */
    MARK_DOUBT, /* about a fact */
} MarkKind;
#define MARK(kind, id) ((uint32_t)(kind) << 28 | (uint32_t)(id))
#define MARK_KIND(mark) ((MarkKind)((mark) >> 28))
#define MARK_ID(mark) ((mark)&0x0FFFFFFF)

typedef struct {
    uint32_t fact;
    int16_t before, after;
    int16_t added; /* to a tallied count */
    bool read, written;
} Touch;

static inline bool touch_changes(const Touch *touch)
{
    return touch->written && !(touch->read && touch->after == touch->before);
}

enum { UNBOUNDED = 1 << 20 };

/* Without real values, a count that is FOCUS_BOUNDED has this in place of a Touch. A path forks only on how
 * it compares with what the script asks, and not at all to add to it. */
typedef struct {
    uint32_t fact;
    int32_t low, high; /* what it has to be before */
    int32_t added;     /* less what was taken */
    int32_t gained;
    int32_t assigned; /* the highest value that it was given outright */
    bool falls;
    bool is_blurred; /* it is no longer known to be what it was, plus `added` */
} Span;

typedef struct {
    uint32_t taken, count;
} Fork;

typedef struct {
    Context *cx;
    Terrain *terrain;
    const Facts *facts;
    const RpgGame *game;
    bool is_long; /* it ends early only where its paths would run into hundreds */

    Situation from;
    const int16_t *real; /* every fact's value, or NULL */
    VEC(Fork) forks;
    size_t forks_passed;

    /* The path. */
    Situation now;
    VEC(Touch) touches;
    VEC(Span) spans;
    Deeds deeds;
    Numbers marks;
    uint64_t choices; /* the same for paths on which the player and the dice chose alike */
    uint32_t breadth; /* how many paths there might be like it */
    bool doubted;
    bool spilled;
    bool is_bound_to_cell; /* where it takes the hero depends on where they stood */
    bool impossible;       /* the player cannot do that now */
    bool guessed;          /* with real values: it rests on what C does, or on an unsure fact */

    /* The expression that is being worked out. */
    bool blind;    /* its value is not known */
    bool relative; /* it is a sum with a count that is beyond its range, or tallied */
} Turn;

Turn *turn_new(Context *cx, Terrain *terrain);
/* These pass over what is impossible without a doubt. */
bool turn_first(Turn *turn, const Situation *from, const int16_t *real);
bool turn_next(Turn *turn);
bool turn_has_mark(const Turn *turn, uint32_t mark);
bool turn_has_mark_kind(const Turn *turn, MarkKind kind);
/* The situation of standing free on a cell. */
Situation turn_roaming(Terrain *terrain, Spot hero);

/* The rest is for the rules: actions.c, answers.c, effects.c and spoils.c. */

/* A `breadth` that ends the turn as soon as it can. */
enum { TURN_ENDS = 1 << 16 };
bool turn_is_broad(const Turn *turn);

/* Each returns a number below `count`. */
uint32_t turn_choose(Turn *turn, uint32_t count);
uint32_t turn_doubt(Turn *turn, uint32_t count);
/* For a fact that is not followed, this sets `blind`. */
int16_t turn_read(Turn *turn, uint32_t fact);
/* The same, for a script that only compares it with that constant. */
int16_t turn_compare(Turn *turn, uint32_t fact, int32_t constant);
/* As turn_read, but it forks in doubt instead. */
int16_t turn_learn(Turn *turn, uint32_t fact);
/* Whether that value, which was read, stands for all beyond it too. */
bool turn_is_beyond(const Turn *turn, uint32_t fact, int16_t value);
/* Whether the fact is at least that much. If that is not known, it forks in doubt. */
bool turn_has(Turn *turn, uint32_t fact, int32_t amount);
/* These write anything at all if `blind` is set. */
void turn_write(Turn *turn, uint32_t fact, int32_t value);
void turn_add(Turn *turn, uint32_t fact, int32_t amount);
void turn_mark(Turn *turn, MarkKind kind, size_t id);
void turn_deed(Turn *turn, Deed deed);
/* Whether turn_add leaves the count unread. */
bool turn_adds_unread(const Turn *turn, uint32_t fact);
/* Whether the search follows the fact. */
bool turn_follows(const Turn *turn, uint32_t fact);

#define FACT(turn, kind, id) fact_number((turn)->facts, kind, id)

/* spans.c: what the functions above do with a Span. */
int16_t spans_read(Turn *turn, uint32_t number);
int16_t spans_compare(Turn *turn, uint32_t number, int32_t constant);
void spans_add(Turn *turn, uint32_t number, int32_t amount);
void spans_write(Turn *turn, uint32_t number, int32_t value);

/* actions.c: plays the path that the forks say. */
void actions_play(Turn *turn);
bool actions_cell_is_solid(Turn *turn, uint8_t map, TiledPoint cell);
void actions_arrive(Turn *turn, uint8_t map, TiledPoint cell);

static inline size_t turn_index_of(const Turn *turn, const Instruction *instruction)
{
    return (size_t)(instruction - turn->game->scripts->code.items);
}

/* answers.c: both set `blind` if the value will not do for what the script goes on to do with it. */
int16_t answers_read(Turn *turn, const Instruction *read, uint32_t fact);
int16_t answers_give(Turn *turn, const Instruction *now, uint32_t fact, const ScriptValue *operands);

/* effects.c: one instruction of the script machine, and a whole `if` of an actor. */
void effects_step(Turn *turn);
bool effects_actor_is_there(Turn *turn, PlaceId actor);

/* spoils.c */
int32_t spoils_xp(const Database *database, const Encounter *encounter);
void spoils_battle(Turn *turn, uint8_t encounter);
/* Hands out one piece of what is due. False if nothing is. */
bool spoils_hand_out(Turn *turn);
void spoils_give(Turn *turn, uint8_t item, int32_t count);
void spoils_join(Turn *turn, uint8_t hero);
void spoils_leave(Turn *turn, uint8_t hero);
void spoils_trade(Turn *turn);
