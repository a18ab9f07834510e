#include "formats/tiled/document.h"

#include <string.h>

enum { MOST_TILESETS = 256, MOST_TILES = 1 << 16, LONGEST_FRAME = 3600 * 1000 };

static Vector read_anchor(const TreeNode *node)
{
    static const char *const names[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (str_equal(tree_text(node, "objectalignment", ""), names[i])) {
            size_t row = i / 3;
            return (Vector){(double)(i % 3) / 2, (double)row / 2};
        }
    }
    return (Vector){0, 1};
}

static uint32_t read_length(TreeReader *reader, const TreeNode *node, const char *name, uint32_t min,
                            uint32_t fallback)
{
    return (uint32_t)tree_integer(reader, node, name, min, IMAGE_LONGEST_SIDE, fallback);
}

static uint32_t tiles_along(const Tileset *tileset, uint32_t pixels, uint32_t tile)
{
    return pixels < tileset->margin
               ? 0
               : (pixels - tileset->margin + tileset->spacing) / (tile + tileset->spacing);
}

/* Like Tiled, this goes by the picture as it is now, not by the sizes that the file remembers. */
static void read_sheet(TreeReader *reader, TiledCache *cache, const TreeNode *node, Tileset *tileset)
{
    tileset->tile_width = read_length(reader, node, "tilewidth", 1, 0);
    tileset->tile_height = read_length(reader, node, "tileheight", 1, 0);
    tileset->margin = read_length(reader, node, "margin", 0, 0);
    tileset->spacing = read_length(reader, node, "spacing", 0, 0);
    tileset->sheet = cache_image(cache, tree_child(node, "image"));
    if (!reader->failed && (!tileset->tile_width || !tileset->tile_height)) {
        TREE_FAIL(reader, node->at, "this tileset does not give its 'tilewidth' and 'tileheight'");
    }
    reader->failed |= !tileset->sheet;
    if (reader->failed) {
        return;
    }
    tileset->columns = tiles_along(tileset, tileset->sheet->width, tileset->tile_width);
    tileset->count = tileset->columns * tiles_along(tileset, tileset->sheet->height, tileset->tile_height);
    if (tileset->count > MOST_TILES) {
        TREE_FAIL(reader, node->at, "this tileset has %u tiles, and the limit is %d\nSplit it in two.",
                  tileset->count, MOST_TILES);
    }
}

static Patch read_own_picture(TreeReader *reader, TiledCache *cache, const TreeNode *node)
{
    Patch patch = {.image = cache_image(cache, tree_child(node, "image"))};
    if (!patch.image) {
        reader->failed = true;
        return patch;
    }
    patch.x = (uint32_t)tree_integer(reader, node, "x", 0, patch.image->width - 1, 0);
    patch.y = (uint32_t)tree_integer(reader, node, "y", 0, patch.image->height - 1, 0);
    uint32_t width = patch.image->width - patch.x, height = patch.image->height - patch.y;
    patch.width = (uint32_t)tree_integer(reader, node, "width", 1, width, width);
    patch.height = (uint32_t)tree_integer(reader, node, "height", 1, height, height);
    return patch;
}

static uint32_t read_id(TreeReader *reader, const TreeNode *node, const char *name)
{
    return (uint32_t)tree_integer(reader, node, name, 0, MOST_TILES - 1, 0);
}

static void read_frames(TreeReader *reader, const Tileset *tileset, const TreeNode *node,
                        TileDetails *details)
{
    VEC_EACH (child, &node->children) {
        if (!str_equal((*child)->name, "frame")) {
            continue;
        }
        TileFrame frame = {read_id(reader, *child, "tileid"),
                           (uint32_t)tree_integer(reader, *child, "duration", 0, LONGEST_FRAME, 0)};
        if (!reader->failed && !tileset_patch(tileset, frame.id).image) {
            TREE_FAIL(reader, (*child)->at, "an animation shows tile %u, which this tileset does not have",
                      frame.id);
        }
        VEC_PUSH(reader->cx, &details->frames, frame);
    }
    if (details->frames.count > TILED_MOST_FRAMES) {
        TREE_FAIL(reader, node->at, "the animation of tile %s has %zu frames, and the limit is %d",
                  tree_text(node, "id", "0"), details->frames.count, TILED_MOST_FRAMES);
    }
}

typedef struct {
    uint32_t id;
    const TreeNode *node;
    TileDetails *details;
} ListedTile;

