#include "base/files.h"
#include "formats/tiled/document.h"

#include <glib.h>
#include <string.h>

TiledProperties properties_read(Context *cx, const TreeNode *owner)
{
    TiledProperties properties = {0};
    VEC_EACH (child, &owner->children) {
        const TreeNode *node = *child;
        if (!str_equal(node->name, "property")) {
            continue;
        }
        const char *type = tree_text(node, "type", "string");
        bool has_lines = node->text.count > 0 && str_equal(type, "string");
        const char *value = tree_text(node, "value", has_lines ? (const char *)node->text.items : "");
        const char *name = tree_text(node, "name", "");
        TiledProperty property = {str_copy(cx, name, strlen(name)), str_copy(cx, value, strlen(value)),
                                  str_equal(type, "object") ? TILED_OBJECT : TILED_TEXT, node->at};
        if (*value && str_equal(type, "file")) {
            property.value = tiled_property_path(cx, &property);
            property.kind = TILED_FILE;
        }
        VEC_PUSH(cx, &properties, property);
    }
    return properties;
}

void properties_inherit(Context *cx, TiledProperties *properties, const TiledProperties *from)
{
    TiledProperties own = *properties;
    VEC_EACH (property, from) {
        own.items = properties->items;
        if (!tiled_property(&own, property->name)) {
            VEC_PUSH(cx, properties, *property);
        }
    }
}

/* A property made as text and left empty is there to say yes. */
static bool is_on(const TiledProperties *properties, const char *name)
{
    static const char *const refusals[] = {"false", "no", "off", "0"};
    const TiledProperty *property = tiled_property(properties, name);
    for (size_t i = 0; property && i < COUNT_OF(refusals); i++) {
        if (g_ascii_strcasecmp(property->value, refusals[i]) == 0) {
            return false;
        }
    }
    return property != NULL;
}

uint8_t properties_flags(const TiledProperties *properties)
{
    if (is_on(properties, "counter")) {
        return TILED_SOLID | TILED_COUNTER;
    }
    return is_on(properties, "solid") ? TILED_SOLID : 0;
}

const TiledProperty *tiled_property(const TiledProperties *properties, const char *name)
{
    VEC_EACH (property, properties) {
        if (g_ascii_strcasecmp(property->name, name) == 0) {
            return property;
        }
    }
    return NULL;
}

const char *tiled_property_path(Context *cx, const TiledProperty *property)
{
    if (!property) {
        return NULL;
    }
    return property->kind == TILED_FILE ? property->value
                                        : path_resolve(cx, property->at.source->path, property->value);
}

TiledProperties properties_with_values(Context *cx, const TiledProperties *properties)
{
    TiledProperties kept = {0};
    VEC_EACH (property, properties) {
        if (*property->value) {
            VEC_PUSH(cx, &kept, *property);
        }
    }
    return kept;
}
