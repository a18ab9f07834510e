/* The words of a playtest. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

/* TOKEN_BREAK is the end of a line, or a semicolon. */
typedef enum { TOKEN_WORD, TOKEN_TEXT, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_BREAK, TOKEN_END } PlayTokenKind;

typedef struct {
    PlayTokenKind kind;
    const char *text;        /* less its quotes and escapes */
    const char *start, *end; /* in the source */
    Location at;
} PlayToken;

/* They end in TOKEN_END. An unclosed quote is reported. */
const PlayToken *play_tokens(Context *cx, const Source *source);
