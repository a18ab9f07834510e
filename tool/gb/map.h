/* Scrolling maps for gb/lib/map.h: cut the art (map_art.h), give its sites their looks, build, and pack. */
#pragma once

#include "gb/map_art.h"
#include "gb/pack.h"

typedef struct BuiltMap BuiltMap;

/* The slow part, which threads may do for several maps at once. The result lives in `cx`. */
BuiltMap *map_build(Context *cx, MapArt *art, const Pack *pack);
/* The blob is a Map. */
Blob *map_pack(Context *cx, Pack *pack, const BuiltMap *map);
/* For `build --report`: adds a line on the map's VRAM, and writes its pictures to the folder. */
void map_report(Context *cx, const BuiltMap *map, const char *folder, Bytes *report);
