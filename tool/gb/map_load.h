/* From a map's entry in game.yaml to its art. */
#pragma once

#include "gb/map_art.h"
#include "project/map_source.h"

/* What all the maps of a game share. Threads may use one together. */
typedef struct MapLoader MapLoader;

/* `maps` is their section of game.yaml. */
MapLoader *map_loader_new(Context *cx, const YamlNode *maps);
/* `at` is where the map is named. The art takes over the source's picture. NULL after an error, and for
 * every further map once those so far are past the limits of a whole game. */
MapArt *map_load(Context *cx, MapLoader *loader, const char *name, const YamlNode *settings, Location at,
                 MapSource *source);
