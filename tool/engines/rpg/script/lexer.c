#include "engines/rpg/script/lexer.h"

#include <glib.h>
#include <string.h>

/* Word processors and phones put these in place of the straight quote. */
static const char wrong_openers[] = "“”„«»‘’'＂";
static const char wrong_closers[] = "“”«»＂\"";
static const char single_quotes[] = "‘’'";

static gunichar peek(const Lexer *lexer)
{
    return (uint8_t)*lexer->next < 0x80 ? (gunichar)*lexer->next : g_utf8_get_char(lexer->next);
}

static void skip(Lexer *lexer)
{
    lexer->next = g_utf8_next_char(lexer->next);
    lexer->next_at.column++;
}

static bool is_one_of(gunichar letter, const char *letters)
{
    return letter && g_utf8_strchr(letters, -1, letter);
}

static bool at_line_end(const Lexer *lexer)
{
    return *lexer->next == '\n' || *lexer->next == '\0';
}

static bool is_letter(gunichar letter)
{
    return g_unichar_isalnum(letter) || g_unichar_ismark(letter) || letter == '_';
}

/* Returns whether a line ended. */
static bool skip_space(Lexer *lexer)
{
    bool new_line = false;
    for (;;) {
        if (*lexer->next == '\n') {
            lexer->next++;
            lexer->next_at.line++;
            lexer->next_at.column = 1;
            new_line = true;
        } else if (*lexer->next == '#') {
            lexer->next = strchrnul(lexer->next, '\n');
        } else if (g_unichar_isspace(peek(lexer)) || g_unichar_type(peek(lexer)) == G_UNICODE_FORMAT) {
            skip(lexer);
        } else {
            return new_line;
        }
    }
}

static void read_text(Lexer *lexer)
{
    Token *token = &lexer->token;
    gunichar opener = peek(lexer);
    const char *closers = is_one_of(opener, single_quotes) ? single_quotes : wrong_closers;
    skip(lexer);
    token->kind = TOKEN_TEXT;
    token->start = lexer->next;
    while (!at_line_end(lexer) && (opener == '"' ? *lexer->next != '"' : !is_one_of(peek(lexer), closers))) {
        if (*lexer->next == '\\' && lexer->next[1] != '\n' && lexer->next[1] != '\0') {
            skip(lexer);
        }
        skip(lexer);
    }
    token->length = (uint32_t)(lexer->next - token->start);
    token->fault = opener != '"' ? TEXT_WRONG_QUOTES : at_line_end(lexer) ? TEXT_UNCLOSED : TEXT_SOUND;
    if (!at_line_end(lexer)) {
        skip(lexer);
    }
}

static void read_symbol(Lexer *lexer)
{
    static const char pairs[][3] = {"==", "!=", "<=", ">=", "&&", "||", "//", "+=", "-="};
    lexer->token.kind = TOKEN_SYMBOL;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (lexer->next[0] == pairs[i][0] && lexer->next[1] == pairs[i][1]) {
            skip(lexer);
            break;
        }
    }
    skip(lexer);
}

static void read_token(Lexer *lexer, bool first)
{
    Token *token = &lexer->token;
    bool starts_line = skip_space(lexer) || first;
    *token = (Token){.start = lexer->next,
                     .at = lexer->next_at,
                     .starts_line = starts_line,
                     .indent = starts_line ? lexer->next_at.column : token->indent};
    gunichar letter = peek(lexer);
    if (is_letter(letter)) {
        token->kind = TOKEN_WORD;
        while (is_letter(peek(lexer)) || *lexer->next == '-' || *lexer->next == '.') {
            skip(lexer);
        }
    } else if (letter == '"' || ((letter >= 0x80 || letter == '\'') && is_one_of(letter, wrong_openers))) {
        read_text(lexer);
        return;
    } else if (letter) {
        read_symbol(lexer);
    }
    token->length = (uint32_t)(lexer->next - token->start);
}

Lexer lexer_begin(const char *text, Location at)
{
    Lexer lexer = {.next = text, .next_at = at};
    read_token(&lexer, true);
    return lexer;
}

void lexer_advance(Lexer *lexer)
{
    read_token(lexer, false);
}

void lexer_shorten(Lexer *lexer, uint32_t length)
{
    lexer->token.length = length;
    lexer->next = lexer->token.start + length;
    lexer->next_at.column = lexer->token.at.column + (uint32_t)g_utf8_strlen(lexer->token.start, length);
}

bool token_is(const Token *token, const char *spelling)
{
    return token->kind != TOKEN_TEXT && *token->start == *spelling &&
           strncmp(token->start, spelling, token->length) == 0 && spelling[token->length] == '\0';
}

const char *token_text(Context *cx, const Token *token)
{
    return str_copy(cx, token->start, token->length);
}

const char *token_describe(Context *cx, const Token *token)
{
    if (token->kind == TOKEN_END) {
        return "nothing more";
    }
    return token->kind == TOKEN_TEXT ? "text in quotes" : str_format(cx, "'%s'", token_text(cx, token));
}
