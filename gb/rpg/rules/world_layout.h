/* The maps, places and actors of an RPG in ROM. */
#pragma once

#include "gb/lib/picture.h"
#include "gb/rpg/rules/state.h"

enum { MOVES_STILL, MOVES_WANDER, MOVES_PATROL };
#define NOT_KEPT ((uint16_t)0xFFFF)

/* A frame of a sheet: the left half's two tiles, the right half's, and each half's attributes. */
enum { SHEET_FRAME_TILES = 4, MOST_SHEET_FRAMES = 240 };
/* A sheet that turns has this many frames for each facing. The first is for standing. */
enum { WALK_CYCLE = 4 };
enum { SHEET_TURNS = 0x01 };
/* In a half's attributes: it is not drawn. A left half on its own is centred. */
enum { PUPPET_UNUSED = 0x08 };

/* A sheet, in the palettes of the map that it is for. */
typedef struct PACKED {
    Far frames[FORM_COUNT];
    uint8_t frame_count;
    uint8_t shape;
} Role;

/* The hero has the first sprite palettes on every map, and the map's cast has the rest. */
typedef struct PACKED {
    Role role;
    Far palettes;
} HeroSheet;

typedef struct PACKED {
    uint16_t x, y;
} Cell;

typedef struct PACKED {
    Cell foot;
    uint16_t kept;
    /* For a place that `move ... to` names: the facing to take from each cell, laid out as Map.kinds. */
    Far route;
} PlaceRecord;

enum {
    SPAN_DOOR = 0x01,
    SPAN_SLIDES = 0x02 /* each further cell lands one further right */,
    SPAN_ACTOR = 0x04
};
enum { MOST_PLACES_ON_CELL = 16 };

/* A part of a map with its own random fights. Of those that cover a cell, the lowest in number counts. */
enum { NO_ZONE = 255 };
typedef struct PACKED {
    uint16_t every; /* 0 for a safe one */
    Far lots;       /* an encounter's number for each unit of its weight */
    uint8_t lot_count;
} ZoneRecord;

/* Cells of one place that are next to each other in a row. A row's spans lie in one bank, in the order of
 * their places, and the last is WHOLE_MAP's. */
typedef struct PACKED {
    uint16_t x, length;
    uint8_t place;
    uint8_t flags;
    uint8_t zone;
    uint8_t to_map;
    Cell to;
} PlaceSpan;

typedef struct PACKED {
    Cell home;
    uint16_t kept;
    uint8_t place, facing, moves, role;
    bool conditional;
    uint8_t waypoint_count;
    Far waypoints; /* Cells, which it walks round and round */
} ActorRecord;

typedef struct PACKED {
    Far map;
    Far places;    /* that of the bare name follows the last */
    Far span_rows; /* a Far to each row's spans */
    Far actors;
    Far cast;
    Far palettes;
    Far zones;
    uint16_t first_site;
    uint8_t place_count, actor_count, palette_count;
    uint8_t torch; /* its radius, or 0 */
} MapRecord;

typedef struct PACKED {
    uint16_t site;
    uint8_t map, look;
} ChangeRecord;

typedef struct PACKED {
    Far maps;
    Far changes;
    Far hero_sheets; /* each hero's, and then those of `sprite player` */
    uint8_t hero_palettes;
    Spot start;
} WorldRoot;
