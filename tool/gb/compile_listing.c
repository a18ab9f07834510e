#include "gb/compile_listing.h"

#include "gb/link_object.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define C_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"
#define MAKES_FRAME "add\tsp, #-"

/* A line, as far as it matters here. */
typedef struct {
    char *text;
    const char *word;  /* where its first word starts */
    const char *label; /* the C name that it defines, or NULL */
    bool is_debug;     /* it only declares or defines a debugging symbol */
    int32_t function;  /* that it belongs to, or NOT_FOUND */
    bool inside;       /* the function's end is still to come, so a label here is one of inline assembly */
} Line;

static bool has_dollar_name(const char *word)
{
    word += g_str_has_prefix(word, ".globl") ? strlen(".globl") : 0;
    word += strspn(word, " \t");
    return g_ascii_isalpha(*word) && word[strspn(word, C_LETTERS)] == '$';
}

static bool next_line(Context *cx, const Listing *listing, char **rest, Line *line)
{
    if (!(line->text = strsep(rest, "\n"))) {
        return false;
    }
    line->word = line->text + strspn(line->text, " \t");
    line->is_debug = has_dollar_name(line->word);
    /* Within a function the only such symbols are those of its lines. Not every function marks its end. */
    bool is_other_symbol = line->is_debug && *line->word != '.' && !g_str_has_prefix(line->word, "C$");
    line->inside &= !is_other_symbol && !g_str_has_prefix(line->word, ".area");
    size_t length = strspn(line->text, C_LETTERS);
    bool labels = *line->text == '_' && line->text[length] == ':' && !line->inside;
    line->label = labels ? str_copy(cx, line->text + 1, length - 1) : NULL;
    if (labels) {
        line->function = names_find(&listing->names, line->label);
        line->inside = line->function != NOT_FOUND;
    }
    return true;
}

/* A record reads F:G$name$0_0$0(type),C,0,FRAME,... and a static function has F and the module for the G. */
static void read_records(Context *cx, const char *records, Listing *listing)
{
    for (const char *at = records; (at = strstr(at, "\nF:")); at++) {
        const char *name = strchr(at, '$') + 1, *frame = strchr(strstr(name, "),") + strlen("),C,"), ',');
        if (names_add(cx, &listing->names, str_copy(cx, name, strcspn(name, "$"))) ==
            listing->functions.count) {
            Function function = {.is_public = at[3] == 'G',
                                 .frame = (uint32_t)labs(strtol(frame + 1, NULL, 10))};
            VEC_PUSH(cx, &listing->functions, function);
        }
    }
}

static void keep_home(Listing *listing, const char *name)
{
    int32_t found = names_find(&listing->names, name);
    Function *function = found == NOT_FOUND ? NULL : &listing->functions.items[found];
    if (function && !function->stays_home) {
        function->stays_home = true;
        VEC_EACH (callee, &function->calls) {
            keep_home(listing, *callee);
        }
    }
}

static void read_operands(Context *cx, const Line *line, Listing *listing)
{
    bool jumps = g_str_has_prefix(line->word, "call") || *line->word == 'j';
    Function *function = line->function == NOT_FOUND ? NULL : &listing->functions.items[line->function];
    /* The records leave out what the compiler spills. */
    if (function && g_str_has_prefix(line->word, MAKES_FRAME)) {
        uint32_t size = (uint32_t)strtoul(line->word + strlen(MAKES_FRAME), NULL, 10);
        function->frame = MAX(function->frame, size);
    }
    for (const char *at = line->word + strcspn(line->word, " \t"); *(at += strcspn(at, C_LETTERS ";\""));) {
        size_t length = strspn(at, C_LETTERS);
        if (length == 0) {
            return;
        }
        const char *name = *at == '_' ? str_copy(cx, at + 1, length - 1) : NULL;
        /* A BANKED call loads its function's bank, b_name. */
        const char *callee = g_str_has_prefix(at, "b_") ? str_copy(cx, at + 2, length - 2)
                             : jumps                    ? name
                                                        : NULL;
        if (callee && function) {
            VEC_PUSH(cx, &function->calls, callee);
        } else if (name) {
            names_add(cx, &listing->pointed_at, name);
        }
        at += length;
    }
}

Listing listing_read(Context *cx, const char *assembly, const char *records)
{
    Listing listing = {0};
    read_records(cx, records, &listing);
    Strings bound = {0};
    char *rest = str_copy(cx, assembly, strlen(assembly));
    for (Line line = {.function = NOT_FOUND}; next_line(cx, &listing, &rest, &line);) {
        if (g_str_has_prefix(line.word, "b_")) {
            VEC_PUSH(cx, &bound, str_copy(cx, line.word + 2, strspn(line.word + 2, C_LETTERS)));
        } else if (!line.is_debug && *line.word != ';' &&
                   (*line.word != '.' || g_str_has_prefix(line.word, ".dw"))) {
            read_operands(cx, &line, &listing);
        }
    }
    /* Within a file there are no doors, so what these call stays too. */
    for (size_t i = 0; i < listing.functions.count; i++) {
        const char *name = listing.names.list.items[i];
        bool stays = names_find(&listing.pointed_at, name) != NOT_FOUND;
        VEC_EACH (callee, &listing.functions.items[i].calls) {
            stays |= str_equal(*callee, "bank_switch");
        }
        if (stays) {
            keep_home(&listing, name);
        }
    }
    VEC_EACH (name, &bound) {
        keep_home(&listing, *name);
    }
    return listing;
}

Bytes listing_rewrite(Context *cx, const Listing *listing, const char *assembly)
{
    Bytes text = {0};
    bool at_home = false;
    char *rest = str_copy(cx, assembly, strlen(assembly));
    for (Line line = {.function = NOT_FOUND}; next_line(cx, listing, &rest, &line);) {
        if (g_str_has_prefix(line.word, ".area")) {
            at_home = str_equal(line.word, ".area _CODE");
        }
        if (line.label && at_home) {
            bool roams = line.function != NOT_FOUND && !listing->functions.items[line.function].stays_home;
            bytes_format(cx, &text, "\t.area %s\n", roams ? ROAMING_AREA : "_CODE");
        }
        if (!line.is_debug) {
            bytes_format(cx, &text, "%s\n", line.text);
        }
    }
    return text;
}
