/* Statements and questions, read as their rows' usages say. */
#include "engines/rpg/script/compiler.h"

#include <glib.h>
#include <string.h>

const ScriptRow script_rows[] = {
#define STATEMENT(name, usage, help) {ROW_STATEMENT, usage, help, OP_##name, NULL},
#define QUESTION(name, usage, help) {ROW_QUESTION, usage, help, OP_##name, NULL},
#define FORM(name, usage, help) {ROW_FORM, usage, help, 0, form_##name},
#include "gb/rpg/rules/script/statements/all.def"
    {0},
};

/* One word of a usage. */
typedef struct {
    const char *start;
    size_t length;
    bool optional;
} Piece;

static bool next_piece(const char **usage, Piece *piece)
{
    const char *start = *usage;
    size_t length = strcspn(start, " ");
    *usage = start + length + (start[length] == ' ');
    bool optional = *start == '[';
    *piece = optional ? (Piece){start + 1, length - 2, true} : (Piece){start, length, false};
    return length > 0;
}

static bool is_literal(const Piece *piece)
{
    return g_ascii_islower(*piece->start);
}

static bool spells(const Token *token, const Piece *piece)
{
    return token->kind == TOKEN_WORD && token->length == piece->length &&
           memcmp(token->start, piece->start, piece->length) == 0;
}

static bool begins_with(const ScriptRow *row, const Token *token, bool question)
{
    const char *usage = row->usage;
    Piece first;
    return *usage == *token->start && (row->kind == ROW_QUESTION) == question && next_piece(&usage, &first) &&
           spells(token, &first);
}

/* Each operand that a literal word follows is a single token. */
static bool fits(const ScriptRow *row, Lexer ahead)
{
    const char *usage = row->usage;
    for (Piece piece; row->kind != ROW_FORM && next_piece(&usage, &piece); lexer_advance(&ahead)) {
        if (is_literal(&piece) ? !spells(&ahead.token, &piece)
                               : *piece.start == '"' && ahead.token.kind != TOKEN_TEXT) {
            return false;
        }
    }
    return true;
}

static void compile_usage(Compiler *c, const ScriptRow *row)
{
    const char *usage = row->usage;
    uint8_t height = c->height;
    for (Piece piece; !c->lost && next_piece(&usage, &piece);) {
        if (is_literal(&piece)) {
            parse_advance(c);
            continue;
        }
        const Operand *operand = operand_find(piece.start, piece.length);
        if (piece.optional && !expression_follows(c)) {
            emit(c, OP_NUMBER, operand->fallback);
        } else {
            c->in_question = row->kind == ROW_QUESTION;
            operand->compile(c);
        }
    }
    operands_finish(c, row->op);
    emit(c, row->op, c->height - height);
}

static void report_misfit(Compiler *c, bool question)
{
    Bytes usages = {0};
    for (const ScriptRow *row = script_rows; row->usage; row++) {
        if (begins_with(row, TOKEN(c), question)) {
            bytes_format(c->cx, &usages, "%s%s", usages.count ? "  or  " : "", row->usage);
        }
    }
    diag_error(c->cx, TOKEN(c)->at, "this is not how %s is written\nWrite: %s",
               token_describe(c->cx, TOKEN(c)), (const char *)usages.items);
    parse_advance(c);
    c->lost = true;
}

bool compile_row(Compiler *c, bool question)
{
    bool known = false;
    for (const ScriptRow *row = script_rows; row->usage; row++) {
        if (!begins_with(row, TOKEN(c), question)) {
            continue;
        }
        known = true;
        if (row->kind == ROW_FORM) {
            parse_advance(c);
            row->form(c);
            return true;
        }
        if (fits(row, c->lexer)) {
            compile_usage(c, row);
            return true;
        }
    }
    if (known) {
        report_misfit(c, question);
    }
    return known;
}

bool row_begins_with(const Token *token, bool question)
{
    for (const ScriptRow *row = script_rows; row->usage; row++) {
        if (begins_with(row, token, question)) {
            return true;
        }
    }
    return false;
}

Strings row_words(Context *cx, bool question)
{
    Names words = {0};
    for (const ScriptRow *row = script_rows; row->usage; row++) {
        if (*row->usage && (row->kind == ROW_QUESTION) == question) {
            names_add(cx, &words, str_copy(cx, row->usage, strcspn(row->usage, " ")));
        }
    }
    return words.list;
}
