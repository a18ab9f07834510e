/* What went wrong in a link, in the terms of the author's own files. */
#include "base/files.h"
#include "gb/linker.h"

#include <glib.h>
#include <string.h>

enum { NAMED = 5 };

Location link_locate(Context *cx, const char *source, const char *name)
{
    Context *quiet = mem_own(cx, context_new(), (void (*)(void *))context_free);
    const Source *text = source_read(quiet, source, NOWHERE);
    const char *escaped = mem_own(cx, g_regex_escape_string(name, -1), g_free);
    GRegex *word = g_regex_new(str_format(cx, "(?:/\\*.*?\\*/|//[^\\n]*)(*SKIP)(*FAIL)|\\b_?%s\\b", escaped),
                               G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    GMatchInfo *match;
    gint start = NOT_FOUND;
    if (g_regex_match(word, text ? text->text : "", 0, &match)) {
        g_match_info_fetch_pos(match, 0, &start, NULL);
    }
    g_match_info_free(match);
    g_regex_unref(word);
    return start == NOT_FOUND ? location_of_file(cx, source) : source_location(text, (size_t)start);
}

/* Where the last of the author's files that defines the symbol, or else needs it, first names it. */
static Location locate(const Linker *linker, const char *symbol, bool defines)
{
    Location at = linker->job->blame_at;
    VEC_EACH (object, &linker->objects) {
        VEC_EACH (name, defines ? &object->defined : &object->needed) {
            if (object->source && str_equal(*name, symbol)) {
                at = link_locate(linker->cx, object->source, symbol + (*symbol == '_'));
            }
        }
    }
    return at;
}

void linker_report_sdld(Linker *linker, const char *output)
{
    Context *cx = linker->cx;
    Names said = {0};
    char *rest = str_copy(cx, output, strlen(output));
    for (char *line; (line = strsep(&rest, "\n"));) {
        char name[256], module[256];
        bool missing =
            sscanf(line, "?ASlink-Warning-Undefined Global '%255[^']' referenced by module '%255[^']", name,
                   module) == 2;
        if ((!missing && sscanf(line, "Multiple definition of %255s", name) != 1) ||
            names_find(&said, name) != NOT_FOUND) {
            continue;
        }
        names_add(cx, &said, str_copy(cx, name, strlen(name)));
        const char *plain = name + (*name == '_');
        if (g_str_has_prefix(name, "b_")) {
            if (missing && !linker_lacks(linker, name + 1)) {
                diag_error(
                    cx, locate(linker, name + 1, true),
                    "'%s' is declared BANKED, but not defined so\nPut BANKED after its parameters in both "
                    "places, or in neither.",
                    name + 2);
            }
        } else if (!missing) {
            diag_error(cx, locate(linker, name, true),
                       "'%s' is defined twice\nRename one, or make it static.", plain);
        } else if (str_equal(name, "_main")) {
            diag_error(cx, linker->job->blame_at,
                       "no C file defines 'main'\nThe game begins at int main(void).");
        } else {
            Location at = locate(linker, name, false);
            diag_error(cx, at, "nothing defines '%s', which %s uses", plain,
                       at.line ? path_name(at.source->path) : module);
        }
    }
    if (diag_error_count(cx) == 0) {
        diag_error(cx, linker->job->blame_at, "the linker failed\n%s", output);
    }
}

void linker_report_full(Linker *linker, const char *what, const char *const *areas, uint32_t used,
                        uint32_t room, const char *advice)
{
    Shares shares = {0};
    VEC_EACH (object, &linker->objects) {
        VEC_PUSH(linker->cx, &shares, (Share){object, object_size_in(object, areas)});
    }
    VEC_SORT_LARGEST_FIRST(linker->cx, &shares, share, share->size);
    Bytes list = {0};
    for (size_t i = 0; i < MIN(shares.count, NAMED) && shares.items[i].size; i++) {
        bytes_format(linker->cx, &list, "%s%s (%u)", i ? ", " : "", shares.items[i].object->name,
                     shares.items[i].size);
    }
    const char *source = shares.count ? shares.items[0].object->source : NULL;
    diag_error(linker->cx, source ? location_of_file(linker->cx, source) : linker->job->blame_at,
               "%s is full: it needs %u bytes and has %u\nThe largest: %s.\n%s", what, used, room,
               list.items ? (const char *)list.items : "none", advice);
}
