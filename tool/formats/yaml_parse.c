/* From text to a tree, with a word on the slips that people make in YAML. */
#include "formats/yaml.h"

#include "base/files.h"
#include "base/names.h"

#include <string.h>
#include <yaml.h>

/* Long text weighs more, so that aliases of it cannot multiply the work. */
enum { BYTES_OF_A_NODE = 64 };

typedef struct {
    const YamlNode *node; /* NULL until it is complete, so that nothing can hold itself */
    size_t weight;        /* how many nodes it stands for */
} Anchor;

typedef struct {
    Context *cx;
    const Source *source;
    yaml_parser_t parser;
    yaml_event_t event;
    Names anchor_names;
    VEC(Anchor) anchors;
    const char *line_start; /* of `line`: lines are asked for in order */
    uint32_t line;
    size_t weight; /* of the document so far, with aliases expanded */
} Reader;

static Location location_of(const Reader *reader, yaml_mark_t mark)
{
    return (Location){reader->source, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

static const char *line_text(Reader *reader, uint32_t line)
{
    for (const char *end; reader->line < line && (end = strchr(reader->line_start, '\n')); reader->line++) {
        reader->line_start = end + 1;
    }
    return reader->line_start;
}

static const char no_break_space[] = "\u00A0";

static bool line_holds(const char *line, const char *part)
{
    return memmem(line, strcspn(line, "\n"), part, strlen(part)) != NULL;
}

static void report_no_break_space(Context *cx, Location at)
{
    diag_error(cx, at, "this line has a no-break space, as text from a web page may\nType its spaces again.");
}

static void report_syntax(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    Location at = location_of(reader, parser->problem_mark);
    Location begun = parser->context ? location_of(reader, parser->context_mark) : at;
    bool begun_with_odd_space = line_holds(line_text(reader, begun.line), no_break_space);
    const char *line = line_text(reader, at.line);
    /* Such a key and its value are one text, and the trouble comes at the next key. */
    const char *text = reader->source->text, *joined = strstr(text, ":\u00A0");
    if (joined && joined < line) {
        report_no_break_space(reader->cx, source_location(reader->source, (size_t)(joined + 1 - text)));
    } else if (line[strspn(line, " ")] == '\t') {
        diag_error(reader->cx, at,
                   "this line is indented with a tab, which YAML forbids\nIndent with spaces.");
    } else if (parser->error == YAML_READER_ERROR) {
        diag_error(reader->cx, source_location(reader->source, parser->problem_offset),
                   "this is the control character U+%04X, which YAML forbids\nRemove it.",
                   (unsigned)parser->problem_value);
    } else if (str_equal(parser->context, "while parsing a quoted scalar")) {
        diag_error(reader->cx, at,
                   "a backslash in double quotes begins an escape, and this is none\n"
                   "Write '/' between the folders of a path, or use single quotes.");
    } else if (begun_with_odd_space || line_holds(line, no_break_space)) {
        report_no_break_space(reader->cx, begun_with_odd_space ? begun : at);
    } else if (strncmp(line, "```", strlen("```")) == 0) {
        diag_error(reader->cx, at, "this line is Markdown, and no part of the file\nRemove it.");
    } else if (parser->context) {
        diag_error(reader->cx, at,
                   "%s %s that begins on line %zu\nCheck the indentation, and that each quote and bracket is "
                   "closed.",
                   parser->problem, parser->context, parser->context_mark.line + 1);
    } else {
        diag_error(reader->cx, at, "%s\nCheck the indentation, and put quotes around text that holds ': '.",
                   parser->problem);
    }
}

static bool advance(Reader *reader)
{
    yaml_event_delete(&reader->event);
    if (!yaml_parser_parse(&reader->parser, &reader->event)) {
        report_syntax(reader);
        return false;
    }
    return true;
}

static const YamlNode *read_node(Reader *reader, uint32_t depth);

static void read_scalar(Reader *reader, YamlNode *node)
{
    const yaml_event_t *event = &reader->event;
    node->text = str_copy(reader->cx, (const char *)event->data.scalar.value, event->data.scalar.length);
    reader->weight += event->data.scalar.length / BYTES_OF_A_NODE;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    node->kind = plain && !*node->text ? YAML_NOTHING : YAML_TEXT;
    if (event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE) {
        node->at.line++;
        node->at.column = (uint32_t)strspn(line_text(reader, node->at.line), " ") + 1;
    } else if (plain && (strstr(node->text, "“") == node->text || strstr(node->text, "‘") == node->text)) {
        diag_error(reader->cx, node->at,
                   "this text is in curly quotes, which YAML does not know\nUse straight quotes: \"...\".");
    }
}

static bool read_list(Reader *reader, YamlNode *node, uint32_t depth)
{
    node->kind = YAML_LIST;
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT) {
            return true;
        }
        const YamlNode *item = read_node(reader, depth + 1);
        if (!item) {
            break;
        }
        VEC_PUSH(reader->cx, &node->entries, (YamlEntry){NULL, item->at, item});
    }
    return false;
}

