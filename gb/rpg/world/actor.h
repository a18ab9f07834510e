/* The hero and the actors of the map that shows. Playtests read `actors` to find their way. */
#pragma once

#include "gb/rpg/rules/state.h"

enum {
    ACTOR_PRESENT = 0x01,
    ACTOR_SCRIPTED = 0x02, /* a script is moving it */
    ACTOR_FROZEN = 0x04,   /* it shows one frame, and does not turn */
    ACTOR_NEAR = 0x08,     /* close enough to the screen to be drawn and to move of its own accord */
    ACTOR_RETURNING = 0x10, /* on a patrol's way back */
};

typedef struct PACKED {
    uint16_t x, y; /* the cell that it fills: in the middle of a step, the one being entered */
    uint8_t flags;
    uint8_t facing;
    uint8_t to_go; /* pixels left of the step */
    uint8_t place; /* its index */
    uint8_t role;  /* its sheet among the map's cast */
    uint8_t frame;
    uint8_t moves; /* MOVES_STILL and so on */
    uint8_t timer; /* until it next moves by itself */
    uint8_t waypoint;
} Actor;

/* The hero is the first. */
extern Actor actors[1 + MOST_ACTORS];
extern uint8_t actor_count;
