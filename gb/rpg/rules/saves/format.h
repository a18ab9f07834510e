/* The RPG's saves, as the build describes them and the console reads them (docs/saves.md).
 *
 * A save is the engine's structs as they lie in RAM. Its legend (gb/lib/save.h) names each flag, item and so
 * on. The build that wrote it copies it straight back; any other goes by the names. A layout that is asserted
 * here can change only with SAVES_VERSION, and a reader for the old one. */
#pragma once

#include "gb/lib/save.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/rules/state.h"

enum { SAVES_VERSION = 1, SAVES_SLOTS = 3, SAVES_AREAS = 2 * SAVES_SLOTS };

typedef struct PACKED {
    uint16_t minutes, frames;
} PlayTime;

/* For `song`: whichever the map has. */
enum { SAVES_MAPS_SONG = 255, SAVES_TRAIL = 12 };

typedef struct PACKED {
    PlayTime time;
    Spot hero;
    uint16_t sheet;
    uint8_t torch, song;
    uint8_t dice[4];
    /* The keys of the SavesPoints that a script has yet to go on from, outermost first; then zeros. */
    uint8_t trail[SAVES_TRAIL][SAVE_KEY];
} SavesHead;

/* The parts of a save. The party ends after the game's last hero. */
enum { PART_FLAGS, PART_ACTORS, PART_VARIABLES, PART_LOOKS, PART_PARTY, PART_HEAD, PART_COUNT };

_Static_assert(sizeof(SavesHead) == 66 && offsetof(Party, heroes) == 103 && sizeof(Hero) == 58,
               "saves hold these");
_Static_assert(sizeof(GameState) == 1417, "a new field needs a place in SavesHead, or saves lose it");
_Static_assert(FACE_LEFT == 1 && FACE_RIGHT == 2 && FACE_UP == 3, "saves hold these");
_Static_assert(ACTOR_SHOWN == 1 && ACTOR_HIDDEN == 2 && TORCH_IS_OFF == 1, "saves hold these");
_Static_assert(BATTLE_WON == 1 && BATTLE_LOST == 2 && BATTLE_FLED == 3 && NO_ID == 255, "saves hold these");

/* The legend's tables. The first four name the things of the part with the same number. A thing's index in
 * its table is its number, unless the table has values. */
enum {
    NAMED_FLAGS,
    NAMED_ACTORS,
    NAMED_VARIABLES,
    NAMED_LOOKS,   /* of each changing place in turn. The value is the look's number, from 1. */
    NAMED_ITEMS,   /* by name. The value is the item's number. */
    NAMED_SKILLS,  /* likewise */
    NAMED_LETTERS, /* of name entry, beyond ASCII. The value is two bytes of text. */
    NAMED_HEROES,
    NAMED_MAPS,
    NAMED_SHEETS,
    NAMED_SONGS,
    NAMED_COUNT
};

/* Codes of text below this are ASCII, and mean the same in every build. */
enum { SAVES_ASCII_END = 0x7F };

/* After a table's keys comes a digest of each whole group of so many. */
enum { SAVES_GROUP = 32 };

typedef struct PACKED {
    uint8_t id[SAVE_KEY]; /* a digest of its keys and values */
    uint16_t count;
    uint16_t keys, values; /* where they are in the legend */
} SavesTable;

/* The start of a legend. It and the values are the part that is checked. */
typedef struct PACKED {
    struct PACKED {
        uint16_t at, size;
    } parts[PART_COUNT];
    SavesTable tables[NAMED_COUNT];
    uint8_t rules[SAVE_KEY]; /* a hash of the walls and the database, which decide what a game may hold */
} SavesDirectory;

/* The rest is in ROM alone, and may change. */

/* An entry of a hash table with linear probing. */
typedef struct PACKED {
    uint8_t key[SAVE_KEY];
    uint8_t table;  /* SAVES_NO_NAME in a free entry */
    bool is_former; /* a name from `renamed` */
    uint16_t index;
} SavesName;

enum { SAVES_NO_NAME = 255 };
#define SAVES_FIRST_PROBE(key) ((uint16_t)((key)[1] << 8 | (key)[0]))

typedef struct PACKED {
    uint16_t site; /* its place's number in GameState.looks */
    uint8_t look, unused;
} SavesLook;

typedef enum { HELD_BY_NONE, HELD_IN_BAG, HELD_IN_POUCH } SavesHolder;

/* A place in a script that a loaded game can go on from. */
typedef struct PACKED {
    Far at;
    uint8_t key[SAVE_KEY];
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
    Far names, points;
    /* Laid out like the legend, with the digest of the group that would begin at each key in that key's
     * place. So an old legend's groups can be compared with ours, however far an update has moved them. */
    Far digests;
    Far looks;   /* a SavesLook for each of NAMED_LOOKS */
    Far holders; /* a SavesHolder for each item's number, up to NO_ID */
    /* For each map and one more, how many Cells come before its own; and those Cells, where heroes arrive. */
    Far first_havens, havens;
    Far enclosures; /* an Enclosure for each map */
    uint16_t name_mask, point_count;
    uint8_t letters[128 / 8]; /* bit N % 8 of byte N / 8: name entry has the character N of ASCII */
} SavesTables;

/* It points at the SavesTables. */
extern Far saves_root;
