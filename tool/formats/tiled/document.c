/* A map's own file: its grid and its layers. */
#include "formats/tiled/stamp.h"

#include <glib.h>
#include <string.h>

enum {
    MOST_LAYERS = 1024,
    MOST_STORED_CELLS = 16 << 20, /* in all tile layers together */
    INFINITE_MAP_STEP = 16,       /* Tiled grows an infinite map by squares of this many cells */
};

typedef struct {
    size_t layer;
    const TreeNode *data, *node;
    Box cells;
    const uint32_t *gids;
} Chunk;

typedef struct {
    TreeReader *reader;
    Context *scratch;
    TiledCache *cache;
    TiledDocument *document;
    bool is_infinite;
    VEC(Chunk) chunks; /* a finite layer is one chunk */
} MapReader;

static bool read_grid(TreeReader *reader, const TreeNode *root, TiledDocument *document)
{
    const char *orientation = tree_text(root, "orientation", "orthogonal");
    if (!str_equal(orientation, "orthogonal")) {
        TREE_FAIL(reader, root->at,
                  "this map is %.40s, and only orthogonal maps can be used\n"
                  "In Tiled, make a map whose orientation is Orthogonal.",
                  orientation);
        return false;
    }
    int64_t width = tree_integer(reader, root, "tilewidth", 1, INT32_MAX, 0);
    int64_t height = tree_integer(reader, root, "tileheight", 1, INT32_MAX, 0);
    if (!reader->failed && (width == 0 || width != height || width % TILE_SIDE != 0 || width > 32)) {
        TREE_FAIL(reader, root->at,
                  "this map's cells are %ldx%ld px, and must be squares of 8, 16, 24 or 32\n"
                  "In Tiled, set the tile size in Map > Map Properties.",
                  (long)width, (long)height);
    }
    const char *order = tree_text(root, "renderorder", "right-down");
    document->cell = (uint32_t)width;
    document->draws_leftward = g_str_has_prefix(order, "left");
    document->draws_upward = g_str_has_suffix(order, "up");
    document->background = tree_colour(reader, root, "backgroundcolor", RGBA_WHITE);
    image_flatten(&(Image){1, 1, &document->background}, RGBA_WHITE);
    return !reader->failed;
}

static Box read_cells(TreeReader *reader, const TreeNode *node)
{
    int32_t x = (int32_t)tree_integer(reader, node, "x", -FARTHEST_CELL, FARTHEST_CELL, 0);
    int32_t y = (int32_t)tree_integer(reader, node, "y", -FARTHEST_CELL, FARTHEST_CELL, 0);
    return (Box){x, y, x + (int32_t)tree_integer(reader, node, "width", 0, FARTHEST_CELL, 0),
                 y + (int32_t)tree_integer(reader, node, "height", 0, FARTHEST_CELL, 0)};
}

static void list_chunks(MapReader *map, const TreeNode *node)
{
    const TreeNode *data = tree_child(node, "data");
    if (!data) {
        return;
    }
    size_t layer = map->document->layers.count;
    VEC_EACH (chunk, &data->children) {
        VEC_PUSH(map->scratch, &map->chunks,
                 (Chunk){layer, data, *chunk, read_cells(map->reader, *chunk), NULL});
    }
    if (data->children.count == 0 && (!map->is_infinite || data->gids.count > 0)) {
        VEC_PUSH(map->scratch, &map->chunks, (Chunk){layer, data, data, read_cells(map->reader, node), NULL});
    }
}

static bool is_named(const char *name, const char *one, const char *other)
{
    return g_ascii_strcasecmp(name, one) == 0 || g_ascii_strcasecmp(name, other) == 0;
}

