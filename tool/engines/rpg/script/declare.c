/* Flags, variables and procs, which exist by being set or defined anywhere in the game. */
#include "engines/rpg/script/compiler.h"

#include <glib.h>
#include <string.h>

static const char *const reserved[] = {"and", "or", "not", "if", "else", "true", "false"};

bool name_is_reserved(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(reserved); i++) {
        if (str_equal(name, reserved[i])) {
            return true;
        }
    }
    Token word = {.kind = TOKEN_WORD, .start = name, .length = (uint32_t)strlen(name)};
    return row_begins_with(&word, true);
}

static uint32_t add(Context *cx, ScriptNames *table, const char *name, Location at)
{
    uint32_t number = names_add(cx, &table->names, name);
    if (number == table->entries.count) {
        VEC_PUSH(cx, &table->entries, (ScriptName){.at = at});
    }
    return number;
}

static void add_state(Context *cx, Scripts *scripts, bool is_flag, const char *name, Location at)
{
    ScriptNames *table = is_flag ? &scripts->flags : &scripts->variables;
    size_t most = is_flag ? MOST_FLAGS : MOST_VARIABLES;
    size_t before = table->entries.count;
    /* A name of both kinds stays what it was first, and `set` or `let` reports the other use. */
    if (names_find(is_flag ? &scripts->variables.names : &scripts->flags.names, name) == NOT_FOUND &&
        add(cx, table, name, at) == most && before == most) {
        diag_error(cx, at, "the game has more than %zu %s\n%s", most, is_flag ? "flags" : "variables",
                   is_flag ? "Keep the stages of a quest in one variable."
                           : "Use a flag for what is only on or off.");
    }
}

static void declare_source(Context *cx, Scripts *scripts, const Source *source)
{
    Lexer lexer = lexer_begin(source->text, (Location){source, 1, 1});
    bool starts_statement = true;
    while (lexer.token.kind != TOKEN_END) {
        Token first = lexer.token;
        lexer_advance(&lexer);
        const Token *next = &lexer.token;
        bool is_flag = token_is(&first, "set");
        if (starts_statement && next->kind == TOKEN_WORD && !next->starts_line) {
            if (is_flag || token_is(&first, "let")) {
                const char *name = token_text(cx, next);
                if (!name_is_reserved(name)) {
                    add_state(cx, scripts, is_flag, name, next->at);
                }
            } else if (token_is(&first, "proc")) {
                add(cx, &scripts->procs, token_text(cx, next), next->at);
            }
        }
        starts_statement = !is_flag || next->starts_line;
    }
}

/* So that moving scripts about leaves the numbers alone, and old saves load quickly. */
static void number_by_name(Context *cx, ScriptNames *table)
{
    ScriptNames sorted = {0};
    Strings names = names_sorted(cx, &table->names);
    VEC_EACH (name, &names) {
        add(cx, &sorted, *name, table->entries.items[names_find(&table->names, *name)].at);
    }
    *table = sorted;
}

void declare_names(RpgGame *game, Scripts *scripts)
{
    VEC_EACH (source, &scripts->sources) {
        declare_source(game->cx, scripts, *source);
    }
    number_by_name(game->cx, &scripts->flags);
    number_by_name(game->cx, &scripts->variables);
}

bool name_find(Compiler *c, const char *name, uint8_t *op, int32_t *number)
{
    Scripts *scripts = c->scripts;
    if (!c->only_looks && names_find(&scripts->flags.names, name) == NOT_FOUND &&
        names_find(&scripts->variables.names, name) == NOT_FOUND) {
        bool is_flag = scripts_hooks_mention(c->cx, scripts, "FLAG_", name);
        if (is_flag || scripts_hooks_mention(c->cx, scripts, "VARIABLE_", name)) {
            add_state(c->cx, scripts, is_flag, name, c->statement_at);
        }
    }
    *op = names_find(&scripts->flags.names, name) != NOT_FOUND ? OP_FLAG : OP_VARIABLE;
    ScriptNames *table = *op == OP_FLAG ? &scripts->flags : &scripts->variables;
    *number = names_find(&table->names, name);
    if (*number == NOT_FOUND) {
        return false;
    }
    table->entries.items[*number].read = true;
    return true;
}

void name_report_unset(Compiler *c, const char *name, Location at)
{
    Strings known = row_words(c->cx, true);
    const ScriptNames *tables[] = {&c->scripts->flags, &c->scripts->variables};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        VEC_EACH (other, &tables[i]->names.list) {
            VEC_PUSH(c->cx, &known, *other);
        }
    }
    const char *advice = names_suggest(c->cx, known.items, known.count, name);
    if (!g_str_has_prefix(advice, "Did you mean")) {
        advice = str_format(
            c->cx, "A flag exists once a script has 'set %s', and a variable once one has 'let %s = ...'.",
            name, name);
    }
    diag_error(c->cx, at, "nothing sets a flag or a variable called '%s'\n%s", name, advice);
    mem_release(c->cx, known.items);
}

static void report_unread(Compiler *c, const ScriptNames *table, const char *prefix, const char *complaint)
{
    for (size_t i = 0; i < table->entries.count; i++) {
        const char *name = table->names.list.items[i];
        if (!table->entries.items[i].read &&
            !(prefix && scripts_hooks_mention(c->cx, c->scripts, prefix, name))) {
            diag_warning(c->cx, table->entries.items[i].at, "%s '%s'\nRemove it, or check its spelling.",
                         complaint, name);
        }
    }
}

void names_report_unread(Compiler *c)
{
    report_unread(c, &c->scripts->flags, "FLAG_", "nothing reads the flag");
    report_unread(c, &c->scripts->variables, "VARIABLE_", "nothing reads the variable");
    report_unread(c, &c->scripts->procs, NULL, "nothing calls the proc");
}
