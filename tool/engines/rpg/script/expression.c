/* Conditions and arithmetic. They are one language: a condition is a number, and holds unless it is 0. */
#include "engines/rpg/script/compiler.h"

#include "engines/rpg/database/database.h"

#include <glib.h>
#include <string.h>

typedef struct {
    const char *symbol;
    uint8_t op;
} Operator;

static const Operator products[] = {{"*", OP_MULTIPLY}, {"/", OP_DIVIDE}, {"%", OP_REMAINDER}, {0}};
static const Operator sums[] = {{"+", OP_ADD}, {"-", OP_SUBTRACT}, {0}};
static const Operator comparisons[] = {
    {"==", OP_EQUAL},
    {"!=", OP_NOT_EQUAL},
    {"<", OP_LESS},
    {"<=", OP_AT_MOST},
    {">", OP_MORE},
    {">=", OP_AT_LEAST},
    {0},
};

static const char digits[] = "0123456789";

static bool is_state(const Compiler *c, const char *name)
{
    return names_find(&c->scripts->flags.names, name) != NOT_FOUND ||
           names_find(&c->scripts->variables.names, name) != NOT_FOUND;
}

/* Names may hold hyphens, so `lives-1` is one word. Unless that is a name, it is cut at the last hyphen that
 * leaves a name, or at the first after a number. */
static const char *settle_word(Compiler *c)
{
    char *word = str_copy(c->cx, TOKEN(c)->start, TOKEN(c)->length);
    if (!strchr(word, '-') || is_state(c, word) || scripts_hooks_mention(c->cx, c->scripts, "FLAG_", word) ||
        scripts_hooks_mention(c->cx, c->scripts, "VARIABLE_", word)) {
        return word;
    }
    for (char *hyphen; (hyphen = g_ascii_isdigit(*word) ? strchr(word, '-') : strrchr(word, '-'));) {
        *hyphen = '\0';
        if (g_ascii_isdigit(*word) || is_state(c, word) || str_equal(word, "gold")) {
            lexer_shorten(&c->lexer, (uint32_t)(hyphen - word));
            return word;
        }
    }
    return token_text(c->cx, TOKEN(c));
}

bool op_is_luck(uint8_t op)
{
    return op == OP_DICE || op == OP_chance || op == OP_roll || op == OP_native_holds;
}

static void refuse_luck(Compiler *c, Location at)
{
    if (c->only_looks) {
        diag_error(c->cx, at,
                   "a playtest only looks, so it cannot roll dice or call C\n"
                   "Have a script keep the result in a variable, and expect that.");
    }
}

static bool compile_dice(Compiler *c, const char *word, Location at)
{
    size_t before = strspn(word, digits);
    const char *after = word + before + 1;
    if (g_ascii_tolower(word[before]) != 'd' || !*after || after[strspn(after, digits)]) {
        return false;
    }
    int64_t count = 1;
    int64_t sides = 1;
    if ((before && !str_to_integer(str_copy(c->cx, word, before), 1, DICE_MOST, &count)) ||
        !str_to_integer(after, 1, DICE_MOST_SIDES, &sides)) {
        diag_error(c->cx, at, "'%s' cannot be rolled\nRoll 1 to %d dice, of 1 to %d sides.", word, DICE_MOST,
                   DICE_MOST_SIDES);
    }
    refuse_luck(c, at);
    emit(c, OP_DICE, (int32_t)(count << 8 | sides));
    return true;
}

