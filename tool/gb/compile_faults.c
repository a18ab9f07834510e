/* The comments of --i-code-in-asm give each step of SDCC's intermediate code, and the registers of its
 * values:
 *
 *     ;ic:23: iTemp12 [k9 lr7:20 so:0]{ ia0 ...}{unsigned-char fixed}[l h ] = iTemp2 [k3 ...] + 0x1 {...}
 *
 * A register is spoilt once a step that puts no value there has loaded it all the same. A later step that
 * then reads it for an older value is wrong. Steps with no instruction between their comments count as one.
 */
#include "gb/compile_faults.h"

#include "base/names.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define REGISTER_LETTERS "abcdehl"
#define TEMPORARY "iTemp"

enum { REGISTERS = sizeof REGISTER_LETTERS - 1, ALL_REGISTERS = (1 << REGISTERS) - 1 };

typedef uint8_t RegisterSet;

/* For each register: the last step whose values it can no longer hold, or 0. */
typedef struct {
    uint32_t up_to[REGISTERS];
} Spoilt;

typedef struct {
    uint32_t made_in;            /* the step that last gave it a value */
    bool was_unsigned, was_bool; /* before SDCC made a signed byte of it */
} Temporary;

typedef struct {
    const char *type;
    int32_t temporary; /* its number, or NOT_FOUND */
    RegisterSet registers;
    bool is_one, is_named;
} Value;

typedef struct {
    Context *cx;
    Names faults;
    const char *source; /* the comment of the C line: ";PATH:LINE: TEXT" */
    VEC(Temporary) temporaries;
    Names label_names;
    VEC(Spoilt) labels;
    Spoilt spoilt;

    uint32_t step;
    bool step_has_code;
    RegisterSet made, loaded;   /* by this step: where its values go, and what it has written so far */
    uint32_t wanted[REGISTERS]; /* the step that made the value which this one expects there, or 0 */
} Audit;

static void report(Audit *audit, const char *what)
{
    const char *place = audit->source + 1, *text = strstr(place, ": ");
    names_add(audit->cx, &audit->faults,
              str_format(audit->cx, "%.*s: warning: SDCC has compiled this line wrongly: %s\n",
                         (int)(text - place), place, what));
}

/* Of "a", "(hl+)" or "l h ". None for any other operand. */
static RegisterSet registers_in(const char *text, size_t length)
{
    RegisterSet set = 0;
    for (const char *c = text; c < text + length; c++) {
        const char *letter = strchr(REGISTER_LETTERS, *c);
        if (!letter && !strchr("()+- ", *c)) {
            return 0;
        }
        set |= (RegisterSet)(letter ? 1 << (letter - REGISTER_LETTERS) : 0);
    }
    return set;
}

static RegisterSet registers_of(const char *operand)
{
    return registers_in(operand, strlen(operand));
}

static const char *past(const char *text, char mark)
{
    const char *found = strchrnul(text, mark);
    return found + (*found != '\0');
}

/* Moves past it. */
static Value read_value(Audit *audit, const char **text)
{
    const char *at = *text;
    bool is_temporary = g_str_has_prefix(at, TEMPORARY) && g_ascii_isdigit(at[strlen(TEMPORARY)]);
    Value value = {.type = "",
                   .temporary = is_temporary ? (int32_t)strtol(at + strlen(TEMPORARY), NULL, 10) : NOT_FOUND,
                   .is_one = g_str_has_prefix(at, "0x1 ")};
    while (value.temporary >= (int32_t)audit->temporaries.count) {
        VEC_PUSH(audit->cx, &audit->temporaries, (Temporary){0});
    }
    at = past(at, ' ');
    for (at = *at == '[' ? past(at, ']') : at; *at == '{'; at = past(at, '}')) {
        value.type = at[1] == ' ' ? value.type : at + 1;
        value.is_named |= g_str_has_prefix(at, "{ sir@");
    }
    if (*at == '[') {
        value.registers = registers_in(at + 1, strcspn(at + 1, "]"));
        at = past(at, ']');
    }
    *text = at;
    return value;
}

static Temporary temporary_of(const Audit *audit, Value value)
{
    const Temporary none = {0};
    return value.temporary == NOT_FOUND ? none : audit->temporaries.items[value.temporary];
}

