/* The RPG's saves, as the build describes them and the console reads them (docs/saves.md).
 *
 * A save is the engine's structs as they lie in RAM. Its legend (gb/lib/save.h) says where each field is, and
 * names each flag, item and so on. The build that wrote it copies it straight back; any other goes by the
 * legend. So structs may change freely, but no number, tag or encoding in this file ever may. */
#pragma once

#include "gb/lib/save.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/rules/state.h"

enum { SAVES_VERSION = 1, SAVES_SLOTS = 3, SAVES_AREAS = 2 * SAVES_SLOTS, SAVES_KEY = 4 };

/* New ones go at the end. A field that changes its meaning or its width takes a new tag. */
typedef enum {
    /* In the legend: a key for each thing, by its number. */
    TAG_MAP_NAMES,
    TAG_FLAG_NAMES,
    TAG_VARIABLE_NAMES,
    TAG_ACTOR_NAMES,
    TAG_LOOK_NAMES, /* each changing place's, from look 1 */
    TAG_HERO_NAMES,
    TAG_ITEM_NAMES,
    TAG_SKILL_NAMES,
    TAG_SHEET_NAMES,
    TAG_SONG_NAMES,
    TAG_LETTER_NAMES,
    TAG_LETTER_CODES, /* two bytes for each of those */
    TAG_LOOK_COUNTS,  /* a byte for each changing place */
    /* In the save. */
    TAG_MAP,
    TAG_X,
    TAG_Y,
    TAG_FACING,
    TAG_SHEET,
    TAG_FLAGS,
    TAG_VARIABLES,
    TAG_LOOKS,
    TAG_ACTORS,
    TAG_GOLD,
    TAG_LAST_BATTLE,
    TAG_MEMBERS,
    TAG_POUCH,
    /* These have a row for each hero. */
    TAG_XP,
    TAG_LEVEL,
    TAG_HP,
    TAG_WEAPON,
    TAG_ARMOR,
    TAG_BAG,
    TAG_SKILL_COUNT,
    TAG_SKILLS,
    TAG_SKILLS_SPENT,
    TAG_TYPED_NAME,

    TAG_DICE,
    TAG_MINUTES,
    TAG_FRAMES,
    TAG_SONG,
    TAG_TRAIL,
    TAG_TORCH,
    TAG_COUNT
} SavesTag;

_Static_assert(FACE_LEFT == 1 && FACE_RIGHT == 2 && FACE_UP == 3, "saves hold these");
_Static_assert(ACTOR_SHOWN == 1 && ACTOR_HIDDEN == 2 && TORCH_IS_OFF == 1, "saves hold these");
_Static_assert(BATTLE_WON == 1 && BATTLE_LOST == 2 && BATTLE_FLED == 3, "saves hold these");
_Static_assert(NO_ID == 255 && sizeof(Slot) == 2, "saves hold these");

/* Row N is `size` bytes at `at + N * stride`. */
typedef struct PACKED {
    uint16_t at, size, stride;
} SavesField;

/* The start of a legend. An older one has fewer fields. */
typedef struct PACKED {
    uint8_t field_count;
    uint8_t rules[SAVES_KEY]; /* a hash of the walls and the database, which decide what a game may hold */
    SavesField fields[TAG_COUNT];
} SavesDirectory;

typedef struct PACKED {
    uint16_t minutes, frames;
} PlayTime;

/* For `song`: whichever the map has. */
enum { SAVES_MAPS_SONG = 255, SAVES_TRAIL = 12 };

/* What is saved besides `game_state`, `party` and the dice. */
typedef struct PACKED {
    PlayTime time;
    uint8_t song;
    /* The keys of the SavesPoints that a running script has yet to go on from, outermost first; then zeros.
     */
    uint8_t trail[SAVES_TRAIL][SAVES_KEY];
} SavesExtras;

/* The rest is in ROM alone, and may change. */

enum { FROM_STATE, FROM_PARTY, FROM_DICE, FROM_EXTRAS };

/* A save is these, one after another. */
typedef struct PACKED {
    uint8_t from;
    uint16_t at, size;
} SavesRun;

/* An entry of a hash table with linear probing. A name from `renamed` leads to its thing too. */
typedef struct PACKED {
    uint8_t key[SAVES_KEY];
    uint8_t tag; /* of its names; SAVES_NO_NAME in a free entry */
    uint8_t look;
    uint16_t number; /* for a look, of its place; for a letter, its code */
} SavesName;

enum { SAVES_NO_NAME = 255 };
#define SAVES_FIRST_PROBE(key) ((uint16_t)((key)[1] << 8 | (key)[0]))

/* A place in a script that a loaded game can go on from. */
typedef struct PACKED {
    Far at;
    uint8_t key[SAVES_KEY];
    uint8_t op;       /* that leaves a frame pointing there, or OP_save */
    bool begins_game; /* it is in `on start` */
} SavesPoint;

/* The free cells of a map that no hero can get to. Read row by row, they begin at one of these Cells and end
 * before the next. */
typedef struct PACKED {
    Far turns;
    uint16_t count;
} Enclosure;

typedef struct PACKED {
    SaveShelf shelf;
    Far runs, names, points;
    Far first_looks; /* for each changing place, how many of TAG_LOOK_NAMES come before its own */
    /* For each map and one more, how many Cells come before its own; and those Cells, where heroes arrive. */
    Far first_havens, havens;
    Far enclosures; /* an Enclosure for each map */
    uint16_t name_mask, point_count;
    uint8_t run_count;
} SavesTables;

/* It points at the SavesTables. */
extern Far saves_root;
