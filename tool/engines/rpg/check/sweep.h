/* The order in which a search visits the nodes whose sets have grown.
 *
 * It goes as one player would who walks the world again and again, doing all that can be done on the way. So
 * the newest set always holds the earlier ones, and stays a plain product of each quest's states. Sets that
 * spread on several fronts, as in a breadth-first search, differ in which quests they have passed, and their
 * union is exponentially large.
 *
 * Where steps are counted, it instead paces to and fro until that adds nothing, and then spreads evenly from
 * cell to cell. So each cell gets at once all the counts that the shortest way there leaves. */
#pragma once

#include "engines/rpg/check/space.h"

typedef struct {
    bool waiting;
    uint32_t visited; /* when last */
} Stop;

/* Set `space`, and zero the rest. */
typedef struct {
    const Space *space;
    VEC(Stop) stops; /* by node */
    Numbers urgent;  /* in scripts and shops, first come first served */
    Numbers paced;   /* cells that have only just been visited; the last comes first */
    Numbers cells;   /* the others, first come first served */
    Numbers zones;   /* the last comes first */
    uint32_t time;
} Sweep;

void sweep_add(Sweep *sweep, uint32_t node);
/* Visits until no node waits, or work runs out. `visit` adds others, and may add nodes to the space. */
void sweep_run(Sweep *sweep, void (*visit)(void *data, uint32_t node), void *data);