static bool has_type(Value value, const char *type)
{
    const char *found = strstr(value.type, type);
    return found && found < strchrnul(value.type, '}');
}

static void check_comparison(Audit *audit, const char *text)
{
    Value left = read_value(audit, &text);
    if (!g_str_has_prefix(text, " <") && !g_str_has_prefix(text, " >")) {
        return;
    }
    bool is_shift = text[2] == text[1];
    text = past(text + 1, ' ');
    Value right = read_value(audit, &text);
    Temporary first = temporary_of(audit, left), second = temporary_of(audit, right);
    if (!is_shift && !strstr(audit->source, "(int8_t)") &&
        ((first.was_unsigned && (second.was_bool || right.is_one)) ||
         (second.was_unsigned && (first.was_bool || left.is_one)))) {
        report(audit, "it takes 128 to 255 for less than a bool or 1. Cast that side to uint8_t.");
    }
}

static void expect_values(Audit *audit, const char *text)
{
    while ((text = strstr(text, TEMPORARY))) {
        Value value = read_value(audit, &text);
        for (size_t i = 0; i < REGISTERS; i++) {
            if (value.registers >> i & 1 && !audit->wanted[i]) {
                audit->wanted[i] = temporary_of(audit, value).made_in;
            }
        }
    }
}

static void read_step(Audit *audit, const char *text)
{
    if (audit->step_has_code) {
        audit->step++;
        audit->step_has_code = false;
        audit->made = audit->loaded = 0;
        memset(audit->wanted, 0, sizeof audit->wanted);
    }
    const char *rest = text;
    Value result = read_value(audit, &rest);
    if (result.temporary == NOT_FOUND ||
        (!g_str_has_prefix(rest, " = ") && !g_str_has_prefix(rest, " := "))) {
        expect_values(audit, text);
        return;
    }
    rest = past(rest + 1, ' ');
    expect_values(audit, rest);
    check_comparison(audit, rest);
    Temporary made = {.made_in = audit->step};
    if (g_str_has_prefix(rest, "(signed-char ") && !result.is_named) {
        rest = past(rest, ')');
        Value cast = read_value(audit, &rest);
        made.was_unsigned = has_type(cast, "unsigned-char");
        made.was_bool = has_type(cast, "_Bool");
    }
    audit->temporaries.items[result.temporary] = made;
    audit->made |= result.registers;
}

static Spoilt *label_of(Audit *audit, const char *name)
{
    uint32_t number = names_add(audit->cx, &audit->label_names, name);
    if (number == audit->labels.count) {
        VEC_PUSH(audit->cx, &audit->labels, (Spoilt){0});
    }
    return &audit->labels.items[number];
}

static void merge(Spoilt *into, const Spoilt *other)
{
    for (size_t i = 0; i < REGISTERS; i++) {
        into->up_to[i] = MAX(into->up_to[i], other->up_to[i]);
    }
}

typedef struct {
    RegisterSet reads, writes;
    bool restores; /* what it writes comes from another register or the stack, where SDCC may have kept it */
    bool aims_hl;  /* at a variable */
} Effect;

static bool is_among(const char *word, const char *words)
{
    const char *found = strstr(words, word);
    for (size_t length = strlen(word); found && (found[-1] != ' ' || found[length] != ' ');) {
        found = strstr(found + 1, word);
    }
    return found;
}

/* `inc` and `dec` write nothing, since SDCC steps a pointer on and back again. */
static Effect effect_of(const char *op, const char *first, const char *last)
{
    RegisterSet a = registers_of("a"), hl = registers_of("hl"), from = registers_of(last);
    RegisterSet both = registers_of(first) | from, to = *first == '(' ? 0 : registers_of(first);
    if (is_among(op, " ld ldh ")) {
        return (Effect){to ? from : both, to, from && *last != '(', to == hl};
    }
    if (is_among(op, " or and ") && both == a) {
        return (Effect){.reads = a};
    }
    if (is_among(op, " xor sub sbc ") && from == a) {
        return (Effect){.writes = a};
    }
    if (is_among(op, " add adc sub sbc and or xor sla sra srl rl rr rlc rrc swap ")) {
        return (Effect){.reads = both, .writes = to};
    }
    if (is_among(op, " cp bit set res inc dec ")) {
        return (Effect){.reads = both};
    }
    if (is_among(op, " rla rra rlca rrca cpl ")) {
        return (Effect){.reads = a, .writes = a};
    }
    if (str_equal(op, "pop")) {
        return (Effect){.writes = str_equal(first, "af") ? a : to, .restores = true};
    }
    return str_equal(op, "ldhl") ? (Effect){.writes = hl, .aims_hl = true}
                                 : (Effect){.writes = str_equal(op, "call") ? ALL_REGISTERS : 0};
}