/* Adds what `<<: *anchor` brings and the map does not set itself. */
static void inherit(Context *cx, YamlNode *node, Names *keys, const YamlNode *base)
{
    YAML_EACH (entry, base) {
        if (!entry->key) {
            inherit(cx, node, keys, entry->value);
        } else if (names_add(cx, keys, entry->key) == node->entries.count) {
            VEC_PUSH(cx, &node->entries, *entry);
        }
    }
}

static bool read_map(Reader *reader, YamlNode *node, uint32_t depth)
{
    Context *cx = reader->cx;
    node->kind = YAML_MAP;
    Names keys = {0};
    const YamlNode *base = NULL;
    while (advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT) {
            inherit(cx, node, &keys, base);
            return true;
        }
        const YamlNode *key = read_node(reader, depth + 1);
        const YamlNode *value = key && advance(reader) ? read_node(reader, depth + 1) : NULL;
        if (!value) {
            break;
        }
        if (key->kind != YAML_TEXT) {
            diag_error(cx, key->at, "a key must be a name\nPut quotes around text that holds { or [.");
        } else if (strstr(key->text, no_break_space) && !str_equal(key->text, no_break_space)) {
            report_no_break_space(cx, key->at);
        } else if (str_equal(key->text, "<<")) {
            base = value;
        } else if (names_add(cx, &keys, key->text) < node->entries.count) {
            diag_error(cx, key->at, "'%s' is already set on line %u\nRemove or rename one of the two.",
                       key->text, node->entries.items[names_find(&keys, key->text)].key_at.line);
        } else {
            VEC_PUSH(cx, &node->entries, (YamlEntry){key->text, key->at, value});
        }
    }
    return false;
}

static const YamlNode *read_alias(Reader *reader, Location at)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    int32_t found = names_require(reader->cx, &reader->anchor_names, name, "finished anchor", at);
    if (found == NOT_FOUND) {
        return NULL;
    }
    reader->weight += reader->anchors.items[found].weight;
    return reader->anchors.items[found].node;
}

static const YamlNode *read_node(Reader *reader, uint32_t depth)
{
    Context *cx = reader->cx;
    const yaml_event_t *event = &reader->event;
    Location at = location_of(reader, event->start_mark);
    size_t weight_before = reader->weight++;
    if (depth > YAML_DEEPEST || reader->weight > YAML_MOST_NODES) {
        diag_error(cx, at, "this file is too large: the limits are %d levels and %d values, aliases included",
                   YAML_DEEPEST, YAML_MOST_NODES);
        return NULL;
    }
    if (event->type == YAML_ALIAS_EVENT) {
        return read_alias(reader, at);
    }
    const yaml_char_t *anchor = event->type == YAML_SCALAR_EVENT           ? event->data.scalar.anchor
                                : event->type == YAML_SEQUENCE_START_EVENT ? event->data.sequence_start.anchor
                                                                           : event->data.mapping_start.anchor;
    const char *anchor_name = anchor ? str_format(cx, "%s", (const char *)anchor) : NULL;
    YamlNode *node = NEW(cx, YamlNode);
    node->at = at;
    if (event->type == YAML_SCALAR_EVENT) {
        read_scalar(reader, node);
    } else if (!(event->type == YAML_SEQUENCE_START_EVENT ? read_list : read_map)(reader, node, depth)) {
        return NULL;
    }
    if (anchor_name) {
        uint32_t number = names_add(cx, &reader->anchor_names, anchor_name);
        VEC_RESERVE(cx, &reader->anchors, number + 1);
        reader->anchors.items[number] = (Anchor){node, reader->weight - weight_before};
    }
    return node;
}

static const YamlNode *read_document(Reader *reader)
{
    const YamlNode *root = NULL;
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            YamlNode empty = {.at = {reader->source, 1, 1}};
            return root ? root : mem_copy(reader->cx, &empty, sizeof empty);
        }
        if (reader->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        const YamlNode *document = advance(reader) ? read_node(reader, 0) : NULL;
        if (!document) {
            break;
        }
        if (root && document->kind != YAML_NOTHING) {
            diag_error(reader->cx, document->at, "a second document begins here\nRemove the '---' above it.");
            break;
        }
        root = root ? root : document;
    }
    return NULL;
}

/* In a block of text they would count, though nobody can see them. */
static const Source *without_trailing_blanks(Context *cx, const Source *source)
{
    bool ends_in_blank = source->size && strchr(" \t", source->text[source->size - 1]);
    if (!ends_in_blank && !strstr(source->text, " \n") && !strstr(source->text, "\t\n")) {
        return source;
    }
    char *text = NEW_ARRAY(cx, char, source->size + 1);
    size_t length = 0;
    for (size_t i = 0; i <= source->size; i++) {
        bool ends_line = source->text[i] == '\n' || i == source->size;
        while (ends_line && length && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
            length--;
        }
        text[length++] = source->text[i];
    }
    return mem_copy(cx, &(Source){source->path, text, length - 1}, sizeof *source);
}

const YamlNode *yaml_parse(Context *cx, const Source *source)
{
    source = without_trailing_blanks(cx, source);
    Reader reader = {.cx = cx, .source = source, .line_start = source->text, .line = 1};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source->text, source->size);
    const YamlNode *root = read_document(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}
