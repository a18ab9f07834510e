/* A map as game.yaml describes it: a Tiled map, a picture, or a grid of letters. All come out as a TiledMap,
 * with an object for each entry of `places` and for each letter that names a place. */
#pragma once

#include "formats/tiled/tiled.h"
#include "project/schema.h"

/* `file`, `cell`, `solid`, `tileset`, `legend`, `grid`, `wrap`, `tiles` and `places`. */
extern const Schema map_source_schema;
/* A sheet of 16x16 or 8x16 frames: a path, or a record that gives its layout too. */
extern const Schema walk_schema;
extern const char *const facing_words[];
extern const char *const moves_words[];

typedef struct {
    const YamlNode *settings;
    TiledMap map;
    Image tileset; /* only if it has `tiles`: that of a text map, or a whole-map picture */
    /* For each of the map's objects: its entry in game.yaml, or NULL for one from Tiled. An entry of `places`
     * without a position has no cells. */
    VEC(const YamlNode *) entries;
} MapSource;

/* `at` is where the map is named. Threads may call it. */
bool map_source_load(Context *cx, TiledCache *cache, const YamlNode *settings, Location at,
                     MapSource *source);
/* How a cell looks with an entry of `tiles` put there, and its TILED_SOLID and the like. */
bool map_source_tile(Context *cx, const MapSource *source, const YamlNode *tile, TiledPoint cell,
                     Image *picture, uint8_t *flags);

/* For the files that read each kind. */
bool map_source_read_text(Context *cx, MapSource *source);
/* A cell of `tileset` over white. A number that it lacks is reported. */
bool map_source_draw(Context *cx, const MapSource *source, const YamlNode *tile, Image *picture);
uint8_t map_source_flags(const YamlNode *tile, uint8_t fallback);
bool map_source_check_size(Context *cx, Location at, uint32_t width, uint32_t height);