static void compile_word(Compiler *c, bool negative)
{
    Location at = TOKEN(c)->at;
    const char *word = settle_word(c);
    size_t before = c->code.count;
    uint8_t op;
    int32_t number;
    if (compile_row(c, true)) {
        op = c->code.count > before ? VEC_LAST(&c->code)->op : OP_NUMBER;
        if (op_is_luck(op)) {
            refuse_luck(c, at);
        }
    } else if (word[strspn(word, digits)] == '\0') {
        int64_t value = 0;
        if (!str_to_integer(word, 0, INT16_MAX + negative, &value)) {
            diag_error(c->cx, at, "%s is too large\nNumbers go from %d to %d.", word, INT16_MIN, INT16_MAX);
        }
        emit(c, OP_NUMBER, (int32_t)(negative ? -value : value));
        negative = false;
        parse_advance(c);
    } else if (str_equal(word, "true") || str_equal(word, "false")) {
        emit(c, OP_NUMBER, *word == 't');
        parse_advance(c);
    } else if (name_is_reserved(word) ||
               (TOKEN(c)->starts_line && !is_state(c, word) && row_begins_with(TOKEN(c), false))) {
        parse_fail(c, "a flag, a variable or a number", NULL);
    } else {
        if (name_find(c, word, &op, &number)) {
            emit(c, op, number);
        } else if (!compile_dice(c, word, at)) {
            if (names_find(&c->game->database->sections[SECTION_ITEMS].names, word) != NOT_FOUND) {
                diag_error(c->cx, at, "'%s' is an item\nTo ask whether the party has it, write: has %s", word,
                           word);
            } else if (g_ascii_isdigit(*word)) {
                diag_error(c->cx, at,
                           "'%s' is not a whole number or dice\nWrite a number as 12, and dice as 2d6.",
                           word);
            } else {
                name_report_unset(c, word, at);
            }
            emit(c, OP_NUMBER, 0);
        }
        parse_advance(c);
    }
    if (negative) {
        emit(c, OP_NEGATE, 0);
    }
}

void compile_term(Compiler *c)
{
    if (c->lost || !parse_nest(c)) {
        return;
    }
    bool negative = parse_accept(c, "-");
    if (TOKEN(c)->kind == TOKEN_WORD) {
        compile_word(c, negative);
    } else if (parse_accept(c, "(")) {
        compile_condition(c);
        parse_expect(c, ")");
        if (negative) {
            emit(c, OP_NEGATE, 0);
        }
    } else {
        parse_fail(c, "a flag, a variable or a number", NULL);
    }
    c->nesting--;
}

static const Operator *accept_operator(Compiler *c, const Operator *operators)
{
    for (; operators->symbol; operators++) {
        if (parse_accept(c, operators->symbol)) {
            return operators;
        }
    }
    return NULL;
}

static void compile_chain(Compiler *c, const Operator *operators, void (*side)(Compiler *c))
{
    side(c);
    for (const Operator *found; (found = accept_operator(c, operators));) {
        side(c);
        emit(c, found->op, 0);
    }
}

static void compile_product(Compiler *c)
{
    compile_chain(c, products, compile_term);
}

void compile_sum(Compiler *c)
{
    compile_chain(c, sums, compile_product);
}

static void compile_comparison(Compiler *c)
{
    compile_sum(c);
    const Operator *found = accept_operator(c, comparisons);
    if (!found) {
        return;
    }
    compile_sum(c);
    emit(c, found->op, 0);
    Location at = TOKEN(c)->at;
    if (accept_operator(c, comparisons)) {
        diag_error(c->cx, at, "comparisons cannot be chained\nJoin two with 'and', as in: 1 < x and x < 5");
        c->lost = true;
    }
}

static void compile_negation(Compiler *c)
{
    size_t count = 0;
    while (parse_accept(c, "not")) {
        count++;
    }
    compile_comparison(c);
    for (; count; count--) {
        emit(c, OP_NOT, 0);
    }
}

/* The right side is not looked at if the left decides. */
static void compile_shortcut(Compiler *c, const char *word, uint8_t op, void (*side)(Compiler *c))
{
    side(c);
    if (!token_is(TOKEN(c), word)) {
        return;
    }
    Label end = label_new(c);
    while (parse_accept(c, word)) {
        emit_jump(c, op, end);
        side(c);
    }
    label_bind(c, end);
}

static void compile_conjunction(Compiler *c)
{
    compile_shortcut(c, "and", OP_AND, compile_negation);
}

void compile_condition(Compiler *c)
{
    compile_shortcut(c, "or", OP_OR, compile_conjunction);
}

bool expression_follows(Compiler *c)
{
    const Token *token = TOKEN(c);
    if (token->starts_line || token->kind != TOKEN_WORD) {
        return !token->starts_line && (token_is(token, "(") || token_is(token, "-"));
    }
    return !row_begins_with(token, false) && !token_is(token, "and") && !token_is(token, "or") &&
           (g_ascii_isdigit(*token->start) || row_begins_with(token, true) || is_state(c, settle_word(c)));
}
