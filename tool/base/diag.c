#include "base/diag.h"

#include "base/vec.h"

#include <glib.h>
#include <stdarg.h>
#include <string.h>

enum {
    MOST_SHOWN = 200,   /* of errors, and of warnings: a file of the wrong kind would give thousands */
    EXCERPT_REACH = 90, /* characters shown on each side of the caret */
};

typedef struct {
    const char *path;
    uint32_t line, column;
    const char *text;
} Message;

struct Diagnostics {
    Context *owner;
    GMutex lock;
    VEC(Message) messages;
    size_t errors;
    size_t unprinted[2]; /* warnings, errors */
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

static char *render(const char *path, Location at, bool is_error, const char *message)
{
    GString *out = g_string_new(path);
    if (at.line) {
        g_string_append_printf(out, ":%u:%u", at.line, MAX(at.column, 1U));
    }
    char **lines = g_strsplit(message, "\n", -1);
    g_string_append_printf(out, ": %s: %s\n", is_error ? "error" : "warning", lines[0]);
    if (at.line && at.source) {
        append_excerpt(out, at);
    }
    for (char **advice = lines + 1; lines[0] && *advice; advice++) {
        g_string_append_printf(out, **advice ? "    %s\n" : "%s", *advice);
    }
    g_strfreev(lines);
    return g_string_free(out, FALSE);
}

static void report(Context *cx, Location at, bool is_error, const char *format, va_list arguments)
{
    Diagnostics *all = context_diagnostics(cx);
    g_mutex_lock(&all->lock);
    all->errors += is_error;
    if (all->unprinted[is_error]++ < MOST_SHOWN) {
        const char *path = str_format(all->owner, "%s", at.source ? at.source->path : "cartwright");
        char *message = g_strdup_vprintf(format, arguments);
        const char *text = mem_own(all->owner, render(path, at, is_error, message), g_free);
        VEC_PUSH(all->owner, &all->messages, (Message){path, at.line, at.column, text});
        g_free(message);
    }
    g_mutex_unlock(&all->lock);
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

static int in_file_order(const void *left, const void *right)
{
    const Message *a = left;
    const Message *b = right;
    int order = strcmp(a->path, b->path);
    order = order ? order : (int)a->line - (int)b->line;
    order = order ? order : (int)a->column - (int)b->column;
    return order ? order : strcmp(a->text, b->text);
}

void diag_print(Context *cx, FILE *stream)
{
    Diagnostics *all = context_diagnostics(cx);
    fflush(stdout);
    g_mutex_lock(&all->lock);
    VEC_SORT(&all->messages, in_file_order);
    const char *previous = NULL;
    VEC_EACH (message, &all->messages) {
        if (!str_equal(message->text, previous)) {
            fputs(message->text, stream);
        }
        previous = message->text;
    }
    all->messages.count = 0;
    for (size_t is_error = 0; is_error < 2; is_error++) {
        if (all->unprinted[is_error] > MOST_SHOWN) {
            fprintf(stream, "cartwright: %zu more %s are not shown\n", all->unprinted[is_error] - MOST_SHOWN,
                    is_error ? "errors" : "warnings");
        }
        all->unprinted[is_error] = 0;
    }
    g_mutex_unlock(&all->lock);
}
