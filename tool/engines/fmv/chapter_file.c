/* One chapter's XML, as Super Road Blaster writes it. */
#include "base/files.h"
#include "engines/fmv/story.h"
#include "formats/tiled/tree.h"
#include "snes/core/rules/keys.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { FILE_LIMIT = 4 << 20, LONGEST_MS = 24 * 60 * 60 * 1000, STRONGEST_SHAKE = 8 };

typedef struct {
    const char *type;
    StoryEventKind kind;
    const char *class_name;
    uint16_t keys;
    uint8_t art;
} EventType;

static const EventType event_types[] = {
    {"direction", EVENT_PROMPT, "prompt", 0, NO_ART},
    {"accelerate", EVENT_PROMPT, "prompt", KEY_A, SPRITE_ACCELERATE},
    {"brake", EVENT_PROMPT, "prompt", KEY_B, SPRITE_BRAKE},
    {"confirm", EVENT_PROMPT, "prompt", KEY_A | KEY_START, NO_ART},
    {"target", EVENT_PROMPT, "prompt", KEY_A, SPRITE_TARGET},
    {"checkpoint", EVENT_CHECKPOINT, "checkpoint", 0, NO_ART},
    {"change-dash", EVENT_MOMENT, "change_dash", 0, NO_ART},
    {"hide-dash", EVENT_SPAN, "hide_dash", 0, NO_ART},
    {"hide-sunscreen", EVENT_SPAN, "hide_sunscreen", 0, NO_ART},
    {"shake", EVENT_SPAN, "shake", 0, NO_ART},
};

static const char *const directions[] = {"left", "right", "up", "down"};
static const uint16_t direction_keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};

/* A misspelt or repeated element would otherwise be passed over in silence. `known` ends in NULL. */
static void check_children(Context *cx, const TreeNode *node, const char *const *known)
{
    size_t count = g_strv_length((char **)known);
    for (size_t i = 0; node && i < node->children.count; i++) {
        const TreeNode *child = node->children.items[i];
        if (!g_strv_contains(known, child->name)) {
            diag_error(cx, child->at, "<%s> cannot hold <%s>\n%s", node->name, child->name,
                       names_suggest(cx, known, count, child->name));
        } else if (tree_child(node, child->name) != child && !g_str_has_prefix(child->name, "event") &&
                   !(str_equal(node->name, "event") && str_equal(child->name, "result"))) {
            diag_error(cx, child->at, "<%s> can hold only one <%s>", node->name, child->name);
        }
    }
}
#define CHECK_CHILDREN(cx, node, ...) check_children(cx, node, (const char *const[]){__VA_ARGS__, NULL})

static void check_parameters(Context *cx, const TreeNode *owner, const char *const *known)
{
    static const char *const unused[] = {"analogcontrols", "controller", "cursorspeed", "godmode",
                                         "dash_down",      "degrees",    "vibrate",     NULL};
    const TreeNode *parameters = tree_child(owner, "params");
    for (size_t i = 0; parameters && i < parameters->children.count; i++) {
        const TreeNode *node = parameters->children.items[i];
        const char *key = mem_own(cx, g_ascii_strdown(tree_text(node, "key", ""), -1), g_free);
        if (!g_strv_contains(known, key) && !g_strv_contains(unused, key)) {
            diag_warning(cx, node->at, "this %s makes no use of a parameter '%s'\n%s", owner->name, key,
                         names_suggest(cx, known, g_strv_length((char **)known), key));
        }
    }
}
#define CHECK_PARAMETERS(cx, node, ...) check_parameters(cx, node, (const char *const[]){__VA_ARGS__, NULL})

static int64_t read_number(Context *cx, const TreeNode *node, const char *name, int64_t min, int64_t max,
                           int64_t fallback)
{
    const char *text = node ? tree_text(node, name, NULL) : NULL;
    int64_t value = fallback;
    if (text && !str_to_integer(g_strstrip(str_copy(cx, text, strlen(text))), min, max, &value)) {
        diag_error(cx, node->at, "%s must be a whole number from %ld to %ld, not '%s'",
                   tree_text(node, "key", name), (long)min, (long)max, text);
        return fallback;
    }
    return value;
}

