/* All that a game in progress remembers, apart from the party and the dice. */
#pragma once

#include "gb/lib/compiler.h"

enum {
    MOST_FLAGS = 1024,
    MOST_VARIABLES = 256,
    MOST_MAPS = 255,
    MOST_PLACES = 255,       /* on one map */
    MOST_ACTORS = 64,        /* on one map */
    MOST_CHANGING = 512,     /* places that a `tile` statement names */
    MOST_KEPT_ACTORS = 1024, /* actors that a `show` or `hide` statement names */
};

/* A map's number, and a place's number on it. An actor goes by its place. */
typedef uint16_t PlaceId;
#define PLACE_ID(map, index) ((PlaceId)((PlaceId)(map) << 8 | (index)))
#define PLACE_MAP(place) ((uint8_t)((place) >> 8))
#define PLACE_INDEX(place) ((uint8_t)(place))
/* The index of a map's bare name. */
enum { WHOLE_MAP = 255 };
/* The hero, where an actor is asked for. */
#define PLAYER ((PlaceId)0xFFFF)

/* In the order of a walk sheet's rows. */
enum { FACE_DOWN, FACE_LEFT, FACE_RIGHT, FACE_UP, FACE_COUNT };

/* In cells. */
typedef struct PACKED {
    uint8_t map;
    uint16_t x, y;
    uint8_t facing;
} Spot;

enum { TORCH_AS_ON_MAP, TORCH_IS_OFF };
enum { ACTOR_AS_WRITTEN, ACTOR_SHOWN, ACTOR_HIDDEN };

typedef struct PACKED {
    Spot hero;                     /* in the middle of a step, the cell being entered */
    uint16_t hero_sheet;           /* from `sprite player`, or 0 for the leader's own */
    uint8_t flags[MOST_FLAGS / 8]; /* flag N is bit N % 8 of byte N / 8 */
    int16_t variables[MOST_VARIABLES];
    uint8_t looks[MOST_CHANGING];         /* of each changing place: 0 is as the map was drawn */
    uint8_t actors[MOST_KEPT_ACTORS / 4]; /* two bits each, from the low end: ACTOR_SHOWN and so on */
    uint8_t torch; /* from a script, for as long as the hero is on this map: a radius, or TORCH_IS_OFF */
} GameState;

extern GameState game_state;
