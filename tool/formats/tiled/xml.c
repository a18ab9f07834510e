/* XML files, streamed into a tree. No DTD is loaded and nothing may be declared, so a file cannot reach for
 * others or swell in memory. */
#include "formats/tiled/tree.h"

#include "base/files.h"

#include <expat.h>
#include <glib.h>
#include <string.h>

enum { MOST_ATTRIBUTES = 256 };

typedef struct {
    TreeReader reader;
    XML_Parser parser;
    const char *start;  /* of what the parser was given */
    const char *cursor; /* the byte that `at` stands for */
    Location at;
    TreeNode *root;
    TreeNode *open[TREE_DEEPEST];
    size_t depth, elements;
} XmlReader;

/* The start of the tag that is being read, or the place of an error. */
static Location here(XmlReader *xml)
{
    const char *target = xml->start + MAX(XML_GetCurrentByteIndex(xml->parser), 0);
    for (; xml->cursor < target; xml->cursor = g_utf8_next_char(xml->cursor)) {
        xml->at.line += *xml->cursor == '\n';
        xml->at.column = *xml->cursor == '\n' ? 1 : xml->at.column + 1;
    }
    return xml->at;
}

static void stop(XmlReader *xml)
{
    xml->reader.failed = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

static const char *keep(Context *cx, const char *text)
{
    return str_copy(cx, text, strlen(text));
}

static void add_listed_tile(XmlReader *xml, TreeNode *data, const char *digits)
{
    int64_t gid = 0;
    if (!str_to_integer(digits, 0, UINT32_MAX, &gid)) {
        diag_error(xml->reader.cx, here(xml), "'%.40s' is not a tile's number", digits);
        stop(xml);
    }
    VEC_PUSH(xml->reader.cx, &data->gids, (uint32_t)gid);
}

/* `attributes` has each name and then its value. */
static void on_open(void *data, const char *name, const char **attributes)
{
    XmlReader *xml = data;
    Context *cx = xml->reader.cx;
    if (xml->depth == TREE_DEEPEST) {
        tree_report_depth(cx, here(xml));
        stop(xml);
        return;
    }
    TreeNode *node = xml->depth ? xml->open[xml->depth - 1] : NULL;
    bool is_wrapper = node && (str_equal(name, "properties") || str_equal(name, "animation"));
    if (node && str_equal(name, "tile") &&
        (str_equal(node->name, "data") || str_equal(node->name, "chunk"))) {
        add_listed_tile(xml, node, attributes[0] ? attributes[1] : "0");
    } else if (++xml->elements > TREE_MOST_ELEMENTS) {
        tree_report_size(cx, here(xml));
        stop(xml);
    } else if (!is_wrapper) {
        node = tree_add(cx, node, keep(cx, name), here(xml));
        for (; attributes[0]; attributes += 2) {
            tree_set(cx, node, keep(cx, attributes[0]), keep(cx, attributes[1]));
        }
    }
    xml->root = xml->root ? xml->root : node;
    xml->open[xml->depth++] = node;
}

static void on_close(void *data, const char *name)
{
    (void)name;
    ((XmlReader *)data)->depth--;
}

static void on_text(void *data, const char *text, int length)
{
    XmlReader *xml = data;
    TreeNode *node = xml->open[xml->depth - 1];
    if (node->children.count == 0 && node->gids.count == 0) {
        bytes_append(xml->reader.cx, &node->text, text, (size_t)length);
        bytes_u8(xml->reader.cx, &node->text, 0);
        node->text.count--;
    }
}

static void on_doctype(void *data, const char *name, const char *system_id, const char *public_id,
                       int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    XmlReader *xml = data;
    if (has_declarations) {
        diag_error(xml->reader.cx, here(xml),
                   "this file declares XML entities or the like\nTake out what is in these square brackets.");
        stop(xml);
    }
}

static void report_damage(XmlReader *xml)
{
    enum XML_Error error = XML_GetErrorCode(xml->parser);
    const char *cause = XML_ErrorString(error);
    if (xml->depth && (error == XML_ERROR_TAG_MISMATCH || error == XML_ERROR_NO_ELEMENTS)) {
        const TreeNode *open = xml->open[xml->depth - 1];
        cause = str_format(xml->reader.cx, "a tag is left open in the <%.40s> of line %u", open->name,
                           open->at.line);
    }
    tree_report_damage(xml->reader.cx, here(xml), "XML", cause);
}

/* Expat stores all of a tag's attributes before it tells of any. */
static bool check_attribute_counts(Context *cx, const Source *source)
{
    size_t count = 0;
    for (const char *c = source->text; (c = strpbrk(c, "<=")); c++) {
        char next = c[1 + strspn(c + 1, " \t\n")];
        count = *c == '<' ? 0 : count + (next == '"' || next == '\'');
        if (count > MOST_ATTRIBUTES) {
            diag_error(cx, source_location(source, (size_t)(c - source->text)),
                       "this tag has more than %d attributes", MOST_ATTRIBUTES);
            return false;
        }
    }
    return true;
}

TreeNode *tree_from_xml(Context *cx, const Source *source)
{
    if (!check_attribute_counts(cx, source)) {
        return NULL;
    }
    /* XML allows nothing before its declaration, but a blank line there does no harm. */
    size_t blanks = strspn(source->text, " \t\n");
    XmlReader xml = {.reader = {cx, false},
                     .parser = XML_ParserCreate("UTF-8"),
                     .start = source->text + blanks,
                     .cursor = source->text,
                     .at = {source, 1, 1}};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, on_open, on_close);
    XML_SetCharacterDataHandler(xml.parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, on_doctype);
    bool parsed = XML_Parse(xml.parser, xml.start, (int)(source->size - blanks), XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !xml.reader.failed) {
        report_damage(&xml);
    }
    XML_ParserFree(xml.parser);
    return parsed ? xml.root : NULL;
}
