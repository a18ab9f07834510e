#include "base/diag.h"

#include "base/vec.h"

#include <glib.h>
#include <stdarg.h>
#include <string.h>

enum {
    MOST_SHOWN = 200,   /* of errors, and of warnings: a file of the wrong kind would give thousands */
    LONGEST_LINE = 600, /* of a message: past that it loses its middle, which is a name run wild */
    EXCERPT_REACH = 90, /* characters shown on each side of the caret */
};

typedef struct {
    const char *path;
    uint32_t line, column;
    char *words, *text; /* as it was reported, and as it is printed */
} Message;

typedef struct {
    VEC(Message) kept; /* the first in file order, whichever thread found them */
    bool overflowed;
} Messages;

struct Diagnostics {
    Context *owner;
    GMutex lock;
    Messages unprinted[2]; /* warnings, errors */
    size_t errors;
};

Diagnostics *diagnostics_new(Context *owner)
{
    Diagnostics *diagnostics = NEW(owner, Diagnostics);
    diagnostics->owner = owner;
    return diagnostics;
}

Location location_of_file(Context *cx, const char *path)
{
    Source *source = NEW(cx, Source);
    source->path = path;
    return (Location){.source = source};
}

static void append_excerpt(GString *out, Location at)
{
    const char *start = at.source->text;
    for (uint32_t line = 1; start && line < at.line; line++) {
        start = strchr(start, '\n');
        start = start ? start + 1 : NULL;
    }
    if (!start) {
        return;
    }
    char *line = g_utf8_make_valid(start, (gssize)strcspn(start, "\n"));
    GString *caret = g_string_new("    ");
    g_string_append(out, "    ");
    uint32_t column = 1;
    for (const char *c = line; *c && column < at.column + EXCERPT_REACH; c = g_utf8_next_char(c), column++) {
        if (column + EXCERPT_REACH >= at.column) {
            gunichar character = g_utf8_get_char(c);
            g_string_append_unichar(out, g_unichar_iscntrl(character) ? ' ' : character);
            g_string_append(caret, column >= at.column ? "" : g_unichar_iswide(character) ? "  " : " ");
        }
    }
    g_string_append_printf(out, "\n%s^\n", caret->str);
    g_string_free(caret, TRUE);
    g_free(line);
}

static void append_line(GString *out, const char *lead, const char *line)
{
    glong length = g_utf8_strlen(line, -1);
    g_string_append(out, lead);
    if (length > LONGEST_LINE && g_utf8_validate(line, -1, NULL)) {
        g_string_append_len(out, line, g_utf8_offset_to_pointer(line, LONGEST_LINE / 4) - line);
        g_string_append(out, "...");
        line = g_utf8_offset_to_pointer(line, length - LONGEST_LINE / 4);
    }
    g_string_append_printf(out, "%s\n", line);
}

static char *render(const char *path, Location at, bool is_error, const char *message)
{
    GString *out = g_string_new(path);
    if (at.line) {
        g_string_append_printf(out, ":%u:%u", at.line, MAX(at.column, 1U));
    }
    char **lines = g_strsplit(message, "\n", -1);
    append_line(out, is_error ? ": error: " : ": warning: ", lines[0] ? lines[0] : "");
    if (at.line && at.source) {
        append_excerpt(out, at);
    }
    for (char **advice = lines + 1; lines[0] && *advice; advice++) {
        g_string_append_printf(out, **advice ? "    %s\n" : "%s", *advice);
    }
    g_strfreev(lines);
    return g_string_free(out, FALSE);
}

static int in_file_order(const void *left, const void *right)
{
    const Message *a = left;
    const Message *b = right;
    int order = strcmp(a->path, b->path);
    order = order ? order : (int)a->line - (int)b->line;
    order = order ? order : (int)a->column - (int)b->column;
    return order ? order : strcmp(a->words, b->words);
}

static char *keep(Context *cx, const char *text)
{
    return str_copy(cx, text, strlen(text));
}

static void forget(Context *cx, const Message *message)
{
    mem_release(cx, (char *)message->path);
    mem_release(cx, message->words);
    mem_release(cx, message->text);
}

static void insert(Context *cx, Messages *messages, Message message, Location at, bool is_error)
{
    size_t place = messages->kept.count;
    while (place && in_file_order(&message, &messages->kept.items[place - 1]) < 0) {
        place--;
    }
    if (place && in_file_order(&message, &messages->kept.items[place - 1]) == 0) {
        return;
    }
    messages->overflowed |= messages->kept.count == MOST_SHOWN;
    if (place == MOST_SHOWN) {
        return;
    }
    if (messages->kept.count == MOST_SHOWN) {
        forget(cx, &messages->kept.items[--messages->kept.count]);
    }
    char *text = render(message.path, at, is_error, message.words);
    VEC_PUSH(cx, &messages->kept, message);
    Message *slot = &messages->kept.items[place];
    memmove(slot + 1, slot, (messages->kept.count - 1 - place) * sizeof *slot);
    *slot = (Message){keep(cx, message.path), at.line, at.column, keep(cx, message.words), keep(cx, text)};
    g_free(text);
}

static void report(Context *cx, Location at, bool is_error, const char *format, va_list arguments)
{
    Diagnostics *all = context_diagnostics(cx);
    char *words = g_strdup_vprintf(format, arguments);
    Message message = {at.source ? at.source->path : "cartwright", at.line, at.column, words, NULL};
    g_mutex_lock(&all->lock);
    all->errors += is_error;
    insert(all->owner, &all->unprinted[is_error], message, at, is_error);
    g_mutex_unlock(&all->lock);
    g_free(words);
}

void diag_error(Context *cx, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(cx, at, true, format, arguments);
    va_end(arguments);
}

void diag_warning(Context *cx, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(cx, at, false, format, arguments);
    va_end(arguments);
}

size_t diag_error_count(Context *cx)
{
    Diagnostics *all = context_diagnostics(cx);
    g_mutex_lock(&all->lock);
    size_t errors = all->errors;
    g_mutex_unlock(&all->lock);
    return errors;
}

void diag_print(Context *cx, FILE *stream)
{
    Diagnostics *all = context_diagnostics(cx);
    fflush(stdout);
    g_mutex_lock(&all->lock);
    VEC(Message) both = {0};
    for (size_t is_error = 0; is_error < 2; is_error++) {
        VEC_EACH (message, &all->unprinted[is_error].kept) {
            VEC_PUSH(all->owner, &both, *message);
        }
    }
    VEC_SORT(&both, in_file_order);
    VEC_EACH (message, &both) {
        fputs(message->text, stream);
        forget(all->owner, message);
    }
    mem_release(all->owner, both.items);
    for (size_t is_error = 0; is_error < 2; is_error++) {
        Messages *messages = &all->unprinted[is_error];
        if (messages->overflowed) {
            fprintf(stream, "cartwright: only the first %d %s are shown\n", MOST_SHOWN,
                    is_error ? "errors" : "warnings");
        }
        messages->kept.count = 0;
        messages->overflowed = false;
    }
    g_mutex_unlock(&all->lock);
}
