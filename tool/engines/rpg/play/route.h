/* The hero's shortest way, through doors if need be, in the world as it stands. It goes round places that
 * have an `on step` and actors who move, where it can. */
#pragma once

#include "engines/rpg/world/world.h"
#include "gb/rpg/world/actor.h"

typedef struct {
    const RpgGame *game;
    GameState state;
    Actor actors[1 + MOST_ACTORS]; /* of the hero's map */
    uint8_t actor_count;
} Surroundings;

typedef struct {
    uint8_t map;
    TiledPoints cells; /* none for anywhere on the map */
    bool facing;       /* the hero is to face one of the cells, and not to stand on it */
    bool is_actor;     /* who fills the cell */
    bool afresh;       /* being there already does not count */
} Goal;

/* Where each step begins, facing its way. The last step comes first. */
typedef VEC(Spot) Route;

/* False if there is no way. The route is empty if the hero is there. */
bool route_find(Context *cx, const Surroundings *now, const Goal *goal, Route *route);
/* For a goal that is `facing`: which way the hero, who is there, has to turn. */
uint8_t route_last_turn(Context *cx, const Surroundings *now, const Goal *goal);
/* NULL if the place has no actor on the hero's map just now. */
const Actor *route_actor(const Surroundings *now, PlaceId place);