static Layer read_settings(TreeReader *reader, const TreeNode *node, const Layer *group)
{
    const char *name = tree_text(node, "name", "");
    double opacity = tree_number(reader, node, "opacity", 1);
    Layer layer = {
        .name = g_strstrip(str_copy(reader->cx, name, strlen(name))),
        .at = node->at,
        .visible = group->visible && tree_flag(node, "visible", true),
        .opacity = group->opacity * CLAMP(opacity, 0, 1),
        .tint = colour_multiply(group->tint, tree_colour(reader, node, "tintcolor", RGBA_WHITE)),
        .offset.x = group->offset.x + tree_number(reader, node, "offsetx", 0),
        .offset.y = group->offset.y + tree_number(reader, node, "offsety", 0),
        .sorts_objects = !str_equal(tree_text(node, "draworder", ""), "index"),
        .repeats_x = tree_flag(node, "repeatx", false),
        .repeats_y = tree_flag(node, "repeaty", false),
    };
    layer.is_above = group->is_above || is_named(layer.name, "above", "over");
    layer.is_solid = group->is_solid || is_named(layer.name, "solid", "collision");
    const char *mode = tree_text(node, "mode", "normal");
    if (layer_is_drawn(&layer) && !str_equal(mode, "normal")) {
        diag_warning(reader->cx, node->at, "the layer '%s' is drawn in the normal blend mode, not '%.40s'",
                     layer.name, mode);
    }
    return layer;
}

static void read_contents(MapReader *map, const TreeNode *node, Layer *layer)
{
    list_chunks(map, node);
    VEC_EACH (child, &node->children) {
        if (str_equal((*child)->name, "object")) {
            VEC_PUSH(map->reader->cx, &layer->objects,
                     map_object_read(map->reader, map->cache, &map->document->tilesets, *child));
        }
    }
    /* A hidden sketch is often left out of a project, and Tiled writes an empty image for a new layer. */
    const TreeNode *image = tree_child(node, "image");
    if (image && layer_is_drawn(layer) && (tree_text(image, "source", NULL) || image->children.count > 0)) {
        layer->image = cache_image(map->cache, image);
        map->reader->failed |= !layer->image;
    }
}

