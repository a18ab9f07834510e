#include "gb/compile_digest.h"

#include "base/names.h"

#include <glib.h>
#include <string.h>

#define NAME_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

static void add_words(Context *cx, Names *words, char *line)
{
    g_strcanon(line, NAME_LETTERS, ' ');
    for (const char *word; (word = strsep(&line, " "));) {
        names_add(cx, words, word);
    }
}

/* The header's globals are each written `extern TYPE name;`. */
static bool declares_unused(Context *cx, const Names *words, const char *line)
{
    if (!g_str_has_prefix(line, "extern ")) {
        return false;
    }
    const char *name = strrchr(line, ' ') + 1;
    return names_find(words, str_copy(cx, name, strspn(name, NAME_LETTERS))) == NOT_FOUND;
}

static void add_line(GChecksum *sum, const char *line)
{
    g_checksum_update(sum, (const guchar *)line, (gssize)strlen(line) + 1);
}

const char *compile_digest(Context *cx, const char *options, const char *expanded, const char *header_name)
{
    Context *scratch = context_scratch(cx);
    GChecksum *sum = g_checksum_new(G_CHECKSUM_SHA256);
    const char *quoted = str_format(scratch, "\"./%s\"", header_name ? header_name : "");
    Names words = {0};
    Strings of_header = {0};
    bool in_header = false;
    add_line(sum, options);
    char *rest = str_copy(scratch, expanded, strlen(expanded));
    for (char *line; (line = strsep(&rest, "\n"));) {
        bool is_marker = g_str_has_prefix(line, "# ");
        in_header = is_marker ? strstr(line, quoted) != NULL : in_header;
        if (!in_header) {
            add_line(sum, line);
            add_words(scratch, &words, line);
        } else if (!is_marker && *g_strchomp(line)) {
            VEC_PUSH(scratch, &of_header, line);
        }
    }
    VEC_EACH (line, &of_header) {
        if (!declares_unused(scratch, &words, *line)) {
            add_line(sum, *line);
        }
    }
    const char *digest = str_format(cx, "%s", g_checksum_get_string(sum));
    g_checksum_free(sum);
    context_free(scratch);
    return digest;
}