static const TreeNode *find_parameter(const TreeNode *owner, const char *key)
{
    const TreeNode *parameters = tree_child(owner, "params");
    for (size_t i = 0; parameters && i < parameters->children.count; i++) {
        if (g_ascii_strcasecmp(tree_text(parameters->children.items[i], "key", ""), key) == 0) {
            return parameters->children.items[i];
        }
    }
    return NULL;
}

static int64_t read_parameter(Context *cx, const TreeNode *owner, const char *key, int64_t min, int64_t max,
                              int64_t fallback)
{
    return read_number(cx, find_parameter(owner, key), "value", min, max, fallback);
}

/* In milliseconds. Players show a time with a fraction, so that is taken too. */
static int64_t read_seconds(Context *cx, const TreeNode *node)
{
    const char *text = tree_text(node, "second", "");
    return strchr(text, '.') && g_regex_match_simple("^ *\\d{1,4}\\.\\d+ *$", text, 0, 0)
               ? llround(g_ascii_strtod(text, NULL) * 1000)
               : read_number(cx, node, "second", 0, LONGEST_MS / 1000, 0) * 1000;
}

static int64_t read_time(Context *cx, const TreeNode *node)
{
    static const char *const units[] = {"min", "second", "ms", NULL};
    VEC_EACH (attribute, &node->attributes) {
        if (!g_strv_contains(units, attribute->name)) {
            diag_error(cx, node->at, "a time has no '%s'\nIts parts are min, second and ms.",
                       attribute->name);
        }
    }
    return read_number(cx, node, "min", 0, LONGEST_MS / 60000, 0) * 60000 + read_seconds(cx, node) +
           read_number(cx, node, "ms", 0, LONGEST_MS, 0);
}

static bool read_span(Context *cx, const TreeNode *owner, bool needs_end, StorySpan *span)
{
    size_t errors = diag_error_count(cx);
    const TreeNode *timeline = tree_child(owner, "timeline");
    const TreeNode *start = timeline ? tree_child(timeline, "timestart") : NULL;
    const TreeNode *end = timeline ? tree_child(timeline, "timeend") : NULL;
    CHECK_CHILDREN(cx, timeline, "timestart", "timeend");
    if (!start || (needs_end && !end)) {
        const char *missing = start ? "timeend" : "timestart";
        diag_error(cx, owner->at,
                   "this %s has no %s\nPut one in its <timeline>: <%s min=\"0\" second=\"12\" ms=\"500\"/>",
                   owner->name, missing, missing);
        return false;
    }
    *span = (StorySpan){read_time(cx, start), end ? read_time(cx, end) : -1, start->at,
                        end ? end->at : start->at};
    if (end && span->end_ms < span->start_ms && diag_error_count(cx) == errors) {
        bool is_event = str_equal(owner->name, "event");
        (is_event ? diag_warning : diag_error)(cx, end->at, "this %s ends before it starts%s", owner->name,
                                               is_event ? ", so it never happens" : "");
        return false;
    }
    return diag_error_count(cx) == errors;
}

static StoryLink read_result(Context *cx, const TreeNode *result, const StoryChapter *chapter)
{
    CHECK_CHILDREN(cx, result, "playchapter", "lastcheckpoint", "restartchapter");
    StoryLink link = {.at = result->at};
    if (result->children.count > 1) {
        diag_error(cx, result->children.items[1]->at, "a result leads to one place only");
    } else if (result->children.count) {
        const TreeNode *step = result->children.items[0];
        link.at = step->at;
        if (str_equal(step->name, "playchapter")) {
            link.name = tree_text(step, "name", "");
        } else if (str_equal(step->name, "restartchapter")) {
            link.name = chapter->name;
        } else {
            link.outcome.kind = OUTCOME_LAST_CHECKPOINT;
        }
    }
    return link;
}

