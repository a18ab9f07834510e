/* The script machine. It does flow, flags, variables and arithmetic itself, and hands all else to its caller:
 *
 *     script_begin(&entry);
 *     while ((op = script_run()) != SCRIPT_DONE) {
 *         ...carry out the request, whose operands are at script_operands(), and script_answer a question...
 *     }
 *
 * A run may begin inside another's request, once that has read its operands. */
#pragma once

#include "gb/rpg/rules/script/bytecode.h"
#include "gb/rpg/rules/state.h"

enum {
    SCRIPT_MOST_VALUES = 16,
    SCRIPT_MOST_CALLS = 8, /* procs inside one another */
    SCRIPT_MOST_FRAMES = 32,
};

/* What script_run returns, besides a request. */
enum {
    SCRIPT_DONE = OP_RETURN,
    SCRIPT_HANDLER_ENDED = OP_STOP,
    SCRIPT_OUT_OF_FUEL = OP_JUMP,
};

typedef struct PACKED {
    Far back;
    uint8_t op; /* OP_CALL, OP_HANDLER, or OP_RETURN where a run began */
} ScriptFrame;

typedef struct {
    Far at; /* the next instruction; nothing between runs */
    uint8_t height, depth;
    uint8_t fuel;     /* how many more instructions script_run may take */
    uint16_t offered; /* the options of the coming choice */
    bool has_stirred; /* an actor's `if` may have changed. The machine only ever sets it. */
    ScriptValue values[SCRIPT_MOST_VALUES];
    ScriptFrame frames[SCRIPT_MOST_FRAMES];
} ScriptMachine;

extern ScriptMachine script;
extern ScriptTables script_tables;

/* False if the trigger has no handler. `id` is an item or a PlaceId. */
bool script_find(uint8_t kind, uint16_t id, Far *entry) BANKED;

void script_begin(const Far *entry) BANKED;
uint8_t script_run(void) BANKED;
/* Carries out one instruction that is not in ROM, as if it were at `script.at`. */
uint8_t script_execute(const ScriptInstruction *instruction) BANKED;
/* Has the run go through the handlers of entering a map, and then go on. It does nothing from inside those
 * handlers, or from inside `on start` for the first map, whose turn comes afterwards. If too many maps send
 * the hero on for the frames, what the earlier scripts had left to do is forgotten. */
void script_enter(uint8_t map) BANKED;
/* Drops every run. */
#define script_abandon() (script.at.address = 0, script.height = script.depth = 0)

#define script_operands() (&script.values[script.height])
#define script_answer(value) (script.values[script.height++].number = (value))
/* After a run of TRIGGER_THERE. */
#define script_result() (script.values[--script.height].number)

#define FLAG_IS_SET(flag) ((game_state.flags[(flag) / 8] >> (uint8_t)((flag) % 8) & 1) != 0)
#define FLAG_SET(flag) (game_state.flags[(flag) / 8] |= (uint8_t)(1 << (uint8_t)((flag) % 8)))
#define FLAG_CLEAR(flag) (game_state.flags[(flag) / 8] &= (uint8_t) ~(1 << (uint8_t)((flag) % 8)))
