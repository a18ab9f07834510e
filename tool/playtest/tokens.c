#include "playtest/tokens.h"

#include <glib.h>
#include <string.h>

#define OPERATORS "=!<>"

static const char *skip_blanks(const char *at)
{
    while (*at != '\n' && g_unichar_isspace(g_utf8_get_char(at))) {
        at = g_utf8_next_char(at);
    }
    return *at == '#' ? at + strcspn(at, "\n") : at;
}

static const char *word_end(const char *at)
{
    if (strchr(OPERATORS, *at)) {
        return at + strspn(at, OPERATORS);
    }
    if (*at == ',') {
        return at + 1;
    }
    while (!strchr("{};,\"#" OPERATORS, *at) && !g_unichar_isspace(g_utf8_get_char(at))) {
        at = g_utf8_next_char(at);
    }
    return at;
}

/* A backslash before anything but a quote or a backslash stands for itself, as in a Windows path. */
static void read_text(Context *cx, PlayToken *token)
{
    Bytes text = {0};
    const char *at = token->start + 1;
    for (; *at && *at != '\n' && *at != '"'; at++) {
        at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        bytes_u8(cx, &text, (uint8_t)*at);
    }
    bytes_u8(cx, &text, 0);
    if (*at != '"') {
        diag_error(cx, token->at, "this quote is not closed\nEnd the text with \" on the same line.");
    }
    token->kind = TOKEN_TEXT;
    token->text = (const char *)text.items;
    token->end = at + (*at == '"');
}

const PlayToken *play_tokens(Context *cx, const Source *source)
{
    VEC(PlayToken) tokens = {0};
    Location at = {source, 1, 1};
    for (const char *done = source->text;;) {
        const char *start = skip_blanks(done);
        at.column += (uint32_t)g_utf8_pointer_to_offset(done, start);
        PlayToken token = {TOKEN_BREAK, "", start, start + 1, at};
        if (*start == '\0') {
            token.kind = TOKEN_END;
            VEC_PUSH(cx, &tokens, token);
            return tokens.items;
        }
        if (*start == '"') {
            read_text(cx, &token);
        } else if (*start == '{' || *start == '}') {
            token.kind = *start == '{' ? TOKEN_OPEN : TOKEN_CLOSE;
            token.text = *start == '{' ? "{" : "}";
        } else if (*start != '\n' && *start != ';') {
            token.kind = TOKEN_WORD;
            token.end = word_end(start);
            token.text = str_copy(cx, start, (size_t)(token.end - start));
        }
        if (token.kind != TOKEN_BREAK || (tokens.count && VEC_LAST(&tokens)->kind != TOKEN_BREAK)) {
            VEC_PUSH(cx, &tokens, token);
        }
        done = token.end;
        at.column += (uint32_t)g_utf8_pointer_to_offset(start, done);
        at = *start == '\n' ? (Location){source, at.line + 1, 1} : at;
    }
}
