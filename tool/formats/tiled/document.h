/* What a map's files say, before anything is drawn. Private to this folder. */
#pragma once

#include "formats/tiled/geometry.h"
#include "formats/tiled/tiled.h"
#include "formats/tiled/tree.h"

/* The top bits of a gid. A tile is mirrored about its diagonal first. */
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_TILE 0x0FFFFFFFU

enum { FARTHEST_CELL = 100000 };

/* A rectangle of a picture. `image` is NULL where there is none. */
typedef struct {
    const Image *image;
    uint32_t x, y, width, height;
} Patch;

typedef struct {
    uint32_t id, milliseconds;
} TileFrame;

/* What a tileset says of one tile, beyond its place in the sheet. */
typedef struct {
    Patch patch; /* in a collection of images */
    const char *type;
    TiledProperties properties;
    uint8_t flags;
    bool has_shapes; /* from Tiled's collision editor */
    VEC(TileFrame) frames;
} TileDetails;

typedef struct {
    const Image *sheet; /* NULL in a collection of images */
    uint32_t tile_width, tile_height, margin, spacing, columns;
    uint32_t count;              /* one more than the highest id */
    const TileDetails **details; /* by id; most are NULL */
    Vector offset;
    Vector anchor; /* the point of a tile object that its position gives: 0 to 1 across and down */
    bool fits_grid, keeps_aspect;
} Tileset;

typedef struct {
    uint32_t first_gid;
    const Tileset *tileset;
} TilesetUse;

typedef VEC(TilesetUse) Tilesets;

/* `tileset` is NULL for no tile. */
typedef struct {
    const Tileset *tileset;
    uint32_t id, flips;
} TileRef;

typedef enum { SHAPE_RECTANGLE, SHAPE_ELLIPSE, SHAPE_POINT, SHAPE_POLYGON, SHAPE_POLYLINE } ShapeKind;

typedef struct {
    uint32_t id;
    const char *name, *type;
    Location at;
    Vector position, size;
    double degrees; /* clockwise about the position */
    bool visible;
    ShapeKind shape;
    VEC(Vector) corners; /* from the position */
    TileRef tile;
    TiledProperties properties;
} MapObject;

/* A group leaves no layer of its own: its members take on its settings. */
typedef struct {
    const char *name;
    Location at;
    bool visible, is_above, is_solid;
    double opacity;
    Rgba tint;
    Vector offset;          /* from the top left of the picture, once the document is read */
    const uint32_t *gids;   /* of a tile layer: one for each cell of the map */
    VEC(MapObject) objects; /* of an object layer */
    bool sorts_objects;
    const Image *image; /* of an image layer */
    bool repeats_x, repeats_y;
} Layer;

static inline bool layer_is_drawn(const Layer *layer)
{
    return layer->visible && !layer->is_solid;
}

struct TiledDocument {
    uint32_t cell, columns, rows;
    bool draws_leftward, draws_upward;
    Rgba background;
    Tilesets tilesets;
    VEC(Layer) layers; /* from the bottom up */
};

/* document.c. Sets the map's `at` and `properties` too. NULL on failure. */
const TiledDocument *document_read(Context *cx, TiledCache *cache, const char *path, Location named_at,
                                   TiledMap *map);

/* layer_data.c: the `count` gids of a `data` element, or of a chunk in it. NULL on failure. */
const uint32_t *layer_data_read(Context *cx, const TreeNode *data, const TreeNode *chunk, size_t count,
                                const char *layer);

/* cache.c. Each reports a failure, and returns NULL. */
typedef const void *CacheBuilder(Context *cx, TiledCache *cache, const TreeNode *root);
/* What `build` makes of the file that an attribute of `node` names, whose root is `kind`. */
const void *cache_file(TiledCache *cache, const TreeNode *node, const char *attribute, const char *kind,
                       CacheBuilder *build);
/* The picture of an `image` element, with its transparent colour cleared. */
const Image *cache_image(TiledCache *cache, const TreeNode *image);

/* tileset.c */
Tilesets tilesets_read(TreeReader *reader, TiledCache *cache, const TreeNode *owner);
/* No tile for a gid that no tileset has. */
TileRef tilesets_find(const Tilesets *tilesets, uint32_t gid);
Patch tileset_patch(const Tileset *tileset, uint32_t id);
/* Never NULL. */
const TileDetails *tile_details(TileRef tile);

/* properties.c */
TiledProperties properties_read(Context *cx, const TreeNode *owner);
/* Adds those that are not yet there. */
void properties_inherit(Context *cx, TiledProperties *properties, const TiledProperties *from);
uint8_t properties_flags(const TiledProperties *properties);
/* Those that have a value. Until then an empty one hides the one that it would inherit. */
TiledProperties properties_with_values(Context *cx, const TiledProperties *properties);

/* object.c */
MapObject map_object_read(TreeReader *reader, TiledCache *cache, const Tilesets *tilesets,
                          const TreeNode *node);
/* Turns each property that points at an object into that object's name. */
void map_objects_link(Context *cx, TiledDocument *document, TiledProperties *map_properties);
/* The top left of its rectangle, from its position and before it is turned. */
Vector map_object_corner(const MapObject *object);

/* places.c: fills the map's `objects`, and adds to its `flags` what objects make solid. */
bool places_find(Context *cx, TiledMap *map);