static void apply(Audit *audit, Effect effect)
{
    for (size_t i = 0; i < REGISTERS; i++) {
        uint32_t *spoilt = &audit->spoilt.up_to[i];
        if ((effect.reads & ~audit->loaded) >> i & 1 && audit->wanted[i] && audit->wanted[i] <= *spoilt) {
            report(audit,
                   "it has overwritten a value that it kept for this. Move the line to a function of its "
                   "own, or reorder those before it.");
        }
        if (effect.writes >> i & 1) {
            /* The optimizer may have moved the end of the last step behind this one's comment. */
            *spoilt = effect.restores || audit->made >> i & 1 ? 0 : audit->step - (effect.aims_hl ? 1 : 2);
        }
    }
    audit->loaded |= effect.writes;
}

static void read_instruction(Audit *audit, const char *line)
{
    char op[8] = "", first[64] = "", second[64] = "";
    int words = sscanf(line, " %7s %63[^,], %63[^\n]", op, first, second);
    const char *last = words == 3 ? second : first;
    audit->step_has_code = true;
    apply(audit, effect_of(op, first, last));
    /* What this step has loaded into A and then stored in a global is no value of the last step's. */
    bool stores_a = str_equal(last, "a") && (g_str_has_prefix(first, "(#_") || g_str_has_prefix(first, "(_"));
    if (stores_a && audit->spoilt.up_to[0] && audit->loaded & registers_of("a")) {
        audit->spoilt.up_to[0] = audit->step - 1;
    }
    bool jumps = is_among(op, " jr jp ");
    if (jumps) {
        merge(label_of(audit, str_format(audit->cx, "%s:", last)), &audit->spoilt);
    }
    if ((jumps && words == 2) || (is_among(op, " ret reti ") && words == 1)) {
        audit->spoilt = (Spoilt){0};
    }
}

static bool is_source_comment(const char *line)
{
    const char *text = strstr(line, ": ");
    return *line == ';' && text && g_ascii_isdigit(text[-1]);
}

static void read_line(Audit *audit, const char *line)
{
    const char *word = line + strspn(line, " \t");
    if (g_str_has_prefix(line, ";ic:")) {
        const char *text = past(past(line, ':'), ':');
        read_step(audit, text + strspn(text, " \t"));
    } else if (is_source_comment(line)) {
        audit->source = line;
    } else if (g_ascii_isdigit(*line)) {
        merge(&audit->spoilt, label_of(audit, line));
    } else if (word != line && g_ascii_islower(*word)) {
        read_instruction(audit, word);
    }
}

/* Twice, since a loop's end comes round to its beginning. */
static void audit_function(Audit *audit, char **lines, size_t count)
{
    enum { FIRST_STEP = 2 };
    audit->label_names = (Names){0};
    audit->labels.count = 0;
    for (size_t pass = 0; pass < 2; pass++) {
        audit->step = FIRST_STEP;
        audit->step_has_code = true;
        audit->temporaries.count = 0;
        audit->spoilt = (Spoilt){0};
        for (size_t i = 0; i < count; i++) {
            read_line(audit, lines[i]);
        }
    }
}

const char *faults_find(Context *cx, const char *assembly)
{
    Context *scratch = context_scratch(cx);
    Audit audit = {.cx = scratch, .source = ";:0: "};
    VEC(char *) lines = {0};
    char *rest = str_copy(scratch, assembly, strlen(assembly));
    while (rest) {
        VEC_PUSH(scratch, &lines, strsep(&rest, "\n"));
        if (!rest || strstr(*VEC_LAST(&lines), "\teproc ")) {
            audit_function(&audit, lines.items, lines.count);
            lines.count = 0;
        }
    }
    const char *text = "";
    VEC_EACH (fault, &audit.faults.list) {
        text = str_format(cx, "%s%s", text, *fault);
    }
    context_free(scratch);
    return text;
}
