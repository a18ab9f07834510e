/* Compiled scripts in ROM. An instruction is an op and its operand, for a machine with a stack of values. */
#pragma once

#include "gb/lib/far.h"

enum {
    /* With no operand. */
    OP_RETURN, /* from OP_CALL, or from the whole run */
    OP_STOP,   /* goes to where the last OP_HANDLER said */
    OP_SWITCH, /* pops a number, and skips that many of the OP_JUMP that follow */
    OP_NOT,
    OP_NEGATE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    /* With a word. */
    OP_NUMBER,
    OP_DICE, /* how many in the high byte, and their sides in the low one */
    OP_FLAG,
    OP_VARIABLE,
    OP_SET,
    OP_CLEAR,
    OP_LET,
    OP_OFFER,    /* pops whether the options of that mask are on offer */
    OP_ENTERING, /* does nothing. A handler that it comes after is part of entering that map. */
    /* With a Far. */
    OP_FAR, /* pushes it */
    OP_JUMP,
    OP_UNLESS, /* pops a condition, and jumps if it is false */
    OP_AND,    /* jumps if the top value is false, and pops it if not */
    OP_OR,     /* jumps if it is true, and pops it if not */
    OP_CALL,
    OP_HANDLER, /* begins a handler, which the Far comes after */

/* Requests, with a byte: how many values they take from the stack. */
#define STATEMENT(name, usage, help) OP_##name,
#define QUESTION(name, usage, help)
#define FORM(name, usage, help)
#include "gb/rpg/rules/script/statements/all.def"
    OP_QUESTIONS, /* those that follow leave a value */
#define STATEMENT(name, usage, help)
#define QUESTION(name, usage, help) OP_##name,
#define FORM(name, usage, help)
#include "gb/rpg/rules/script/statements/all.def"
    OP_COUNT
};

/* In ROM, added to the operand of a store that may change an actor's `if`. */
#define OPERAND_STIRS 0x8000U

#define OP_STORES(op) ((op) >= OP_SET && (op) <= OP_LET)
#define OP_IS_REQUEST(op) ((op) > OP_HANDLER)
#define OP_IS_QUESTION(op) ((op) > OP_QUESTIONS)
#define OP_SIZE(op) ((uint8_t)((op) < OP_NUMBER ? 1 : (op) < OP_FAR ? 3 : OP_IS_REQUEST(op) ? 2 : 5))

typedef union {
    int16_t number;
    uint16_t id; /* a PlaceId, say */
    uint8_t byte;
    Far far;
} ScriptValue;

typedef struct PACKED {
    uint8_t op;
    ScriptValue operand;
} ScriptInstruction;

typedef enum {
    TRIGGER_START,
    TRIGGER_ANY_STEP,
    TRIGGER_USE,   /* of an item */
    TRIGGER_ENTER, /* of a map's bare name */
    TRIGGER_STEP,  /* these three are of a place */
    TRIGGER_TALK,
    TRIGGER_THERE, /* an actor's `if`, which leaves its value on the stack */
} TriggerKind;

enum { TRIGGERS_OF_PLACE = TRIGGER_THERE - TRIGGER_STEP + 1 };
/* Where a trigger is in its map's table. */
#define TRIGGER_SLOT(kind, place) \
    ((uint16_t)((kind) == TRIGGER_ENTER ? 0 : (uint8_t)(place)*TRIGGERS_OF_PLACE + (kind)-TRIGGER_ENTER))

/* A trigger's Far points at its first handler, or at nothing. */
typedef struct PACKED {
    Far start, any_step;
    Far uses; /* one for each item */
    Far maps; /* for each map, a Far to its own: TRIGGER_ENTER, and then TRIGGERS_OF_PLACE for each place */
} ScriptTables;
