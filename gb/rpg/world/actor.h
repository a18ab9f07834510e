/* The hero and the actors of the map that shows. Playtests read `actors` to find their way. */
#pragma once

#include "gb/rpg/rules/state.h"

enum {
    ACTOR_PRESENT = 0x01,
    ACTOR_SCRIPTED = 0x02,    /* a script is moving it */
    ACTOR_ROUTED = 0x04,      /* to a place, and not by a number of cells */
    ACTOR_FROZEN = 0x08,      /* it shows one frame */
    ACTOR_CONDITIONAL = 0x10, /* its `if` decides whether it is there */
    ACTOR_ABOVE = 0x20,       /* its cell hides sprites */
    ACTOR_WAS_ABOVE = 0x40,   /* so does the one that it is leaving */
};

enum { NO_PUPPET = 0xFF };

typedef struct PACKED {
    uint16_t x, y; /* the cell that it fills: in the middle of a step, the one being entered */
    uint8_t flags;
    uint8_t facing;
    uint8_t to_go;  /* pixels of the step that are left after the present eight */
    uint8_t place;  /* its index */
    uint8_t role;   /* its sheet among the map's cast */
    uint8_t frame;  /* of the sheet if it is frozen, and else of the walk */
    uint8_t moves;  /* MOVES_STILL and so on */
    uint8_t puppet; /* which of the sprites shows it */
    uint8_t index;  /* among `actors` */
    uint8_t waypoint;
    uint8_t errand;  /* from a script: the cells left to walk, or the index of the place */
    uint8_t heading; /* of that walk */
} Actor;

/* The hero is the first. */
extern Actor actors[1 + MOST_ACTORS];
extern uint8_t actor_count;
