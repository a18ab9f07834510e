/* Maps from the Tiled editor (.tmx, .tmj), flattened to one picture with what a game needs to know about each
 * cell. Nothing here belongs to one engine. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"
#include "gfx/tiling.h"

enum {
    TILED_LONGEST_SIDE = 4096, /* pixels */
    TILED_MOST_FRAMES = 64,    /* of one animation */
    TILED_NO_TILE = -1,
};

enum { TILED_SOLID = 1, TILED_COUNTER = 2 /* is solid too */ };

/* Tilesets and templates, read once for all the maps that use them. Threads may share one. */
typedef struct TiledCache TiledCache;
/* What was read from the files, which tiled_tile draws from. */
typedef struct TiledDocument TiledDocument;

/* Columns and rows, from the top left of the picture. */
typedef struct {
    uint16_t x, y;
} TiledPoint;

typedef VEC(TiledPoint) TiledPoints;

/* Compares two TiledPoints, row by row. */
int tiled_point_order(const void *a, const void *b);

typedef struct {
    Image picture; /* opaque, and one cell in size */
    uint32_t milliseconds;
} TiledFrame;

/* All the cells that run through the same pictures. The first frame is what the map's picture shows. Where
 * animated tiles lie over each other, a frame begins whenever one of them changes. */
typedef struct {
    VEC(TiledFrame) frames; /* two or more */
    TiledPoints cells;
} TiledAnimation;

typedef enum {
    TILED_TEXT,   /* numbers and "true" or "false" too */
    TILED_FILE,   /* the value is a path that can be opened */
    TILED_OBJECT, /* the value is the name of an object on this map */
} TiledPropertyKind;

/* One with an empty value, or that points at no object, is left out. */
typedef struct {
    const char *name, *value;
    TiledPropertyKind kind;
    Location at; /* in the file that sets it, which may be a tileset or a template */
} TiledProperty;

typedef VEC(TiledProperty) TiledProperties;

typedef struct {
    const char *name; /* as written; "" for an object that has only properties */
    const char *type; /* its type or class, or "" */
    Location at;
    TiledPoints cells; /* that its shape covers, row by row; none if it lies off the map */
    TiledPoint foot;   /* the one of those where an actor stands: the bottom middle, or the start of a path */
    TiledPoints path;  /* the corners of a polyline or polygon; a polygon's first corner is its last too */
    TiledProperties properties; /* its own, then those of its template and its tile */
} TiledObject;

typedef struct {
    Location at;
    uint32_t cell; /* pixels a side: 8, 16, 24 or 32 */
    uint32_t columns, rows;
    Tiling picture; /* opaque. A tile object with a `sprite` property is not in it. */
    /* For each cell: a bit for each of its 8x8 tiles, in reading order, in which a layer named `above` or
     * `over` drew. */
    uint16_t *above;
    uint8_t *flags; /* for each cell, row by row: TILED_SOLID, TILED_COUNTER */
    int32_t *tiles; /* for each cell: the id of the top tile of the visible tile layers, or TILED_NO_TILE */
    VEC(TiledAnimation) animations;
    VEC(TiledObject) objects; /* those with a name or a property, visible or not, in the file's order */
    TiledProperties properties;
    const TiledDocument *document;
} TiledMap;

/* Lives as long as the context, which must outlive the maps. */
TiledCache *tiled_cache_new(Context *cx);

/* False if the map cannot be used; the cause has been reported, a missing file at `named_at`. */
bool tiled_load(Context *cx, TiledCache *cache, const char *path, Location named_at, TiledMap *map);

/* NULL if there is none. Letter case does not count. */
const TiledProperty *tiled_property(const TiledProperties *properties, const char *name);
/* The value as a path, whether it was typed as text or picked as a file. NULL for no property. */
const char *tiled_property_path(Context *cx, const TiledProperty *property);

/* How a cell would look, and its flags, with the tile `id` put there. Ids are those of Tiled's tileset panel,
 * and count on through the map's further tilesets. What the tile leaves clear shows the cell's lowest layer.
 * An id that the map does not have is reported at `named_at`. */
bool tiled_tile(Context *cx, const TiledMap *map, int32_t id, TiledPoint cell, Location named_at,
                Image *picture, uint8_t *flags);
