/* What the files of the world part share. */
#pragma once

#include "engines/rpg/world/world.h"
#include "gb/map.h"
#include "gb/map_load.h"

/* places.c: makes places of the source's objects. Threads may call it; sheets are read afterwards. */
void places_read(Context *cx, const MapSource *source, WorldMap *map);
void places_find_sheets(RpgGame *game, WorldMap *map);
void places_resolve_doors(RpgGame *game, WorldMap *map);

/* changes.c: gives each map's art its sites, and numbers them. The blob is a ChangeRecord for each change. */
Blob *changes_pack(RpgGame *game);

/* routes.c: the facing to take from each cell to reach the goal. */
uint8_t *routes_find(Context *cx, const WorldMap *map, TiledPoint goal);

/* records.c: fills in the map's MapRecord, at `at` in the blob, apart from its picture and its cast. */
void records_pack(RpgGame *game, const WorldMap *map, Blob *maps, size_t at);
