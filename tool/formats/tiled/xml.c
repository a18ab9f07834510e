/* Tiled's XML files, streamed into a tree. No DTD is loaded and no entity may be declared, so a file cannot
 * reach for others or swell in memory. */
#include "formats/tiled/tree.h"

#include "base/files.h"

#include <glib.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <pthread.h>
#include <string.h>

enum { MOST_ATTRIBUTES = 256 };

/* libxml2 describes an attribute by five pointers. */
enum { ATTRIBUTE_NAME, ATTRIBUTE_VALUE = 3, ATTRIBUTE_END, ATTRIBUTE_FIELDS };

typedef struct {
    TreeReader reader;
    xmlParserCtxt *parser;
    const char *cursor; /* the byte that `at` stands for */
    Location at;
    TreeNode *root;
    TreeNode *open[TREE_DEEPEST];
    size_t depth, elements;
} XmlReader;

/* The parser is at the end of a tag, and a diagnostic should point at its start. */
static Location start_of_tag(XmlReader *xml)
{
    const Source *source = xml->at.source;
    const xmlParserInput *input = xml->parser->input;
    const char *tag = source->text + MIN(source->size, input->consumed + (size_t)(input->cur - input->base));
    while (tag > xml->cursor && *tag != '<') {
        tag--;
    }
    for (; xml->cursor < tag; xml->cursor = g_utf8_next_char(xml->cursor)) {
        xml->at.line += *xml->cursor == '\n';
        xml->at.column = *xml->cursor == '\n' ? 1 : xml->at.column + 1;
    }
    return xml->at;
}

static void stop(XmlReader *xml)
{
    xml->reader.failed = true;
    xmlStopParser(xml->parser);
}

static const char *keep(Context *cx, const xmlChar *text, const xmlChar *end)
{
    return str_copy(cx, (const char *)text, end ? (size_t)(end - text) : strlen((const char *)text));
}

static void add_listed_tile(XmlReader *xml, TreeNode *data, int count, const xmlChar **attribute)
{
    char digits[16] = "0";
    if (count > 0) {
        size_t length = (size_t)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE]);
        snprintf(digits, sizeof digits, "%.*s", (int)length, (const char *)attribute[ATTRIBUTE_VALUE]);
    }
    int64_t gid = 0;
    if (!str_to_integer(digits, 0, UINT32_MAX, &gid)) {
        diag_error(xml->reader.cx, start_of_tag(xml), "'%s' is not a tile's number", digits);
        stop(xml);
    }
    VEC_PUSH(xml->reader.cx, &data->gids, (uint32_t)gid);
}

static void on_open(void *data, const xmlChar *tag, const xmlChar *prefix, const xmlChar *uri,
                    int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                    const xmlChar **attribute)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    XmlReader *xml = data;
    Context *cx = xml->reader.cx;
    const char *name = (const char *)tag;
    if (xml->depth == TREE_DEEPEST) {
        tree_report_depth(cx, start_of_tag(xml));
        stop(xml);
        return;
    }
    TreeNode *node = xml->depth ? xml->open[xml->depth - 1] : NULL;
    bool is_wrapper = node && (str_equal(name, "properties") || str_equal(name, "animation"));
    if (node && str_equal(name, "tile") &&
        (str_equal(node->name, "data") || str_equal(node->name, "chunk"))) {
        add_listed_tile(xml, node, count, attribute);
    } else if (++xml->elements > TREE_MOST_ELEMENTS) {
        tree_report_size(cx, start_of_tag(xml));
        stop(xml);
    } else if (!is_wrapper) {
        node = tree_add(cx, node, keep(cx, tag, NULL), start_of_tag(xml));
        for (int i = 0; i < count; i++, attribute += ATTRIBUTE_FIELDS) {
            tree_set(cx, node, keep(cx, attribute[ATTRIBUTE_NAME], NULL),
                     keep(cx, attribute[ATTRIBUTE_VALUE], attribute[ATTRIBUTE_END]));
        }
    }
    xml->root = xml->root ? xml->root : node;
    xml->open[xml->depth++] = node;
}

static void on_close(void *data, const xmlChar *tag, const xmlChar *prefix, const xmlChar *uri)
{
    (void)tag, (void)prefix, (void)uri;
    ((XmlReader *)data)->depth--;
}

static void on_text(void *data, const xmlChar *text, int length)
{
    XmlReader *xml = data;
    /* After an error libxml2 goes on with the text of tags that it never told of. */
    TreeNode *node = xml->depth ? xml->open[xml->depth - 1] : NULL;
    if (node && node->children.count == 0 && node->gids.count == 0) {
        bytes_append(xml->reader.cx, &node->text, text, (size_t)length);
        bytes_u8(xml->reader.cx, &node->text, 0);
        node->text.count--;
    }
}

static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id,
                      xmlChar *content) /* NOLINT(readability-non-const-parameter): libxml2's type */
{
    (void)type, (void)public_id, (void)system_id, (void)content;
    XmlReader *xml = data;
    diag_error(xml->reader.cx, start_of_tag(xml),
               "this file declares the XML entity '%s'\nTake the declaration out.", (const char *)name);
    stop(xml);
}

static void on_error(void *data, xmlError *error)
{
    XmlReader *xml = data;
    if (error->level >= XML_ERR_ERROR && !xml->reader.failed) {
        Location at = {xml->at.source, (uint32_t)MAX(error->line, 1), (uint32_t)MAX(error->int2, 1)};
        tree_report_damage(xml->reader.cx, at, "XML", error->message ? error->message : "");
        xml->reader.failed = true;
    }
}

/* libxml2 compares each of a tag's attributes with each other, before it tells of any. */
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
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, xmlInitParser);

    /* XML allows nothing before its declaration, but a blank line there does no harm. */
    const char *declaration = source->text + strspn(source->text, " \t\n");
    char *text = mem_copy(cx, source->text, source->size);
    const char *end = g_str_has_prefix(declaration, "<?xml") ? strstr(declaration, "?>") : NULL;
    for (const char *c = declaration; end && c < end + strlen("?>"); c++) {
        text[c - source->text] = *c == '\n' ? '\n' : ' ';
    }

    XmlReader xml = {.reader = {cx, false}, .cursor = source->text, .at = {source, 1, 1}};
    xml.parser = xmlCreateMemoryParserCtxt(text, (int)source->size);
    xmlCtxtUseOptions(xml.parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
    *xml.parser->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_open,
        .endElementNs = on_close,
        .characters = on_text,
        .entityDecl = on_entity,
        .serror = on_error,
    };
    xml.parser->userData = &xml;
    xmlParseDocument(xml.parser);
    xmlFreeDoc(xml.parser->myDoc);
    xmlFreeParserCtxt(xml.parser);
    return xml.reader.failed ? NULL : xml.root;
}
