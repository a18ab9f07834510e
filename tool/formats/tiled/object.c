/* Objects, with what they take from their templates and tiles. */
#include "formats/tiled/document.h"

#include <glib.h>
#include <string.h>

static const MapObject blank = {.name = "", .type = "", .visible = true};

static void read_corners(TreeReader *reader, const TreeNode *node, MapObject *object)
{
    memset(&object->corners, 0, sizeof object->corners);
    for (const char *text = tree_text(node, "points", ""); *text; text += strspn(text, " ")) {
        Vector corner;
        if (!tree_scan_number(&text, &corner.x) || *text++ != ',' || !tree_scan_number(&text, &corner.y)) {
            TREE_FAIL(reader, node->at, "the points of this %s are not pairs such as '0,0 16,32'",
                      node->name);
            return;
        }
        VEC_PUSH(reader->cx, &object->corners, corner);
    }
    if (object->corners.count == 0) {
        object->shape = SHAPE_POINT;
    }
}

static void read_shape(TreeReader *reader, const TreeNode *node, MapObject *object)
{
    static const char *const elements[] = {"rectangle", "ellipse", "point", "polygon", "polyline"};
    _Static_assert(COUNT_OF(elements) == SHAPE_POLYLINE + 1, "one for each shape");
    for (ShapeKind shape = 0; shape < COUNT_OF(elements); shape++) {
        const TreeNode *element = tree_child(node, elements[shape]);
        object->shape = element ? shape : object->shape;
        if (element && shape >= SHAPE_POLYGON) {
            read_corners(reader, element, object);
        }
    }
}

/* What the element does not set comes from `base`. */
static MapObject read_over(TreeReader *reader, const Tilesets *tilesets, const TreeNode *node,
                           const MapObject *base)
{
    MapObject object = *base;
    const char *name = tree_text(node, "name", base->name);
    const char *type = tree_text(node, "type", tree_text(node, "class", base->type));
    object.name = str_copy(reader->cx, name, strlen(name));
    object.type = str_copy(reader->cx, type, strlen(type));
    object.at = node->at;
    object.id = (uint32_t)tree_integer(reader, node, "id", 0, INT32_MAX, 0);
    object.position = (Vector){tree_number(reader, node, "x", 0), tree_number(reader, node, "y", 0)};
    object.size.x = tree_number(reader, node, "width", base->size.x);
    object.size.y = tree_number(reader, node, "height", base->size.y);
    object.degrees = tree_number(reader, node, "rotation", base->degrees);
    object.visible = tree_flag(node, "visible", base->visible);
    read_shape(reader, node, &object);
    uint32_t gid = (uint32_t)tree_integer(reader, node, "gid", 0, UINT32_MAX, 0);
    if (gid) {
        object.tile = tilesets_find(tilesets, gid);
        if (!object.tile.tileset && !reader->failed) {
            TREE_FAIL(reader, node->at,
                      "object %u shows tile %u, which no tileset has\nGive it another tile in Tiled.",
                      object.id, gid & GID_TILE);
        }
    }
    object.properties = properties_read(reader->cx, node);
    properties_inherit(reader->cx, &object.properties, &base->properties);
    return object;
}

static const void *build_template(Context *cx, TiledCache *cache, const TreeNode *root)
{
    const TreeNode *node = tree_child(root, "object");
    if (!node) {
        diag_error(cx, root->at, "this template holds no object");
        return NULL;
    }
    if (tree_text(node, "template", NULL)) {
        diag_error(cx, node->at,
                   "a template cannot be made from a template\nTake 'template' out of this object.");
        return NULL;
    }
    TreeReader reader = {cx, false};
    Tilesets tilesets = tilesets_read(&reader, cache, root);
    MapObject object = read_over(&reader, &tilesets, node, &blank);
    return reader.failed ? NULL : mem_copy(cx, &object, sizeof object);
}

MapObject map_object_read(TreeReader *reader, TiledCache *cache, const Tilesets *tilesets,
                          const TreeNode *node)
{
    const MapObject *base = &blank;
    if (tree_text(node, "template", NULL)) {
        base = cache_file(cache, node, "template", "template", build_template);
        reader->failed |= !base;
    }
    MapObject object = read_over(reader, tilesets, node, base ? base : &blank);
    if (object.tile.tileset) {
        const TileDetails *details = tile_details(object.tile);
        Patch patch = tileset_patch(object.tile.tileset, object.tile.id);
        object.size.x = object.size.x > 0 ? object.size.x : patch.width;
        object.size.y = object.size.y > 0 ? object.size.y : patch.height;
        object.type = *object.type ? object.type : details->type;
        properties_inherit(reader->cx, &object.properties, &details->properties);
    }
    return object;
}

Vector map_object_corner(const MapObject *object)
{
    Vector anchor = object->tile.tileset ? object->tile.tileset->anchor : (Vector){0, 0};
    return (Vector){-anchor.x * object->size.x, -anchor.y * object->size.y};
}

static const char *name_of_target(Context *cx, GHashTable *by_id, const char *value)
{
    int64_t id = 0;
    str_to_integer(value, 0, INT32_MAX, &id);
    MapObject *target = id ? g_hash_table_lookup(by_id, &(uint32_t){(uint32_t)id}) : NULL;
    if (target && !*target->name) {
        target->name = str_format(cx, "object_%u", target->id);
    }
    return target ? target->name : "";
}

static void link_properties(Context *cx, GHashTable *by_id, TiledProperties *properties)
{
    VEC_EACH (property, properties) {
        if (property->kind == TILED_OBJECT) {
            property->value = name_of_target(cx, by_id, property->value);
        }
    }
}

void map_objects_link(Context *cx, TiledDocument *document, TiledProperties *map_properties)
{
    GHashTable *by_id = g_hash_table_new(g_int_hash, g_int_equal);
    VEC_EACH (layer, &document->layers) {
        VEC_EACH (object, &layer->objects) {
            g_hash_table_insert(by_id, &object->id, object);
        }
    }
    VEC_EACH (layer, &document->layers) {
        VEC_EACH (object, &layer->objects) {
            link_properties(cx, by_id, &object->properties);
        }
    }
    link_properties(cx, by_id, map_properties);
    g_hash_table_destroy(by_id);
}