static void read_tiles(TreeReader *reader, TiledCache *cache, const TreeNode *node, Tileset *tileset)
{
    Context *cx = reader->cx;
    VEC(ListedTile) listed = {0};
    VEC_EACH (child, &node->children) {
        if (!str_equal((*child)->name, "tile")) {
            continue;
        }
        ListedTile tile = {read_id(reader, *child, "id"), *child, NEW(cx, TileDetails)};
        const char *type = tree_text(*child, "type", tree_text(*child, "class", ""));
        tile.details->type = str_copy(cx, type, strlen(type));
        tile.details->properties = properties_read(cx, *child);
        tile.details->flags = properties_flags(&tile.details->properties);
        const TreeNode *shapes = tree_child(*child, "objectgroup");
        tile.details->has_shapes = shapes && tree_child(shapes, "object");
        if (!tileset->sheet && tree_child(*child, "image")) {
            tile.details->patch = read_own_picture(reader, cache, *child);
            tileset->count = MAX(tileset->count, tile.id + 1);
        }
        VEC_PUSH(cx, &listed, tile);
    }
    tileset->details = NEW_ARRAY(cx, const TileDetails *, tileset->count);
    VEC_EACH (tile, &listed) {
        if (tile->id < tileset->count) {
            tileset->details[tile->id] = tile->details;
        }
    }
    VEC_EACH (tile, &listed) {
        read_frames(reader, tileset, tile->node, tile->details);
    }
    mem_release(cx, listed.items);
}

static const void *build_tileset(Context *cx, TiledCache *cache, const TreeNode *node)
{
    TreeReader reader = {cx, false};
    Tileset *tileset = NEW(cx, Tileset);
    tileset->anchor = read_anchor(node);
    tileset->fits_grid = str_equal(tree_text(node, "tilerendersize", ""), "grid");
    tileset->keeps_aspect = str_equal(tree_text(node, "fillmode", ""), "preserve-aspect-fit");
    const TreeNode *offset = tree_child(node, "tileoffset");
    if (offset) {
        tileset->offset.x =
            (double)tree_integer(&reader, offset, "x", -TILED_LONGEST_SIDE, TILED_LONGEST_SIDE, 0);
        tileset->offset.y =
            (double)tree_integer(&reader, offset, "y", -TILED_LONGEST_SIDE, TILED_LONGEST_SIDE, 0);
    }
    if (tree_child(node, "image")) {
        read_sheet(&reader, cache, node, tileset);
    }
    if (!reader.failed) {
        read_tiles(&reader, cache, node, tileset);
    }
    return reader.failed ? NULL : tileset;
}

static int by_first_gid(const void *a, const void *b)
{
    return (int)((const TilesetUse *)a)->first_gid - (int)((const TilesetUse *)b)->first_gid;
}

Tilesets tilesets_read(TreeReader *reader, TiledCache *cache, const TreeNode *owner)
{
    Tilesets tilesets = {0};
    VEC_EACH (child, &owner->children) {
        const TreeNode *node = *child;
        if (!str_equal(node->name, "tileset")) {
            continue;
        }
        if (tilesets.count == MOST_TILESETS) {
            TREE_FAIL(reader, node->at, "this map has more than %d tilesets", MOST_TILESETS);
            break;
        }
        TilesetUse use = {.first_gid = (uint32_t)tree_integer(reader, node, "firstgid", 1, GID_TILE, 1)};
        use.tileset = tree_text(node, "source", NULL)
                          ? cache_file(cache, node, "source", "tileset", build_tileset)
                          : build_tileset(reader->cx, cache, node);
        reader->failed |= !use.tileset;
        VEC_PUSH(reader->cx, &tilesets, use);
    }
    VEC_SORT(&tilesets, by_first_gid);
    return tilesets;
}

TileRef tilesets_find(const Tilesets *tilesets, uint32_t gid)
{
    size_t i = tilesets->count;
    while (i > 0 && tilesets->items[i - 1].first_gid > (gid & GID_TILE)) {
        i--;
    }
    if (i == 0) {
        return (TileRef){0};
    }
    const TilesetUse *use = &tilesets->items[i - 1];
    TileRef tile = {use->tileset, (gid & GID_TILE) - use->first_gid, gid & ~GID_TILE};
    return tile.tileset && tileset_patch(tile.tileset, tile.id).image ? tile : (TileRef){0};
}

Patch tileset_patch(const Tileset *tileset, uint32_t id)
{
    if (id >= tileset->count) {
        return (Patch){0};
    }
    if (!tileset->sheet) {
        return tile_details((TileRef){tileset, id, 0})->patch;
    }
    return (Patch){tileset->sheet,
                   tileset->margin + id % tileset->columns * (tileset->tile_width + tileset->spacing),
                   tileset->margin + id / tileset->columns * (tileset->tile_height + tileset->spacing),
                   tileset->tile_width, tileset->tile_height};
}

const TileDetails *tile_details(TileRef tile)
{
    static const TileDetails none = {.type = ""};
    return tile.tileset && tile.tileset->details[tile.id] ? tile.tileset->details[tile.id] : &none;
}
