/* What the files of the saves part share. */
#pragma once

#include "base/names.h"
#include "engines/rpg/game.h"
#include "gb/rpg/rules/saves/format.h"

typedef struct {
    const char *from, *to;
    Location from_at, to_at;
    bool leads_somewhere, still_there;
} Rename;

typedef struct {
    Bytes keys, values;
} NameTable;

typedef struct Saves {
    VEC(Rename) renames;
    Names known; /* every name that a rename could lead to */
    NameTable tables[NAMED_COUNT];
    VEC(SavesLook) looks;
    VEC(SavesName) names;
    uint64_t enclosed; /* a hash of the cells that are walled in */
    SavesTables root_record;
    const Blob *root; /* that, once it is packed */
} Saves;

/* renames.c */
void renames_read(RpgGame *game);
/* The name, and then each that it has had. One that something in `living` has now is left out. For a place,
 * "yard.gate", those of its map count too, and `living` is ignored. */
Strings renames_of(RpgGame *game, const char *name, const Names *living);
Strings renames_of_place(RpgGame *game, PlaceId place);
/* Once every name has been asked after: reports the renames that led nowhere. */
void renames_check(RpgGame *game);

/* names.c: fills in `tables`, `looks` and the root's `letters`, and returns the hash table of SavesNames. */
Bytes saves_name_all(RpgGame *game);

/* legend.c */
typedef struct {
    Bytes bytes, digests;
    SaveLegend about;
    size_t save_size; /* without the legend */
} Legend;
Legend saves_write_legend(RpgGame *game);

/* enclosures.c: an Enclosure for each map. It sets `enclosed`. */
Blob *saves_pack_enclosures(RpgGame *game);

/* havens.c: where the start, the doors and `go` put heroes. */
typedef VEC(PlaceId) Arrivals;
Arrivals saves_arrivals(const RpgGame *game);

/* havens.c and points.c: each adds its blobs to the SavesTables. */
void saves_pack_havens(RpgGame *game, Blob *tables);
void saves_pack_points(RpgGame *game, Blob *tables);
