/* The maps cut into zones: stretches of cells that the hero can cross without anything happening that would
 * not happen on any other of them. */
#pragma once

#include "engines/rpg/check/facts.h"

/* Something to do from a zone: step on a cell, or talk to what is there. */
typedef struct {
    TiledPoint from, to;
    bool talks;
    uint8_t place; /* that is talked to */
} Link;

/* A changing place that covers a zone. */
typedef struct {
    uint8_t place;
    uint32_t cell; /* among the place's */
} Cover;

typedef struct {
    Spot home; /* its first cell, which stands for all */
    TiledPoint second;
    uint32_t size;
    uint32_t
        sort;   /* 0 unless each cell is a zone; then the same for a map's cells that no script tells apart */
    bool solid; /* as it was drawn */
    Bytes fights; /* the random encounters there */
    Bytes steps;  /* the places here that have `on step` */
    Bytes actors; /* those who may stand here */
    VEC(Cover) covers;
    VEC(Link) links;
} Zone;

typedef struct {
    Context *cx;
    const Facts *facts;
    struct Ground *grounds; /* by map */
    VEC(Zone *) zones;
    Bytes usable, droppable; /* the items with which something can be done anywhere */
    bool any_step;           /* there are handlers of every step */
    bool blurred;            /* they matter, but the maps are too large to go cell by cell */
} Terrain;

Terrain *terrain_new(Context *cx, const Facts *facts);
/* The number of the zone that holds a cell. A wall gets one when it is first asked for. */
uint32_t terrain_zone(Terrain *terrain, uint8_t map, TiledPoint cell);
const Zone *terrain_zone_of(Terrain *terrain, Spot spot);
/* NOT_FOUND for a wall that has none. */
int32_t terrain_find_zone(const Terrain *terrain, uint8_t map, TiledPoint cell);
