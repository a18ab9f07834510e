/* Tiled's JSON files, rearranged into the tree that its XML files give. */
#include "formats/tiled/tree.h"

#include <glib.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

enum { MOST_VALUES = 2200000 };

typedef struct {
    const char *key, *element;
} Member;

/* Keys that hold a list of elements. A layer's element is named by its `type`. */
static const Member lists[] = {
    {"layers", "layer"},        {"tilesets", "tileset"}, {"tiles", "tile"},
    {"properties", "property"}, {"objects", "object"},   {"animation", "frame"},
};

static const char *const single_elements[] = {"tileset", "object", "tileoffset", "objectgroup", NULL};

static TreeNode *convert(TreeReader *reader, TreeNode *parent, const char *name, json_t *json, Location at,
                         uint32_t depth);

/* NULL for a list or an object. */
static const char *scalar_text(Context *cx, const json_t *json)
{
    switch (json_typeof(json)) {
    case JSON_STRING:
        return json_string_value(json);
    case JSON_INTEGER:
        return str_format(cx, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    case JSON_REAL:
        return g_ascii_formatd(NEW_ARRAY(cx, char, G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, "%.15g",
                               json_real_value(json));
    case JSON_TRUE:
        return "true";
    case JSON_FALSE:
        return "false";
    default:
        return NULL;
    }
}

static void copy_attribute(Context *cx, TreeNode *node, const char *name, const json_t *json, const char *key)
{
    const json_t *value = json_object_get(json, key);
    const char *text = value ? scalar_text(cx, value) : NULL;
    if (text) {
        tree_set(cx, node, name, text);
    }
}

static void add_tiles(TreeReader *reader, TreeNode *node, const json_t *tiles)
{
    if (json_is_string(tiles)) {
        bytes_append(reader->cx, &node->text, json_string_value(tiles), json_string_length(tiles) + 1);
        node->text.count--;
    }
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        double gid = json_is_number(tile) ? json_number_value(tile) : -1;
        if (gid < 0 || gid > UINT32_MAX || gid != floor(gid)) {
            TREE_FAIL(reader, node->at, "entry %zu of a layer's data is not a tile's number", i + 1);
            return;
        }
        VEC_PUSH(reader->cx, &node->gids, (uint32_t)gid);
    }
}

static void add_layer_data(TreeReader *reader, TreeNode *layer, const json_t *json)
{
    static const char *const chunk_keys[] = {"x", "y", "width", "height"};
    TreeNode *data = tree_add(reader->cx, layer, "data", layer->at);
    copy_attribute(reader->cx, data, "encoding", json, "encoding");
    copy_attribute(reader->cx, data, "compression", json, "compression");
    add_tiles(reader, data, json_object_get(json, "data"));
    const json_t *chunks = json_object_get(json, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        const json_t *entry = json_array_get(chunks, i);
        TreeNode *chunk = tree_add(reader->cx, data, "chunk", layer->at);
        for (size_t key = 0; key < COUNT_OF(chunk_keys); key++) {
            copy_attribute(reader->cx, chunk, chunk_keys[key], entry, chunk_keys[key]);
        }
        add_tiles(reader, chunk, json_object_get(entry, "data"));
    }
}

static void add_corners(Context *cx, TreeNode *shape, const json_t *corners)
{
    Bytes points = {0};
    for (size_t i = 0; i < json_array_size(corners); i++) {
        const json_t *corner = json_array_get(corners, i);
        bytes_format(cx, &points, "%.15g,%.15g ", json_number_value(json_object_get(corner, "x")),
                     json_number_value(json_object_get(corner, "y")));
    }
    tree_set(cx, shape, "points", points.count ? (const char *)points.items : "");
}

static void add_list(TreeReader *reader, TreeNode *node, const Member *list, const json_t *json,
                     uint32_t depth)
{
    if (json_object_size(json) > 0) {
        TREE_FAIL(
            reader, node->at,
            "'%s' is written as Tiled wrote JSON before version 1.2\nOpen the file in Tiled and save it.",
            list->key);
    }
    for (size_t i = 0; i < json_array_size(json) && !reader->failed; i++) {
        json_t *item = json_array_get(json, i);
        if (!json_is_object(item)) {
            TREE_FAIL(reader, node->at, "entry %zu of '%s' is not in braces\nSave the file again from Tiled.",
                      i + 1, list->key);
            return;
        }
        const char *type = json_string_value(json_object_get(item, "type"));
        bool is_named_by_type = str_equal(list->key, "layers") && type && !str_equal(type, "tilelayer");
        convert(reader, node, is_named_by_type ? type : list->element, item, node->at, depth + 1);
    }
}

static void add_member(TreeReader *reader, TreeNode *node, const char *key, json_t *value, uint32_t depth)
{
    Context *cx = reader->cx;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (str_equal(key, lists[i].key)) {
            add_list(reader, node, &lists[i], value, depth);
            return;
        }
    }
    const char *text = scalar_text(cx, value);
    if (json_is_object(value) && g_strv_contains(single_elements, key)) {
        convert(reader, node, key, value, node->at, depth + 1);
    } else if (str_equal(key, "polygon") || str_equal(key, "polyline")) {
        add_corners(cx, tree_add(cx, node, key, node->at), value);
    } else if (json_is_true(value) && (str_equal(key, "ellipse") || str_equal(key, "point"))) {
        tree_add(cx, node, key, node->at);
    } else if (text) {
        tree_set(cx, node, key, text);
    }
}

