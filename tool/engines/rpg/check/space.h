/* Every state that a player can reach. A node is a Situation, and has the set of facts that it is reached
 * with. */
#pragma once

#include "engines/rpg/check/sets.h"

/* A deed that the player begins a turn with. */
#define CAUSE(deed) ((uint32_t)(deed).kind << 16 | (deed).id)
#define NO_CAUSE UINT32_MAX

typedef struct {
    uint32_t target;
    Relation relation;
    BDD onward; /* the pairs by which `reach` spreads */
    BDD guard;  /* the states that may take it in doubt */
    bool forks; /* one of them may come out in several ways */
} Edge;

/* One way for the player and the dice to choose. Without doubt, each state takes at most one of its edges. */
typedef struct {
    uint32_t source;
    uint32_t cause;
    bool is_step; /* it counts towards the length of a way */
    bool battles; /* a script starts one */
    bool asks_tally;
    bool gives_up;   /* it loses or flees a battle */
    BDD doubt;       /* the states in which there is some */
    Numbers doubted; /* the facts that it is about */
    VEC(Edge) edges;
} Move;

typedef struct {
    uint32_t mark;
    BDD guard;
} Sight;

typedef struct {
    BDD reach;
    bool expanded;
    bool is_cell; /* the hero roams where steps are counted */
    uint32_t first_move, move_count;
    Numbers arrivals; /* the moves that lead here */
    VEC(Sight) sights;
} Node;

enum { NODE_NEW_GAME, NODE_WON };

typedef struct {
    Context *cx;
    const Facts *facts;
    Terrain *terrain;
    Sets *sets;
    Turn *turn;
    const Records *possible;
    Records situations;
    VEC(Node) nodes;
    VEC(Move) moves;
    Records likenesses;
    Numbers models; /* by likeness: the node whose moves the others copy */

    bool whole;     /* the search came to an end within its work */
    bool is_loose;  /* `reach` holds more than can be reached: see Facts.loose */
    bool has_doubt; /* in a state that is reached */
    Records seen;   /* the marks of the paths that are taken */
} Space;

/* `possible` may be NULL, or else is what an earlier search has seen: nothing else is tried. `work` is the
 * ceiling for this search, and for all those that follow in the same space. */
Space *space_explore(Context *parent, const Facts *facts, const Records *possible, uint64_t work);
Records space_keep_seen(Context *cx, const Space *space);
bool space_has_seen_kind(const Space *space, MarkKind kind);
void space_free(Space *space);

static inline const Situation *space_situation(const Space *space, size_t node)
{
    return records_get(&space->situations, (uint32_t)node);
}

static inline bool space_has_seen(const Space *space, MarkKind kind, size_t id)
{
    return records_find(&space->seen, &(uint32_t){MARK(kind, id)}) != NOT_FOUND;
}

uint32_t path_cause(const Turn *path);
bool path_is_step(const Turn *path);
bool path_gives_up(const Turn *path);
/* Whether a script starts a battle among them. */
bool deeds_have_set_battle(const Deeds *deeds);
/* Adds the facts that it is in doubt about, unless they are there. */
void path_add_doubts(const Turn *path, Numbers *facts);

/* A set for each node. */
BDD *space_new_sets(const Space *space);
void space_drop_sets(const Space *space, BDD *sets);
/* Adds to each node's set the states that come by a mark of that kind, and with that id unless it is
 * NOT_FOUND. */
void space_add_marked(const Space *space, MarkKind kind, int32_t id, BDD *sets);
