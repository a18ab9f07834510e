#include "publish/json_schema.h"

#include "project/project.h"

#include <jansson.h>
#include <stdlib.h>

/* As schema_is_name, but that it lets all beyond ASCII pass: validators differ in their Unicode classes. */
#define NAME_PATTERN "^[^\\x00-\\x2c./:-@\\x5b-\\x5e`\\x7b-\\x7f]+$"

static json_t *describe(const Schema *schema);

/* The build takes a key with nothing after it as one that is left out. */
static json_t *or_nothing(json_t *value)
{
    json_t *words = json_object_get(value, "enum"), *forms = json_object_get(value, "anyOf");
    if (forms) {
        or_nothing(json_array_get(forms, 0));
    } else if (words) {
        json_array_append_new(words, json_null());
    } else {
        json_array_append_new(json_object_get(value, "type"), json_string("null"));
    }
    return value;
}

static void add_fields(const Schema *record, json_t *properties, json_t *required)
{
    for (const Field *field = record->fields; field->schema; field++) {
        if (!field->key) {
            add_fields(field->schema, properties, required);
        } else if (!json_object_get(properties, field->key)) {
            json_t *value = describe(field->schema);
            json_object_set_new(value, "description", json_string(field->help));
            json_object_set_new(properties, field->key, field->required ? value : or_nothing(value));
            if (field->required) {
                json_array_append_new(required, json_string(field->key));
            }
        }
    }
}

static json_t *describe_record(const Schema *schema)
{
    json_t *properties = json_object(), *required = json_array();
    add_fields(schema, properties, required);
    return json_pack("{s[s] so so sb}", "type", "object", "properties", properties, "required", required,
                     "additionalProperties", false);
}

/* A list's or a table's entry may be empty if it needs nothing in it, as in `maps: { yard: }`. */
static json_t *describe_entry(const Schema *item)
{
    const Schema *full = item->kind == SCHEMA_EITHER ? item->other : item;
    json_t *probe = describe(full);
    bool may_be_empty = full->kind == SCHEMA_RECORD
                            ? json_array_size(json_object_get(probe, "required")) == 0
                            : (full->kind == SCHEMA_LIST || full->kind == SCHEMA_TABLE) && full->min == 0;
    json_decref(probe);
    return may_be_empty ? or_nothing(describe(item)) : describe(item);
}

static json_t *describe_collection(const Schema *schema)
{
    bool list = schema->kind == SCHEMA_LIST;
    json_t *value = json_pack("{s[s] so}", "type", list ? "array" : "object",
                              list ? "items" : "additionalProperties", describe_entry(schema->item));
    if (schema->min) {
        json_object_set_new(value, list ? "minItems" : "minProperties", json_integer(schema->min));
    }
    if (schema->max) {
        json_object_set_new(value, list ? "maxItems" : "maxProperties", json_integer(schema->max));
    }
    if (!list && !schema->any_keys) {
        json_object_set_new(value, "propertyNames", json_pack("{ss}", "pattern", NAME_PATTERN));
    }
    return value;
}

static json_t *describe_choice(const Schema *schema)
{
    json_t *words = json_array();
    for (const char *const *word = schema->words; *word; word++) {
        int64_t number;
        bool is_number = str_to_integer(*word, INT32_MIN, INT32_MAX, &number);
        json_array_append_new(words, is_number ? json_integer(number) : json_string(*word));
    }
    return json_pack("{so}", "enum", words);
}

static json_t *describe(const Schema *schema)
{
    switch (schema->kind) {
    case SCHEMA_TEXT:
        /* To the build every scalar is text, so `title: 1984` is right. */
        return json_pack("{s[sss]}", "type", "string", "number", "boolean");
    case SCHEMA_PATH:
        return json_pack("{s[s]}", "type", "string");
    case SCHEMA_INTEGER:
        return json_pack("{s[s] si si}", "type", "integer", "minimum", schema->min, "maximum", schema->max);
    case SCHEMA_BOOLEAN:
        return json_pack("{s[bbssss]}", "enum", true, false, "yes", "no", "on", "off");
    case SCHEMA_CHOICE:
        return describe_choice(schema);
    case SCHEMA_LIST:
    case SCHEMA_TABLE:
        return describe_collection(schema);
    case SCHEMA_RECORD:
        return describe_record(schema);
    case SCHEMA_EITHER:
        return json_pack("{s[oo]}", "anyOf", describe(schema->item), describe(schema->other));
    }
    return NULL;
}

const char *json_schema_text(Context *cx, const Engine *engine)
{
    const Field fields[] = {{.schema = &project_schema}, {.schema = engine->schema}, {0}};
    json_t *root = json_pack("{ss ss+}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                             "Cartwright: ", engine->name);
    json_object_update_new(root, describe_record(RECORD_OF(fields)));
    json_object_set_new(json_object_get(json_object_get(root, "properties"), "engine"), "enum",
                        json_pack("[s]", engine->name));
    /* A key that the game needs may stand in an included file. */
    json_object_set_new(root, "if", json_pack("{s[s]}", "required", "include"));
    json_object_set_new(root, "else", json_pack("{sO}", "required", json_object_get(root, "required")));
    json_object_del(root, "required");
    const char *text = mem_own(cx, json_dumps(root, JSON_INDENT(1)), free);
    json_decref(root);
    return str_format(cx, "%s\n", text);
}