static void read_event_result(Context *cx, const TreeNode *result, const StoryChapter *chapter,
                              StoryEvent *event)
{
    StoryLink *link = read_number(cx, result, "value", 0, 1, 0) ? &event->answered : &event->missed;
    if (event->kind != EVENT_PROMPT && event->kind != EVENT_OWN) {
        diag_warning(cx, result->at, "this result never applies, since its event is no prompt");
    } else if (!tree_text(result, "value", NULL) || link->at.source) {
        diag_error(cx, result->at,
                   "each result of an event needs a value of its own\nThat is value=\"1\" for an answer, or "
                   "value=\"0\" for a miss.");
    } else {
        *link = read_result(cx, result, chapter);
    }
}

static void read_direction(Context *cx, const TreeNode *node, EventRecord *record)
{
    const TreeNode *parameter = find_parameter(node, "type");
    const char *way = parameter ? tree_text(parameter, "value", "") : tree_text(node, "automacro", "");
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if (parameter ? g_ascii_strcasecmp(way, directions[i]) == 0 : g_str_has_suffix(way, directions[i])) {
            record->keys = direction_keys[i];
            record->art = (uint8_t)(SPRITE_LEFT + i);
            return;
        }
    }
    diag_error(cx, (parameter ? parameter : node)->at,
               "a direction must be left, right, up or down\nSay so in its <params>: <str key=\"type\" "
               "value=\"left\"/>");
}

static void read_details(Context *cx, const TreeNode *node, const char *type, StoryEvent *event)
{
    EventRecord *record = &event->record;
    bool is_shake = str_equal(type, "shake");
    int64_t x = read_parameter(cx, node, "x", is_shake ? 0 : INT16_MIN, INT16_MAX, is_shake ? 3 : 0);
    int64_t y = read_parameter(cx, node, "y", is_shake ? 0 : INT16_MIN, INT16_MAX, is_shake ? 3 : 0);
    record->x = (int16_t)(is_shake ? MIN(x, STRONGEST_SHAKE) : x);
    record->y = (int16_t)(is_shake ? MIN(y, DASH_HIDDEN_LINES) : y);
    record->score = (uint16_t)read_parameter(cx, node, "score", 0, UINT16_MAX, 0);
    record->value = (int16_t)(str_equal(type, "change-dash")
                                  ? read_parameter(cx, node, "frame", 0, UINT8_MAX, 1)
                                  : read_parameter(cx, node, "value", INT16_MIN, INT16_MAX, 0));
    if (str_equal(type, "direction")) {
        read_direction(cx, node, record);
    }
    const TreeNode *areas = tree_child(node, "areas"), *area = areas ? tree_child(areas, "area") : NULL;
    if (area) {
        event->has_area = true;
        event->area_x = (double)(2 * read_number(cx, area, "x", INT16_MIN, INT16_MAX, 0) +
                                 read_number(cx, area, "width", 0, INT16_MAX, 0)) /
                        2;
        event->area_y = (double)(2 * read_number(cx, area, "y", INT16_MIN, INT16_MAX, 0) +
                                 read_number(cx, area, "height", 0, INT16_MAX, 0)) /
                        2;
    }
}

/* The project's own classes come first, so that one can take the place of an effect that is ignored. */
static bool find_type(Context *cx, Story *story, const TreeNode *node, const char *type, EventType *found)
{
    const char *names[COUNT_OF(event_types)];
    for (size_t i = 0; i < COUNT_OF(event_types); i++) {
        names[i] = event_types[i].type;
        if (str_equal(type, names[i])) {
            *found = event_types[i];
            return true;
        }
    }
    const char *own = g_strdelimit(str_copy(cx, type, strlen(type)), "-", '_');
    if (story->own_symbols && symbols_find(story->own_symbols, str_format(cx, "%s_class", own))) {
        *found = (EventType){type, EVENT_OWN, own, 0, NO_ART};
        return true;
    }
    if (story->own_code_failed) {
        return false;
    }
    if (!str_equal(type, "macro") && !g_str_has_suffix(type, "-crash")) {
        diag_error(cx, node->at, "there is no kind of event '%s'\n%s", type,
                   names_suggest(cx, names, COUNT_OF(names), type));
    } else if (names_find(&story->ignored, type) == NOT_FOUND) {
        names_add(cx, &story->ignored, type);
        diag_warning(cx, node->at, "'%s' events are ignored, here and elsewhere", type);
    }
    return false;
}

