/* YAML as a tree whose nodes know where they stand. Every scalar stays text until it is asked for as
 * something else, so `no`, `on` and `007` can be names. Each getter takes NULL, and gives its fallback for a
 * node of the wrong kind: the schema (project/schema.h) has reported that. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

enum { YAML_DEEPEST = 32, YAML_MOST_NODES = 500000 };

typedef enum { YAML_NOTHING, YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

typedef struct YamlNode YamlNode;
typedef struct {
    const char *key; /* NULL in a list */
    Location key_at;
    const YamlNode *value;
} YamlEntry;

struct YamlNode {
    YamlKind kind;
    Location at; /* for a `|` block, of its first character */
    const char *text;
    bool is_cut_short; /* by the schema, at its limit */
    VEC(YamlEntry) entries;
};

/* `entry` points at each YamlEntry of a list or a map. */
#define YAML_EACH(entry, node) \
    for (const YamlEntry *(entry) = yaml_next(node, NULL); (entry); (entry) = yaml_next(node, entry))

/* NULL on failure. A repeated key is an error, but gives a tree. */
const YamlNode *yaml_parse(Context *cx, const Source *source);

const YamlEntry *yaml_next(const YamlNode *node, const YamlEntry *entry);
size_t yaml_count(const YamlNode *node);
const YamlNode *yaml_item(const YamlNode *list, size_t index);
const YamlNode *yaml_get(const YamlNode *map, const char *key);
const char *yaml_text(const YamlNode *node, const char *fallback);
int32_t yaml_integer(const YamlNode *node, int32_t fallback);
bool yaml_boolean(const YamlNode *node, bool fallback);
/* The index of the text among `words`, which end in NULL. Letter case does not count. */
int32_t yaml_choice(const YamlNode *node, const char *const *words, int32_t fallback);
/* The text as a path, relative to the file that holds it. NULL if there is none. */
const char *yaml_path(Context *cx, const YamlNode *node);
