/* What a game.yaml may hold, as tables. The build checks against them, so the code that reads a project needs
 * no checks of kinds, ranges or spelling. */
#pragma once

#include "formats/yaml.h"

typedef enum {
    SCHEMA_TEXT,
    SCHEMA_PATH,
    SCHEMA_INTEGER, /* from `min` to `max` */
    SCHEMA_BOOLEAN,
    SCHEMA_CHOICE, /* one of `words` */
    SCHEMA_LIST,   /* of `item`: at least `min`, and at most `max` unless that is 0 */
    SCHEMA_TABLE,  /* from names that the author picks to `item`; at most `max` unless that is 0 */
    SCHEMA_RECORD, /* the keys in `fields` */
    SCHEMA_EITHER, /* `item`, a list or plain text, if it is written so; or else `other` */
} SchemaKind;

typedef struct Schema Schema;

/* A row with no key brings in all the fields of the record `schema`. A row of zeros ends the table. */
typedef struct {
    const char *key;
    const Schema *schema;
    const char *help; /* a sentence for authors, which editors show */
    bool required;
} Field;

struct Schema {
    SchemaKind kind;
    int32_t min, max;
    const char *const *words; /* end in NULL */
    const Schema *item, *other;
    const Field *fields;
    bool any_keys; /* a table's keys are not names, and may be any text */
};

extern const Schema schema_text, schema_path, schema_boolean;

#define INTEGER_IN(low, high) (&(const Schema){.kind = SCHEMA_INTEGER, .min = (low), .max = (high)})
#define ONE_OF(list) (&(const Schema){.kind = SCHEMA_CHOICE, .words = (list)})
#define LIST_OF(of, low, high) \
    (&(const Schema){.kind = SCHEMA_LIST, .item = (of), .min = (low), .max = (high)})
#define TABLE_OF(of, most) (&(const Schema){.kind = SCHEMA_TABLE, .item = (of), .max = (most)})
#define RECORD_OF(rows) (&(const Schema){.kind = SCHEMA_RECORD, .fields = (rows)})
#define EITHER(plain, full) (&(const Schema){.kind = SCHEMA_EITHER, .item = (plain), .other = (full)})

/* Returns the tree less whatever it had to report, so that a build can go on and find further errors. A
 * required key may thus be missing. `name` is what messages call the node. */
const YamlNode *schema_check(Context *cx, const YamlNode *node, const Schema *schema, const char *name);

/* Whether the text can stand as a name in a script: letters of any language, digits, '_' and '-'. */
bool schema_is_name(const char *text);
