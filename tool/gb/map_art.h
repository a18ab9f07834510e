/* A map or a picture cut into tiles, before it is made to suit either machine. A motif is what one tile of it
 * shows: a picture or an animation, in front of sprites or behind them. */
#pragma once

#include "formats/tiled/tiled.h"
#include "gb/lib/map_layout.h"
#include "gfx/tiles.h"

enum { MAP_MOST_TILES = 48000, STILL = -1 };

typedef struct {
    uint32_t tile;    /* among the art's ColorTiles */
    int32_t sequence; /* or STILL */
    uint32_t above;
} Motif;

typedef struct {
    uint32_t clock;
    VEC(uint32_t) tiles;
} Sequence;

/* For each of a site's cells in turn. */
typedef struct {
    uint32_t *motifs; /* those of the cell's tiles, row by row */
    uint8_t *kinds;
} MapLook;

typedef struct {
    TiledPoints cells; /* row by row */
    VEC(MapLook) looks;
} ArtSite;

typedef struct MapArt {
    const char *name;
    Location at;
    uint32_t cell, columns, rows;
    bool wrap;
    bool dark;      /* the torch may be used on it, which takes a palette */
    uint8_t *kinds; /* for each cell: CELL_FREE and so on */
    TileGrid grid;  /* of motifs */
    ColorTiles tiles;
    Records motifs;
    VEC(Sequence) sequences;
    VEC(Bytes) clocks; /* each step's length in frames */
    bool dropped_animation;
    VEC(ArtSite) sites;
} MapArt;

static inline const Motif *map_art_motif(const MapArt *art, uint32_t number)
{
    return records_get(&art->motifs, number);
}

/* Takes the map's picture away from it, and changes that, so `cx` must be the context that holds it. `above`,
 * `flags` and `animations` may be empty. NULL if it has too many tiles. */
MapArt *map_art_cut(Context *cx, TiledMap *map, const char *name, bool wrap);
/* Adds a still tile, and returns its motif. */
uint32_t map_art_add(Context *cx, MapArt *art, const ColorTile *tile);

/* A look that is blank so far, for a site of `count` cells. */
MapLook map_look_new(Context *cx, const MapArt *art, size_t count);
/* Makes cell `index` of a look a copy of a cell of any art with cells of the same size. */
void map_look_copy(Context *cx, MapArt *art, MapLook *look, size_t index, const MapArt *from,
                   TiledPoint cell);
/* Makes it a picture of one cell, with TILED_SOLID and the like. */
void map_look_paint(Context *cx, MapArt *art, MapLook *look, size_t index, const Image *picture,
                    uint8_t flags);
