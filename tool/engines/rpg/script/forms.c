/* The statements that a usage alone cannot describe. Each begins after its first word. */
#include "engines/rpg/script/compiler.h"

#include "gb/rpg/ui/layout.h"

#include <glib.h>

void form_if(Compiler *c)
{
    Label end = label_new(c);
    for (bool more = true; more && !c->lost;) {
        Label otherwise = label_new(c);
        compile_condition(c);
        emit_jump(c, OP_UNLESS, otherwise);
        compile_block(c);
        Location else_at = TOKEN(c)->at;
        bool has_else = parse_accept(c, "else");
        if (has_else) {
            emit_jump(c, OP_JUMP, end);
            c->statement_at = else_at;
        }
        label_bind(c, otherwise);
        more = has_else && parse_accept(c, "if");
        if (has_else && !more) {
            compile_block(c);
        }
    }
    label_bind(c, end);
}

void form_while(Compiler *c)
{
    Label again = label_new(c);
    Label end = label_new(c);
    label_bind(c, again);
    compile_condition(c);
    emit_jump(c, OP_UNLESS, end);
    compile_block(c);
    emit_jump(c, OP_JUMP, again);
    label_bind(c, end);
}

void form_call(Compiler *c)
{
    Location at;
    const char *name = parse_word(c, "the name of a proc", &at);
    int32_t number = name ? names_require(c->cx, &c->scripts->procs.names, name, "proc", at) : NOT_FOUND;
    if (number == NOT_FOUND) {
        return;
    }
    c->scripts->procs.entries.items[number].read = true;
    emit_jump(c, OP_CALL, c->procs[number].label);
    if (c->proc) {
        VEC_PUSH(c->cx, &c->proc->calls, (Call){(uint32_t)number, at});
    }
}

void form_stop(Compiler *c)
{
    emit(c, OP_STOP, 0);
}

void form_together(Compiler *c)
{
    emit(c, OP_together_begin, 0);
    compile_block(c);
    emit(c, OP_together_end, 0);
}

/* The number of the flag or variable that is being changed. */
static int32_t parse_target(Compiler *c, bool is_flag)
{
    const ScriptNames *own = is_flag ? &c->scripts->flags : &c->scripts->variables;
    const ScriptNames *other = is_flag ? &c->scripts->variables : &c->scripts->flags;
    Location at;
    const char *name = parse_word(c, is_flag ? "the name of a flag" : "the name of a variable", &at);
    if (!name) {
        return 0;
    }
    int32_t number = names_find(&own->names, name);
    int32_t clash = names_find(&other->names, name);
    uint8_t op;
    if (name_is_reserved(name)) {
        diag_error(c->cx, at, "'%s' is a word of the language\n%s", name,
                   str_equal(name, "gold") ? "Use 'give gold' or 'take gold'." : "Pick another name.");
    } else if (!schema_is_name(name) || g_ascii_isdigit(*name)) {
        diag_error(c->cx, at,
                   "'%s' cannot be a name\nBegin with a letter, and go on with letters, digits, '_' and '-'.",
                   name);
    } else if (clash != NOT_FOUND) {
        Location first = other->entries.items[clash].at;
        diag_error(c->cx, at, "'%s' is a %s, from %s:%u\n%s", name, is_flag ? "variable" : "flag",
                   first.source->path, first.line,
                   is_flag ? "Change it with 'let'." : "Change it with 'set' or 'clear'.");
    } else if (number == NOT_FOUND && !name_find(c, name, &op, &number)) {
        name_report_unset(c, name, at);
    }
    return MAX(number, 0);
}

void form_set(Compiler *c)
{
    emit(c, OP_SET, parse_target(c, true));
    if (!c->lost && token_is(TOKEN(c), "=")) {
        diag_error(c->cx, TOKEN(c)->at,
                   "a flag is only on or off\nTo store a number, write 'let' in place of 'set'.");
        c->lost = true;
    }
}

void form_clear(Compiler *c)
{
    emit(c, OP_CLEAR, parse_target(c, true));
}

void form_let(Compiler *c)
{
    int32_t variable = parse_target(c, false);
    parse_expect(c, "=");
    compile_condition(c);
    emit(c, OP_LET, variable);
}

static uint8_t find_shown_variable(void *compiler, const char *name, Location at)
{
    Compiler *c = compiler;
    uint8_t op;
    int32_t number = 0;
    if (!name_find(c, name, &op, &number)) {
        name_report_unset(c, name, at);
    } else if (op == OP_FLAG) {
        diag_error(c->cx, at,
                   "'%s' is a flag, which has no number to show\nUse 'if' to pick between two texts.", name);
    }
    return (uint8_t)number;
}

void form_say(Compiler *c)
{
    Quoted title = {0};
    Quoted text = parse_text(c, "text");
    if (!c->lost && TOKEN(c)->kind == TOKEN_TEXT) {
        title = text;
        text = parse_text(c, "text");
    }
    if (text.text) {
        emit_far(c, texts_say(c->game, title, text, &(VariableFinder){find_shown_variable, c}), text.text);
        emit(c, OP_speak, 1);
    }
}

/* The options' conditions run first, jumping over the blocks between them. */
typedef struct {
    Quoted texts[MOST_CHOICES];
    Label blocks[MOST_CHOICES];
    size_t count, written;
    bool always; /* one has no condition */
    Label end;
} Options;

static void compile_option(Compiler *c, void *data)
{
    Options *options = data;
    Quoted text = parse_text(c, "an option");
    if (!c->lost && options->written++ == MOST_CHOICES) {
        diag_error(c->cx, c->statement_at,
                   "a choice has at most %d options\nPut the rest behind a \"More\" option.", MOST_CHOICES);
    }
    if (parse_accept(c, "if")) {
        compile_condition(c);
    } else {
        emit(c, OP_NUMBER, 1);
        options->always = true;
    }
    Label block = label_new(c);
    Label next = label_new(c);
    emit(c, OP_OFFER, 1 << options->count)->text = text.text;
    emit_jump(c, OP_JUMP, next);
    label_bind(c, block);
    compile_block(c);
    emit_jump(c, OP_JUMP, options->end);
    label_bind(c, next);
    if (text.text && options->count < MOST_CHOICES) {
        options->texts[options->count] = text;
        options->blocks[options->count++] = block;
    }
}

void form_choose(Compiler *c)
{
    size_t before = c->code.count;
    size_t errors = diag_error_count(c->cx);
    Options options = {.end = label_new(c)};
    compile_braces(c, compile_option, &options);
    if (options.count == 0) {
        if (diag_error_count(c->cx) == errors) {
            diag_error(c->cx, c->statement_at, "this choice has no options\nWrite each as: \"Yes\" { ... }");
        }
        label_bind(c, options.end);
        return;
    }
    if (options.always && before && c->code.items[before - 1].op == OP_speak) {
        c->code.items[before - 1].op = OP_speak_before_choice;
    }
    emit_far(c,
             texts_choices(c->game, options.texts, options.count, &(VariableFinder){find_shown_variable, c}),
             NULL);
    emit(c, OP_choice, 1);
    emit(c, OP_SWITCH, 0);
    emit_jump(c, OP_JUMP, options.end);
    for (size_t i = 0; i < options.count; i++) {
        emit_jump(c, OP_JUMP, options.blocks[i]);
    }
    label_bind(c, options.end);
}