static void read_event(Context *cx, Story *story, const TreeNode *node, StoryChapter *chapter)
{
    const char *name = tree_text(node, "type", "");
    EventType type;
    if (!find_type(cx, story, node, mem_own(cx, g_ascii_strdown(name, -1), g_free), &type)) {
        return;
    }
    StoryEvent event = {type.kind, type.class_name, node->at, .record = {.keys = type.keys, .art = type.art}};
    CHECK_CHILDREN(cx, node, "timeline", "params", "areas", "result");
    CHECK_PARAMETERS(cx, node, "type", "score", "x", "y", "frame", "value");
    read_details(cx, node, type.type, &event);
    VEC_EACH (child, &node->children) {
        if (str_equal((*child)->name, "result") && (*child)->children.count) {
            read_event_result(cx, *child, chapter, &event);
        }
    }
    if (read_span(cx, node, type.kind == EVENT_PROMPT, &event.span)) {
        VEC_PUSH(cx, &chapter->events, event);
    }
    if (type.kind == EVENT_PROMPT && (event.record.art != NO_ART || event.record.score)) {
        chapter->flags |= CHAPTER_SCORED;
    }
}

/* Some of Super Road Blaster's events stand outside <events>. */
static void read_events(Context *cx, Story *story, const TreeNode *parent, StoryChapter *chapter)
{
    for (size_t i = 0; i < parent->children.count && chapter->events.count <= STORY_MOST_EVENTS; i++) {
        const TreeNode *node = parent->children.items[i];
        if (str_equal(node->name, "events")) {
            CHECK_CHILDREN(cx, node, "event");
            read_events(cx, story, node, chapter);
        } else if (str_equal(node->name, "event")) {
            read_event(cx, story, node, chapter);
            if (chapter->events.count > STORY_MOST_EVENTS) {
                diag_error(cx, node->at, "a chapter can have at most %d events\nSplit this one in two.",
                           STORY_MOST_EVENTS);
            }
        }
    }
}

void story_read_chapter(Context *cx, Story *story, const char *path, StoryChapter *chapter)
{
    Bytes bytes;
    chapter->at = location_of_file(cx, path);
    chapter->span.end_ms = -1;
    const Source *source = file_read(cx, path, NOWHERE, FILE_LIMIT, &bytes)
                               ? source_from_bytes(cx, path, bytes.items, bytes.count)
                               : NULL;
    if (source && !source->text[strspn(source->text, " \t\n")]) {
        diag_error(cx, chapter->at, "the file is empty\nIt should hold a <chapter>.");
        return;
    }
    const TreeNode *root = source ? tree_from_xml(cx, source) : NULL;
    if (root && !str_equal(root->name, "chapter")) {
        diag_error(cx, root->at, "this is a <%s>, and not a <chapter>", root->name);
    }
    if (!root || !str_equal(root->name, "chapter")) {
        return;
    }
    chapter->at = root->at;
    CHECK_CHILDREN(cx, root, "timeline", "params", "macros", "events", "event", "result");
    CHECK_PARAMETERS(cx, root, "cockpit", "iscrash", "level");
    if (!read_span(cx, root, true, &chapter->span)) {
        chapter->span.end_ms = -1;
    }
    bool in_level = read_parameter(cx, root, "level", 0, STORY_MOST_LEVELS, 0);
    chapter->flags = (uint8_t)((read_parameter(cx, root, "cockpit", 0, 1, 0) ? CHAPTER_COCKPIT : 0) |
                               (read_parameter(cx, root, "iscrash", 0, INT32_MAX, 0) ? CHAPTER_CRASH : 0));
    chapter->flags |= chapter->flags || in_level ? CHAPTER_SCORED : 0;
    read_events(cx, story, root, chapter);
    const TreeNode *result = tree_child(root, "result");
    if (result) {
        chapter->result = read_result(cx, result, chapter);
    }
    if (!chapter->result.name && !chapter->result.outcome.kind) {
        chapter->result.outcome.kind =
            chapter->flags & CHAPTER_CRASH ? OUTCOME_LAST_CHECKPOINT : OUTCOME_SCORE_ENTRY;
    }
}
