#include "formats/tiled/tree.h"

#include "base/files.h"

#include <glib.h>
#include <math.h>
#include <string.h>

/* Far off any map, and small enough that sums of offsets fit in 32 bits. */
static const double largest_number = 1e7;

TreeNode *tree_add(Context *cx, TreeNode *parent, const char *name, Location at)
{
    TreeNode *node = NEW(cx, TreeNode);
    *node = (TreeNode){.name = name, .at = at};
    if (parent) {
        VEC_PUSH(cx, &parent->children, node);
    }
    return node;
}

void tree_set(Context *cx, TreeNode *node, const char *name, const char *value)
{
    VEC_PUSH(cx, &node->attributes, (TreeAttribute){name, value});
}

void tree_report_depth(Context *cx, Location at)
{
    diag_error(cx, at, "this file nests more than %d levels deep\nUse fewer groups inside groups.",
               TREE_DEEPEST);
}

void tree_report_size(Context *cx, Location at)
{
    diag_error(cx, at, "this file has more than %d elements\nSplit it in two.", TREE_MOST_ELEMENTS);
}

void tree_report_damage(Context *cx, Location at, const char *format, const char *cause)
{
    const char *line = at.source->text;
    for (uint32_t i = 1; i < at.line && strchr(line, '\n'); i++) {
        line = strchr(line, '\n') + 1;
    }
    gssize length = (gssize)strcspn(line, "\n");
    bool is_curly = g_strstr_len(line, length, "“") || g_strstr_len(line, length, "”");
    diag_error(cx, at, "this %s is damaged: %.*s\n%s", format, (int)strcspn(cause, "\n"), cause,
               is_curly ? "If curly quotes stand around a value here, use straight ones: \"...\"."
                        : "Mend it, or save it again from its editor.");
}

const TreeNode *tree_read(Context *cx, Context *scratch, const char *path, Location named_at,
                          const char *kind)
{
    Bytes bytes;
    if (!file_read(scratch, path, named_at, TREE_FILE_LIMIT, &bytes)) {
        return NULL;
    }
    const Source *source = source_from_bytes(cx, str_copy(cx, path, strlen(path)), bytes.items, bytes.count);
    if (!source) {
        return NULL;
    }
    char first = source->text[strspn(source->text, " \t\n")];
    if (first != '<' && first != '{') {
        diag_error(cx, (Location){source, 0, 0},
                   "this is not a Tiled %s: %s\nSave it from Tiled as XML or JSON.", kind,
                   first ? "it is neither XML nor JSON" : "the file is empty");
        return NULL;
    }
    const TreeNode *root =
        first == '<' ? tree_from_xml(scratch, source) : tree_from_json(scratch, source, kind);
    if (root && !str_equal(root->name, kind)) {
        diag_error(cx, root->at, "a Tiled %s is needed here, and this file holds a '%s'", kind, root->name);
        return NULL;
    }
    return root;
}

const TreeNode *tree_child(const TreeNode *node, const char *name)
{
    VEC_EACH (child, &node->children) {
        if (str_equal((*child)->name, name)) {
            return *child;
        }
    }
    return NULL;
}

const char *tree_text(const TreeNode *node, const char *name, const char *fallback)
{
    VEC_EACH (attribute, &node->attributes) {
        if (str_equal(attribute->name, name) && *attribute->value) {
            return attribute->value;
        }
    }
    return fallback;
}

bool tree_flag(const TreeNode *node, const char *name, bool fallback)
{
    const char *text = tree_text(node, name, NULL);
    return text ? !str_equal(text, "0") && !str_equal(text, "false") : fallback;
}

int64_t tree_integer(TreeReader *reader, const TreeNode *node, const char *name, int64_t min, int64_t max,
                     int64_t fallback)
{
    const char *text = tree_text(node, name, NULL);
    int64_t value = fallback;
    if (text && !str_to_integer(text, min, max, &value)) {
        TREE_FAIL(reader, node->at, "'%s' of this %s is '%.40s', and must be a whole number from %ld to %ld",
                  name, node->name, text, (long)min, (long)max);
    }
    return value;
}

bool tree_scan_number(const char **text, double *number)
{
    char *end;
    *number = g_ascii_strtod(*text, &end);
    bool found = end != *text && fabs(*number) <= largest_number;
    *text = end;
    return found;
}

double tree_number(TreeReader *reader, const TreeNode *node, const char *name, double fallback)
{
    const char *text = tree_text(node, name, NULL);
    const char *rest = text;
    double number = fallback;
    if (text && (!tree_scan_number(&rest, &number) || *rest)) {
        TREE_FAIL(reader, node->at, "'%s' of this %s is '%.40s', and must be a number from -%.0f to %.0f",
                  name, node->name, text, largest_number, largest_number);
        return fallback;
    }
    return number;
}

Rgba tree_colour(TreeReader *reader, const TreeNode *node, const char *name, Rgba fallback)
{
    const char *text = tree_text(node, name, NULL);
    if (!text) {
        return fallback;
    }
    const char *digits = text + (*text == '#');
    size_t length = strlen(digits);
    guint64 argb;
    if ((length != 6 && length != 8) || !g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &argb, NULL)) {
        TREE_FAIL(reader, node->at, "'%s' of this %s is '%.40s', and must be a colour such as #3288c1", name,
                  node->name, text);
        return fallback;
    }
    return RGBA((uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                length == 8 ? (uint8_t)(argb >> 24) : 255);
}
