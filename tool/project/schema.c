#include "project/schema.h"

#include "base/names.h"

#include <glib.h>
#include <string.h>

const Schema schema_text = {.kind = SCHEMA_TEXT};
const Schema schema_path = {.kind = SCHEMA_PATH};
const Schema schema_boolean = {.kind = SCHEMA_BOOLEAN};

enum { MOST_UNKNOWN = 200 }; /* keys of one record that are reported */

typedef VEC(Field) Fields;

bool schema_is_name(const char *text)
{
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        if (!g_unichar_isalnum(letter) && !g_unichar_ismark(letter) && letter != '_' && letter != '-') {
            return false;
        }
    }
    return *text != '\0';
}

static void gather_fields(Context *cx, const Schema *record, Fields *fields)
{
    for (const Field *field = record->fields; field->schema; field++) {
        if (field->key) {
            VEC_PUSH(cx, fields, *field);
        } else {
            gather_fields(cx, field->schema, fields);
        }
    }
}

static const Field *find_field(const Schema *record, const char *key)
{
    for (const Field *field = record->fields; field->schema; field++) {
        const Field *found = field->key ? field : find_field(field->schema, key);
        if (found && g_ascii_strcasecmp(found->key, key) == 0) {
            return found;
        }
    }
    return NULL;
}

static const char *suggest_key(Context *cx, const Fields *fields, const YamlEntry *entry)
{
    if (entry->value->kind == YAML_NOTHING && !schema_is_name(entry->key)) {
        return "Write a space after each ':', and put quotes around text that holds a comma.";
    }
    Strings keys = {0};
    VEC_EACH (field, fields) {
        VEC_PUSH(cx, &keys, field->key);
    }
    return names_suggest(cx, keys.items, keys.count, entry->key);
}

static void check_record(Context *cx, const YamlNode *node, const Schema *schema, const char *name,
                         YamlNode *kept)
{
    Fields fields = {0};
    gather_fields(cx, schema, &fields);
    size_t unknown = 0;
    bool *given = NEW_ARRAY(cx, bool, fields.count);
    YAML_EACH (entry, node) {
        const Field *field = find_field(schema, entry->key);
        if (!field && ++unknown > MOST_UNKNOWN) {
            continue;
        }
        if (!field) {
            diag_error(cx, entry->key_at, "'%s' has no key called '%s'\n%s", name, entry->key,
                       suggest_key(cx, &fields, entry));
        } else if (yaml_get(kept, field->key)) {
            diag_error(cx, entry->key_at, "'%s' is set twice\nRemove one of the two.", field->key);
        } else if (entry->value->kind != YAML_NOTHING) {
            for (size_t i = 0; i < fields.count; i++) {
                given[i] |= fields.items[i].key == field->key;
            }
            const YamlNode *value = schema_check(cx, entry->value, field->schema, field->key);
            if (value) {
                VEC_PUSH(cx, &kept->entries, (YamlEntry){field->key, entry->key_at, value});
            }
        }
    }
    for (size_t i = 0; i < fields.count; i++) {
        if (fields.items[i].required && !given[i]) {
            diag_error(cx, node->at, "'%s' needs the key '%s'\n%s", name, fields.items[i].key,
                       fields.items[i].help);
        }
    }
    mem_release(cx, given);
    mem_release(cx, fields.items);
}

static void check_items(Context *cx, const YamlNode *node, const Schema *schema, const char *name,
                        YamlNode *kept)
{
    if (yaml_count(node) < (size_t)schema->min) {
        diag_error(cx, node->at, "'%s' has %zu entries, and needs at least %d", name, yaml_count(node),
                   schema->min);
    }
    YAML_EACH (entry, node) {
        if (schema->max && kept->entries.count == (size_t)schema->max) {
            diag_error(cx, entry->key_at, "'%s' has %zu entries, and the limit is %d", name, yaml_count(node),
                       schema->max);
            kept->is_cut_short = true;
            return;
        }
        if (entry->key && !schema->any_keys && !schema_is_name(entry->key)) {
            diag_error(cx, entry->key_at, "'%s' cannot be a name\nUse letters, digits, '_' and '-'.",
                       entry->key);
        }
        const YamlNode *value = schema_check(cx, entry->value, schema->item, entry->key ? entry->key : name);
        if (value) {
            VEC_PUSH(cx, &kept->entries, (YamlEntry){entry->key, entry->key_at, value});
        }
    }
}

/* What the node should have been, or NULL if it is right. */
static const char *scalar_fault(Context *cx, const YamlNode *node, const Schema *schema)
{
    int64_t number;
    size_t count = 0;
    switch (schema->kind) {
    case SCHEMA_INTEGER:
        return str_to_integer(yaml_text(node, ""), schema->min, schema->max, &number)
                   ? NULL
                   : str_format(cx, "a whole number from %d to %d", schema->min, schema->max);
    case SCHEMA_BOOLEAN:
        return yaml_boolean(node, true) == yaml_boolean(node, false) ? NULL : "true or false";
    case SCHEMA_CHOICE:
        while (schema->words[count]) {
            count++;
        }
        return yaml_choice(node, schema->words, NOT_FOUND) != NOT_FOUND
                   ? NULL
                   : str_format(cx, "one of its known words, not '%s'\n%s", yaml_text(node, ""),
                                names_suggest(cx, schema->words, count, yaml_text(node, "")));
    case SCHEMA_PATH:
        if (strpbrk(yaml_text(node, ""), "\a\b\033\f\r\t\v\n")) {
            return "a file's path, but a backslash in double quotes has made a control character\n"
                   "Write '/' between the folders of a path, or use single quotes.";
        }
        return node->kind == YAML_TEXT ? NULL : "a file's path";
    default:
        return node->kind == YAML_TEXT ? NULL : "text";
    }
}

const YamlNode *schema_check(Context *cx, const YamlNode *node, const Schema *schema, const char *name)
{
    if (schema->kind == SCHEMA_EITHER) {
        YamlKind first = schema->item->kind == SCHEMA_LIST ? YAML_LIST : YAML_TEXT;
        return schema_check(cx, node, node->kind == first ? schema->item : schema->other, name);
    }
    const char *fault;
    if (schema->kind == SCHEMA_LIST || schema->kind == SCHEMA_TABLE || schema->kind == SCHEMA_RECORD) {
        YamlKind wanted = schema->kind == SCHEMA_LIST ? YAML_LIST : YAML_MAP;
        if (node->kind == wanted || node->kind == YAML_NOTHING) {
            YamlNode *kept = NEW(cx, YamlNode);
            *kept = (YamlNode){.kind = wanted, .at = node->at};
            (schema->kind == SCHEMA_RECORD ? check_record : check_items)(cx, node, schema, name, kept);
            return kept;
        }
        fault = wanted == YAML_LIST ? "a list\nWrite it as [a, b]."
                                    : "keys with values\nWrite it as { key: value }.";
    } else {
        fault = scalar_fault(cx, node, schema);
    }
    if (fault) {
        diag_error(cx, node->at, "'%s' must be %s", name, fault);
    }
    return fault ? NULL : node;
}
