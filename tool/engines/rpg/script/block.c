/* Blocks of statements, and finding the way again after a mistake. */
#include "engines/rpg/script/compiler.h"

static void compile_statement(Compiler *c, void *unused)
{
    (void)unused;
    if (compile_row(c, false)) {
        return;
    }
    const Token *token = TOKEN(c);
    if (token->kind != TOKEN_WORD) {
        parse_fail(c, "a statement",
                   token->kind == TOKEN_TEXT ? "To show text, write 'say' before it." : NULL);
        return;
    }
    const char *word = token_text(c->cx, token);
    Lexer ahead = c->lexer;
    lexer_advance(&ahead);
    Strings words = row_words(c->cx, false);
    const char *advice = names_suggest(c->cx, words.items, words.count, word);
    if (token_is(&ahead.token, "=")) {
        advice = str_format(c->cx, "To store a number, write: let %s = ...", word);
    } else if (names_find(&c->scripts->procs.names, word) != NOT_FOUND) {
        advice = str_format(c->cx, "To run the proc, write: call %s", word);
    } else if (str_equal(word, "else")) {
        advice = "'else' comes straight after the '}' of an 'if'.";
    }
    diag_error(c->cx, token->at, "there is no statement called '%s'\n%s", word, advice);
    c->lost = true;
}

static void skip_braces(Compiler *c)
{
    size_t open = 0;
    do {
        open += token_is(TOKEN(c), "{");
        open -= token_is(TOKEN(c), "}");
        parse_advance(c);
    } while (open && !parse_at_definition(c));
}

/* Skips to the next line or the end of the block. A block on the way may hold mistakes of its own. */
static void recover(Compiler *c, const char *statement)
{
    while (!parse_at_definition(c) && !token_is(TOKEN(c), "}") &&
           (TOKEN(c)->start == statement || !TOKEN(c)->starts_line)) {
        if (!token_is(TOKEN(c), "{")) {
            parse_advance(c);
            continue;
        }
        Lexer ahead = c->lexer;
        lexer_advance(&ahead);
        if (c->nesting >= MOST_NESTING - 1 || ahead.token.kind == TOKEN_TEXT) {
            skip_braces(c);
        } else {
            c->lost = false;
            compile_block(c);
        }
    }
    c->lost = false;
}

void compile_braces(Compiler *c, void (*item)(Compiler *c, void *data), void *data)
{
    Token opener = *TOKEN(c);
    if (!token_is(&opener, "{")) {
        parse_fail(c, "'{'", NULL);
    }
    if (c->lost || !parse_nest(c)) {
        return;
    }
    Location outer = c->statement_at;
    parse_advance(c);
    while (!token_is(TOKEN(c), "}") && !parse_at_definition(c) &&
           diag_error_count(c->cx) < MOST_SCRIPT_ERRORS) {
        const char *start = TOKEN(c)->start;
        c->statement_at = TOKEN(c)->at;
        c->height = 0;
        item(c, data);
        if (c->lost) {
            recover(c, start);
        }
    }
    c->statement_at = outer;
    c->nesting--;
    if (token_is(TOKEN(c), "}")) {
        if (!c->suspect.source && TOKEN(c)->indent < opener.indent) {
            c->suspect = opener.at;
        }
        parse_advance(c);
    } else if (!c->unclosed && parse_at_definition(c)) {
        diag_error(c->cx, c->suspect.source ? c->suspect : opener.at,
                   "this '{' is never closed\nEnd its block with '}'.");
        c->unclosed = true;
    }
}

void compile_block(Compiler *c)
{
    compile_braces(c, compile_statement, NULL);
}
