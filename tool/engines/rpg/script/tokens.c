/* Taking tokens, and saying what is wrong with them. */
#include "engines/rpg/script/compiler.h"

static const struct {
    const char *symbol, *advice;
} habits[] = {
    {"&&", "Write 'and'."},
    {"||", "Write 'or'."},
    {"!", "Write 'not'."},
    {"=", "To compare, write '=='."},
    {"+=", "Write it out, as in: let coins = coins + 1"},
    {"-=", "Write it out, as in: let coins = coins - 1"},
    {"//", "A comment begins with '#'."},
    {";", "Nothing stands between two statements but a space or a new line."},
    {",", "Nothing stands between two operands but a space."},
};

void parse_advance(Compiler *c)
{
    lexer_advance(&c->lexer);
    const Token *token = TOKEN(c);
    if (token->fault == TEXT_UNCLOSED) {
        c->unclosed = true; /* it may have swallowed a brace */
        diag_error(
            c->cx, token->at,
            "this text has no closing quote\nEnd it with \" on the same line. The build wraps long text.");
    } else if (token->fault == TEXT_WRONG_QUOTES) {
        diag_error(c->cx, token->at,
                   "this text is in %s quotes\nPut straight double quotes around it: \"...\"",
                   token->start[-1] == '\'' ? "single" : "curly");
    }
}

bool parse_accept(Compiler *c, const char *spelling)
{
    if (c->lost || !token_is(TOKEN(c), spelling)) {
        return false;
    }
    parse_advance(c);
    return true;
}

void parse_fail(Compiler *c, const char *what, const char *advice)
{
    if (c->lost) {
        return;
    }
    c->lost = true;
    const Token *token = TOKEN(c);
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        advice = token_is(token, habits[i].symbol) ? habits[i].advice : advice;
    }
    /* What is missing at the end of a line is that line's fault, and not the next one's. */
    bool ended = token->kind == TOKEN_END || (token->starts_line && token->at.line > c->statement_at.line);
    diag_error(c->cx, ended ? c->statement_at : token->at, "expected %s, but found %s\n%s", what,
               ended ? "the end of the line" : token_describe(c->cx, token), advice ? advice : "");
}

bool parse_expect(Compiler *c, const char *spelling)
{
    if (parse_accept(c, spelling)) {
        return true;
    }
    parse_fail(c, str_format(c->cx, "'%s'", spelling), NULL);
    return false;
}

const char *parse_word(Compiler *c, const char *what, Location *at)
{
    const Token *token = TOKEN(c);
    *at = token->at;
    if (c->lost || token->kind != TOKEN_WORD ||
        (token->starts_line && token->at.line > c->statement_at.line)) {
        parse_fail(c, what, token->kind == TOKEN_TEXT ? "Write a name without quotes." : NULL);
        return NULL;
    }
    const char *word = token_text(c->cx, token);
    parse_advance(c);
    return word;
}

Quoted parse_text(Compiler *c, const char *what)
{
    const Token *token = TOKEN(c);
    if (c->lost || token->kind != TOKEN_TEXT) {
        parse_fail(c, str_format(c->cx, "%s in quotes", what), NULL);
        return (Quoted){0};
    }
    /* Text that has been reported may hold what is no text at all. */
    Quoted quoted = {token->fault == TEXT_SOUND ? token_text(c->cx, token) : NULL, token->at};
    quoted.at.column++;
    parse_advance(c);
    return quoted;
}

bool parse_nest(Compiler *c)
{
    if (c->nesting < MOST_NESTING) {
        c->nesting++;
        return true;
    }
    if (!c->lost) {
        diag_error(c->cx, TOKEN(c)->at,
                   "this is inside more than %d blocks and brackets\nMove part of it into a proc.",
                   MOST_NESTING);
    }
    c->lost = true;
    return false;
}

bool parse_at_definition(const Compiler *c)
{
    const Token *token = TOKEN(c);
    return token->kind == TOKEN_END ||
           (token->starts_line && (token_is(token, "on") || token_is(token, "proc")));
}
