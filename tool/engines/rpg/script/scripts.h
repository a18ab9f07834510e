/* The compiled scripts of an RPG, as the other parts and `cartwright check` see them. */
#pragma once

#include "base/names.h"
#include "engines/rpg/game.h"
#include "gb/rpg/rules/script/machine.h"

typedef enum { ROW_STATEMENT, ROW_QUESTION, ROW_FORM } RowKind;

typedef struct Compiler Compiler;

/* A row of gb/rpg/rules/script/statements/all.def. */
typedef struct {
    RowKind kind;
    const char *usage, *help;
    uint8_t op;
    void (*form)(Compiler *c);
} ScriptRow;

/* They end in one without a usage. */
extern const ScriptRow script_rows[];

/* Flags, variables or procs. A thing's number is its place among the names. */
typedef struct {
    Location at; /* where it is first set, or defined */
    bool read;
} ScriptName;

typedef struct {
    Names names;
    VEC(ScriptName) entries;
} ScriptNames;

typedef struct {
    uint8_t op;
    uint8_t height;   /* of the stack before it */
    int32_t operand;  /* where the bytecode has a jump's Far, the index of an instruction */
    const Blob *blob; /* of an OP_FAR */
    const char *text; /* the function of an OP_FAR that has no blob; what is said, or an OP_OFFER's option */
    Location at;      /* of its statement */
    uint32_t chunk;   /* where it was packed */
    uint16_t offset;
} Instruction;

typedef VEC(Instruction) Instructions;

/* A handler, a proc or an actor's `if`: instructions `first` to just before `end`. */
typedef struct {
    uint32_t first, end;
    uint32_t body;   /* after a handler's condition */
    int32_t trigger; /* NOT_FOUND for a proc */
    Location at;
} Routine;

typedef struct {
    TriggerKind kind;
    uint16_t id;
    uint32_t entry;
} Trigger;

typedef struct {
    Blob *blob;
    uint32_t first; /* instruction */
    uint16_t size;
} Chunk;

typedef struct Scripts {
    ScriptNames flags, variables, procs;
    Instructions code;
    VEC(Routine) routines;
    VEC(Trigger) triggers;
    VEC(PlaceId) models; /* the places that a `tile` is made like */
    VEC(Chunk) chunks;
    VEC(const Source *) sources;
    Strings hooks; /* the files to compile */
    Names hook_words;
} Scripts;

/* These two need a packed game. The instruction that covers the byte at `far`, or NULL. */
const Instruction *scripts_instruction_at(const Scripts *scripts, Far far);
Far scripts_far(const Scripts *scripts, uint32_t instruction);

/* Whether the hooks' C has the word that is `prefix` and then the name. */
bool scripts_hooks_mention(Context *cx, const Scripts *scripts, const char *prefix, const char *name);