static void read_layers(MapReader *map, const TreeNode *parent, const Layer *group)
{
    static const char *const kinds[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
    VEC_EACH (child, &parent->children) {
        if (!g_strv_contains(kinds, (*child)->name) || map->document->layers.count > MOST_LAYERS) {
            continue;
        }
        Layer layer = read_settings(map->reader, *child, group);
        if (str_equal((*child)->name, "group")) {
            read_layers(map, *child, &layer);
            continue;
        }
        read_contents(map, *child, &layer);
        VEC_PUSH(map->reader->cx, &map->document->layers, layer);
        if (map->document->layers.count > MOST_LAYERS) {
            TREE_FAIL(map->reader, layer.at, "this map has more than %d layers\nMerge some.", MOST_LAYERS);
        }
    }
}

static bool check_size(MapReader *map, Location at, Box cells)
{
    int32_t columns = cells.right - cells.left, rows = cells.bottom - cells.top;
    int32_t most = TILED_LONGEST_SIDE / (int32_t)map->document->cell;
    if (columns > most || rows > most) {
        TREE_FAIL(map->reader, at,
                  "this map is %dx%d cells, and the limit is %dx%d cells of %u px\n"
                  "Split it into maps that are joined by doors.",
                  columns, rows, most, most, map->document->cell);
    } else if (box_area(cells) == 0) {
        TREE_FAIL(map->reader, at, "this map has no cells\nGive it a size, or draw in it if it is infinite.");
    } else {
        return true;
    }
    return false;
}

static bool check_stored_cells(MapReader *map, Location at, uint64_t count)
{
    if (count > MOST_STORED_CELLS) {
        TREE_FAIL(map->reader, at,
                  "this map's tile layers hold %lu cells, and the limit is %d\nMerge some layers.",
                  (unsigned long)count, MOST_STORED_CELLS);
    }
    return count <= MOST_STORED_CELLS;
}

static void decode_chunks(MapReader *map, Location at)
{
    uint64_t count = 0;
    VEC_EACH (chunk, &map->chunks) {
        count += box_area(chunk->cells);
    }
    if (!check_stored_cells(map, at, count)) {
        return;
    }
    size_t damaged = SIZE_MAX;
    VEC_EACH (chunk, &map->chunks) {
        if (chunk->layer != damaged && box_area(chunk->cells) > 0) {
            chunk->gids = layer_data_read(map->scratch, chunk->data, chunk->node, box_area(chunk->cells),
                                          map->document->layers.items[chunk->layer].name);
            damaged = chunk->gids ? damaged : chunk->layer;
        }
    }
    map->reader->failed |= damaged != SIZE_MAX;
}

static Box drawn_cells(const MapReader *map)
{
    Box all = {0};
    VEC_EACH (chunk, &map->chunks) {
        const uint32_t *gid = chunk->gids;
        for (int32_t y = chunk->cells.top; gid && y < chunk->cells.bottom; y++) {
            for (int32_t x = chunk->cells.left; x < chunk->cells.right; x++) {
                int32_t left = x & -INFINITE_MAP_STEP, top = y & -INFINITE_MAP_STEP;
                if (*gid++) {
                    all = box_union(all, (Box){left, top, left + INFINITE_MAP_STEP, top + INFINITE_MAP_STEP});
                }
            }
        }
    }
    return all;
}

/* Gives each tile layer one grid of the map's size, and moves the origin to the map's top left. */
static void lay_out(MapReader *map, Box cells)
{
    TiledDocument *document = map->document;
    document->columns = (uint32_t)(cells.right - cells.left);
    document->rows = (uint32_t)(cells.bottom - cells.top);
    uint32_t *grid = NULL;
    VEC_EACH (chunk, &map->chunks) {
        Layer *layer = &document->layers.items[chunk->layer];
        if (!grid || !layer->gids) {
            layer->gids = grid = NEW_ARRAY(map->reader->cx, uint32_t, box_area(cells));
        }
        Box part = box_overlap(chunk->cells, cells);
        for (int32_t y = part.top; y < part.bottom; y++) {
            memcpy(grid + box_index(cells, part.left, y), chunk->gids + box_index(chunk->cells, part.left, y),
                   (size_t)(part.right - part.left) * sizeof *grid);
        }
    }
    VEC_EACH (layer, &document->layers) {
        if (!layer->gids) {
            layer->offset.x -= cells.left * (double)document->cell;
            layer->offset.y -= cells.top * (double)document->cell;
        }
    }
}

static void read_map(MapReader *map, const TreeNode *root)
{
    TreeReader *reader = map->reader;
    map->is_infinite = tree_flag(root, "infinite", false);
    if (!read_grid(reader, root, map->document)) {
        return;
    }
    Box cells = read_cells(reader, root);
    if (reader->failed || (!map->is_infinite && !check_size(map, root->at, cells))) {
        return;
    }
    map->document->tilesets = tilesets_read(reader, map->cache, root);
    read_layers(map, root, &(Layer){.visible = true, .opacity = 1, .tint = RGBA_WHITE});
    decode_chunks(map, root->at);
    cells = map->is_infinite ? drawn_cells(map) : cells;
    uint64_t stored = 0;
    VEC_EACH (chunk, &map->chunks) {
        stored += chunk == map->chunks.items || chunk->layer != chunk[-1].layer ? box_area(cells) : 0;
    }
    if (!reader->failed && check_size(map, root->at, cells) && check_stored_cells(map, root->at, stored)) {
        lay_out(map, cells);
    }
}

const TiledDocument *document_read(Context *cx, TiledCache *cache, const char *path, Location named_at,
                                   TiledMap *map)
{
    TreeReader reader = {cx, false};
    MapReader reading = {&reader, context_scratch(cx), cache, NEW(cx, TiledDocument), false, {0}};
    const TreeNode *root = tree_read(cx, reading.scratch, path, named_at, "map");
    if (root) {
        read_map(&reading, root);
        TiledProperties properties = properties_read(cx, root);
        map_objects_link(cx, reading.document, &properties);
        map->at = root->at;
        map->properties = properties_with_values(cx, &properties);
    }
    context_free(reading.scratch);
    return root && !reader.failed ? reading.document : NULL;
}
