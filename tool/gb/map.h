/* Scrolling maps for gb/lib/map.h: cut the art (map_art.h), give its sites their looks, build, and pack. */
#pragma once

#include "gb/map_art.h"
#include "gb/pack.h"

typedef struct BuiltMap BuiltMap;

/* The slow part, which threads may do for several maps at once. The result lives in `cx`. */
BuiltMap *map_build(Context *cx, MapArt *art, const Pack *pack);
/* The blob is a Map. */
Blob *map_pack(Context *cx, Pack *pack, const BuiltMap *map);
/* A value from 0 to 3 for each cell, for map_two_bits. `kind` is as for pack_add. */
Blob *map_pack_two_bits(Context *cx, Pack *pack, const MapArt *art, const char *kind, const uint8_t *values);
/* For `build --report`: adds a line on the map's VRAM, and writes its pictures to the folder. */
void map_report(Context *cx, const BuiltMap *map, const char *folder, Bytes *report);
