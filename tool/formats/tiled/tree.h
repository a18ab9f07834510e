/* One of Tiled's files as a tree of elements. XML and JSON give the same tree, named as in the XML format,
 * except that `property` and `frame` elements sit directly in their owner. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"
#include "gfx/image.h"

enum { TREE_DEEPEST = 64, TREE_MOST_ELEMENTS = 250000, TREE_FILE_LIMIT = 16 << 20 };

typedef struct {
    const char *name, *value;
} TreeAttribute;

typedef struct TreeNode {
    const char *name;
    Location at; /* in JSON, the whole file */
    VEC(TreeAttribute) attributes;
    VEC(struct TreeNode *) children;
    Bytes text;         /* a NUL follows it, unless it is empty */
    VEC(uint32_t) gids; /* of a `data` or `chunk` that lists its tiles one by one */
} TreeNode;

/* Reads a file whose root must be `kind`: "map", "tileset" or "template". The tree lives in `scratch`, and
 * what its locations point to in `cx`. NULL on failure. */
const TreeNode *tree_read(Context *cx, Context *scratch, const char *path, Location named_at,
                          const char *kind);

/* These three return NULL, or the fallback, for what is missing. */
const TreeNode *tree_child(const TreeNode *node, const char *name);
const char *tree_text(const TreeNode *node, const char *name, const char *fallback);
bool tree_flag(const TreeNode *node, const char *name, bool fallback);

/* Reading goes on after a fault, so that one run reports them all. */
typedef struct {
    Context *cx;
    bool failed;
} TreeReader;

#define TREE_FAIL(reader, at, ...) \
    (diag_error((reader)->cx, at, __VA_ARGS__), (void)((reader)->failed = true))

/* A bad value is reported, and gives the fallback too. */
int64_t tree_integer(TreeReader *reader, const TreeNode *node, const char *name, int64_t min, int64_t max,
                     int64_t fallback);
double tree_number(TreeReader *reader, const TreeNode *node, const char *name, double fallback);
Rgba tree_colour(TreeReader *reader, const TreeNode *node, const char *name, Rgba fallback);
/* Reads a number of a size that a map can hold, and moves `*text` past it. */
bool tree_scan_number(const char **text, double *number);

/* For the two parsers. `parent` may be NULL. */
TreeNode *tree_add(Context *cx, TreeNode *parent, const char *name, Location at);
void tree_set(Context *cx, TreeNode *node, const char *name, const char *value);
void tree_report_depth(Context *cx, Location at);
void tree_report_size(Context *cx, Location at);
/* `format` is "XML" or "JSON". */
void tree_report_damage(Context *cx, Location at, const char *format, const char *cause);
TreeNode *tree_from_xml(Context *cx, const Source *source);
/* `kind` names a root that does not name itself. */
TreeNode *tree_from_json(Context *cx, const Source *source, const char *kind);