static TreeNode *convert(TreeReader *reader, TreeNode *parent, const char *name, json_t *json, Location at,
                         uint32_t depth)
{
    if (depth == TREE_DEEPEST) {
        tree_report_depth(reader->cx, at);
        reader->failed = true;
        return NULL;
    }
    TreeNode *node = tree_add(reader->cx, parent, name, at);
    const char *key;
    json_t *value;
    json_object_foreach(json, key, value)
    {
        add_member(reader, node, key, value, depth);
    }
    if (str_equal(name, "layer")) {
        add_layer_data(reader, node, json);
    }
    if (tree_text(node, "image", NULL)) {
        TreeNode *image = tree_add(reader->cx, node, "image", at);
        copy_attribute(reader->cx, image, "source", json, "image");
        copy_attribute(reader->cx, image, "trans", json, "transparentcolor");
    }
    return node;
}

static void release(void *json)
{
    json_decref(json);
}

/* jansson builds its whole tree before anything can be counted. */
static bool check_size(Context *cx, const Source *source)
{
    size_t counts[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < source->size; i++) {
        counts[(uint8_t)source->text[i]]++;
    }
    if (counts['{'] + counts['['] + counts['"'] / 2 > TREE_MOST_ELEMENTS) {
        tree_report_size(cx, (Location){source, 0, 0});
        return false;
    }
    if (counts[','] > MOST_VALUES) {
        diag_error(
            cx, (Location){source, 0, 0},
            "this file has more than %d values\nIn Tiled's map properties, choose a Base64 layer format.",
            MOST_VALUES);
        return false;
    }
    return true;
}

TreeNode *tree_from_json(Context *cx, const Source *source, const char *kind)
{
    if (!check_size(cx, source)) {
        return NULL;
    }
    json_error_t error;
    json_t *json = mem_own(cx, json_loadb(source->text, source->size, 0, &error), release);
    if (!json) {
        tree_report_damage(cx,
                           (Location){source, (uint32_t)MAX(error.line, 1), (uint32_t)MAX(error.column, 1)},
                           "JSON", error.text);
        return NULL;
    }
    TreeReader reader = {cx, false};
    const char *type = json_string_value(json_object_get(json, "type"));
    TreeNode *root = convert(&reader, NULL, type ? type : kind, json, (Location){source, 0, 0}, 0);
    return reader.failed ? NULL : root;
}
