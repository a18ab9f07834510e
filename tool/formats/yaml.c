#include "formats/yaml.h"

#include "base/files.h"

#include <strings.h>

size_t yaml_count(const YamlNode *node)
{
    return node ? node->entries.count : 0;
}

const YamlEntry *yaml_next(const YamlNode *node, const YamlEntry *entry)
{
    size_t index = entry ? (size_t)(entry - node->entries.items) + 1 : 0;
    return index < yaml_count(node) ? &node->entries.items[index] : NULL;
}

const YamlNode *yaml_item(const YamlNode *list, size_t index)
{
    return index < yaml_count(list) ? list->entries.items[index].value : NULL;
}

const YamlNode *yaml_get(const YamlNode *map, const char *key)
{
    YAML_EACH (entry, map) {
        if (str_equal(entry->key, key)) {
            return entry->value->kind == YAML_NOTHING ? NULL : entry->value;
        }
    }
    return NULL;
}

const char *yaml_text(const YamlNode *node, const char *fallback)
{
    return node && node->kind == YAML_TEXT ? node->text : fallback;
}

int32_t yaml_integer(const YamlNode *node, int32_t fallback)
{
    int64_t value = fallback;
    str_to_integer(yaml_text(node, ""), INT32_MIN, INT32_MAX, &value);
    return (int32_t)value;
}

int32_t yaml_choice(const YamlNode *node, const char *const *words, int32_t fallback)
{
    for (int32_t i = 0; words[i]; i++) {
        if (strcasecmp(yaml_text(node, ""), words[i]) == 0) {
            return i;
        }
    }
    return fallback;
}

bool yaml_boolean(const YamlNode *node, bool fallback)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", NULL};
    return yaml_choice(node, words, fallback) % 2 == 1;
}

const char *yaml_path(Context *cx, const YamlNode *node)
{
    const char *written = yaml_text(node, NULL);
    return written ? path_resolve(cx, node->at.source->path, written) : NULL;
}
