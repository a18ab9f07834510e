/* What the files of the script compiler share. It works in one pass, once the names are known. */
#pragma once

#include "engines/rpg/script/lexer.h"
#include "engines/rpg/script/scripts.h"
#include "engines/rpg/text/texts.h"

enum { MOST_NESTING = 40, MOST_SCRIPT_ERRORS = 500 };

typedef uint32_t Label;

typedef struct {
    uint32_t callee;
    Location at;
} Call;

typedef struct {
    Label label;
    bool defined;
    VEC(Call) calls;
    uint8_t depth; /* of calls, its own included; 0 until that is known */
    bool open;     /* its depth is being worked out */
} Proc;

struct Compiler {
    Context *cx;
    RpgGame *game;
    Scripts *scripts;
    Lexer lexer;
    bool only_looks; /* for a playtest's condition: no dice and no C */

    Instructions code;
    VEC(uint32_t) labels;
    uint8_t height;
    Location statement_at;
    int32_t last_operand; /* the statement's, for one that depends on it */
    bool in_question;     /* the operand being read is a question's */
    Names picture_paths;
    VEC(const Blob *) pictures;

    uint32_t nesting;
    bool lost;          /* a mistake was reported, and the rest of the statement is to be skipped */
    bool unclosed;      /* a missing brace was reported */
    Location suspect;   /* the first '{' whose '}' is indented less than its own line */
    Proc *procs, *proc; /* all of them, and the one being compiled or NULL */
    Records trigger_keys;
    VEC(Label) next_handlers; /* by trigger */
};

/* tokens.c */
#define TOKEN(c) (&(c)->lexer.token)
void parse_advance(Compiler *c);
/* Passes that word or symbol, if it is next. */
bool parse_accept(Compiler *c, const char *spelling);
bool parse_expect(Compiler *c, const char *spelling);
/* Reports "expected WHAT, but found ...", unless the statement is lost already. `advice` may be NULL. */
void parse_fail(Compiler *c, const char *what, const char *advice);
/* NULL if no word is next. `at` is set to where it stood. */
const char *parse_word(Compiler *c, const char *what, Location *at);
Quoted parse_text(Compiler *c, const char *what);
/* False, with an error, if that would be too deep. Otherwise `nesting` has gone up by one. */
bool parse_nest(Compiler *c);
bool parse_at_definition(const Compiler *c);

/* emit.c */
Instruction *emit(Compiler *c, uint8_t op, int32_t operand);
void emit_jump(Compiler *c, uint8_t op, Label label);
void emit_far(Compiler *c, const Blob *blob, const char *text);
Label label_new(Compiler *c);
void label_bind(Compiler *c, Label label);
/* Turns each jump's label into an instruction's index. */
void labels_resolve(Compiler *c);

/* declare.c */
void declare_names(RpgGame *game, Scripts *scripts);
bool name_is_reserved(const char *name);
/* A flag or a variable that is read: OP_FLAG or OP_VARIABLE. False if there is none; that is not reported. */
bool name_find(Compiler *c, const char *name, uint8_t *op, int32_t *number);
void name_report_unset(Compiler *c, const char *name, Location at);
void names_report_unread(Compiler *c);

/* rows.c: compiles the statement or question that is next. False if no row begins with its word. */
bool compile_row(Compiler *c, bool question);
bool row_begins_with(const Token *token, bool question);
Strings row_words(Context *cx, bool question);

/* operands.c */
typedef struct {
    const char *name; /* as a usage has it */
    void (*compile)(Compiler *c);
    int16_t fallback; /* where it is optional, and left out */
} Operand;
const Operand *operand_find(const char *name, size_t length);
/* Tells other parts what a statement, whose operands have been read, needs of them. It may add an operand. */
void operands_finish(Compiler *c, uint8_t op);

/* expression.c */
void compile_condition(Compiler *c);
void compile_sum(Compiler *c);
void compile_term(Compiler *c);
/* Whether it rolls dice or calls C, so that its value cannot be known by looking. */
bool op_is_luck(uint8_t op);
/* Whether a number, rather than the next statement, comes next on this line. */
bool expression_follows(Compiler *c);

/* block.c */
void compile_block(Compiler *c);
/* Compiles `{ ITEM... }`, going on after mistakes. */
void compile_braces(Compiler *c, void (*item)(Compiler *c, void *data), void *data);

/* definitions.c */
void compile_scripts(RpgGame *game, Scripts *scripts);
/* For a condition that stands alone. It ends in OP_RETURN. */
void compile_whole_condition(Compiler *c, const char *text, Location at);

/* assemble.c */
void assemble_scripts(RpgGame *game, Scripts *scripts);

/* hooks.c */
void hooks_read(RpgGame *game, Scripts *scripts);
void hooks_compile(RpgGame *game, const Scripts *scripts);

#define STATEMENT(name, usage, help)
#define QUESTION(name, usage, help)
#define FORM(name, usage, help) void form_##name(Compiler *c);
#include "gb/rpg/rules/script/statements/all.def"
