/* Cuts script text into tokens. A Lexer is a plain value: copy it to look ahead. */
#pragma once

#include "base/diag.h"

typedef enum {
    TOKEN_END,
    TOKEN_WORD,   /* a name, a number, dice, a time or `map.place` */
    TOKEN_TEXT,   /* what stands between two quotes, with its escapes still in it */
    TOKEN_SYMBOL, /* a bracket or an operator, or a character that has no place in a script */
} TokenKind;

typedef enum { TEXT_SOUND, TEXT_UNCLOSED, TEXT_WRONG_QUOTES } TextFault;

typedef struct {
    TokenKind kind;
    TextFault fault;
    const char *start;
    uint32_t length; /* in bytes */
    Location at;     /* for text, of its opening quote */
    bool starts_line;
    uint32_t indent; /* the column of the first token on its line */
} Token;

typedef struct {
    Token token;
    const char *next;
    Location next_at;
} Lexer;

/* Reads the first token of `text`, whose first character is at `at`. */
Lexer lexer_begin(const char *text, Location at);
void lexer_advance(Lexer *lexer);
/* Cuts the current word down to `length` bytes. What is left of it comes next. */
void lexer_shorten(Lexer *lexer, uint32_t length);

/* Whether the token is that word or symbol. */
bool token_is(const Token *token, const char *spelling);
const char *token_text(Context *cx, const Token *token);
/* The token as a message shows it. */
const char *token_describe(Context *cx, const Token *token);
