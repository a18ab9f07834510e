#include "gb/rpg/rules/script/machine.h"

#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/dice.h"

/* What `execute` returns when the caller has nothing to do. */
enum { GOES_ON = SCRIPT_OUT_OF_FUEL };
/* For one trigger: its chain, a handler, the procs, and an actor's `if` in the midst of them. */
enum { FRAMES_OF_TRIGGER = SCRIPT_MOST_CALLS + 3 };

#define SIGN_BIT 0x8000U

ScriptMachine script;
ScriptTables script_tables;

static ScriptInstruction now;

/* All of this keeps to 16 bits, which spares the console's bank 0 the 32-bit library routines. */

static uint16_t magnitude(int16_t value)
{
    return (uint16_t)(value < 0 ? 0U - (uint16_t)value : (uint16_t)value);
}

static int16_t with_sign(uint16_t size, bool negative)
{
    if (size & SIGN_BIT) {
        return negative ? INT16_MIN : INT16_MAX;
    }
    return (int16_t)(negative ? 0U - size : size);
}

/* A sum has overflowed if its terms have one sign, and it has the other. */
static int16_t add(uint16_t left, uint16_t right, bool subtracts)
{
    uint16_t sum = (uint16_t)(subtracts ? left - right : left + right);
    uint16_t term = (uint16_t)(subtracts ? ~right : right);
    if ((left ^ sum) & (term ^ sum) & SIGN_BIT) {
        return with_sign(SIGN_BIT, (left & SIGN_BIT) != 0);
    }
    return (int16_t)sum;
}

/* Dividing by zero gives zero. */
static int16_t scale(int16_t left, int16_t right)
{
    uint16_t a = magnitude(left);
    uint16_t b = magnitude(right);
    bool negative = (left ^ right) < 0;
    if (b == 0) {
        return 0;
    }
    if (now.op == OP_REMAINDER) {
        return with_sign(a % b, left < 0);
    }
    if (now.op == OP_DIVIDE) {
        return with_sign(a / b, negative);
    }
    return with_sign((uint16_t)(a > SIGN_BIT / b ? SIGN_BIT : (unsigned)a * b), negative);
}

static int16_t combine(int16_t left, int16_t right)
{
    switch (now.op) {
    case OP_ADD:
    case OP_SUBTRACT:
        return add((uint16_t)left, (uint16_t)right, now.op == OP_SUBTRACT);
    case OP_EQUAL:
        return (int16_t)(left == right);
    case OP_NOT_EQUAL:
        return (int16_t)(left != right);
    case OP_LESS:
        return (int16_t)(left < right);
    case OP_AT_MOST:
        return (int16_t)(left <= right);
    case OP_MORE:
        return (int16_t)(left > right);
    case OP_AT_LEAST:
        return (int16_t)(left >= right);
    default:
        return scale(left, right);
    }
}

static void push(int16_t number)
{
    script_answer(number);
}

static int16_t pop(void)
{
    return script_result();
}

static void jump(const Far *to)
{
    script.at.address = to->address;
    script.at.bank = to->bank;
}

static void push_frame(uint8_t op, const Far *back)
{
    ScriptFrame *frame = &script.frames[script.depth++];
    frame->back.address = back->address;
    frame->back.bank = back->bank;
    frame->op = op;
}

static uint8_t pop_frame(void)
{
    const ScriptFrame *frame = &script.frames[--script.depth];
    jump(&frame->back);
    return frame->op;
}

static void roll_dice(void)
{
    Dice dice;
    dice.bonus = 0;
    dice.count = (uint8_t)(now.operand.id >> 8);
    dice.sides = now.operand.byte;
    push(dice_roll(&dice));
}

/* The ops that neither jump nor end anything. */
static void compute(void)
{
    int16_t top;
    switch (now.op) {
    case OP_NUMBER:
        push(now.operand.number);
        break;
    case OP_DICE:
        roll_dice();
        break;
    case OP_FLAG:
        push(FLAG_IS_SET(now.operand.id));
        break;
    case OP_SET:
        FLAG_SET(now.operand.id);
        break;
    case OP_CLEAR:
        FLAG_CLEAR(now.operand.id);
        break;
    case OP_VARIABLE:
        push(game_state.variables[now.operand.byte]);
        break;
    case OP_LET:
        game_state.variables[now.operand.byte] = pop();
        break;
    case OP_OFFER:
        script.offered = (uint16_t)(pop() ? script.offered | now.operand.id : script.offered);
        break;
    case OP_FAR:
        script.values[script.height++] = now.operand;
        break;
    case OP_NOT:
        push((int16_t)(pop() == 0));
        break;
    case OP_NEGATE:
        push(add(0, (uint16_t)pop(), true));
        break;
    default:
        top = pop();
        push(combine(pop(), top));
    }
}

static uint8_t execute(void)
{
    script.at.address = (uint16_t)(script.at.address + OP_SIZE(now.op));
    if (OP_IS_REQUEST(now.op)) {
        script.height -= now.operand.byte;
        return now.op;
    }
    switch (now.op) {
    case OP_RETURN:
        return pop_frame() == OP_RETURN ? SCRIPT_DONE : GOES_ON;
    case OP_STOP:
        while (pop_frame() != OP_HANDLER) {
        }
        return SCRIPT_HANDLER_ENDED;
    case OP_SWITCH:
        script.at.address += (uint8_t)((uint8_t)pop() * (uint8_t)sizeof(ScriptInstruction));
        script.offered = 0;
        break;
    case OP_CALL:
        push_frame(OP_CALL, &script.at);
        jump(&now.operand.far);
        break;
    case OP_JUMP:
        jump(&now.operand.far);
        break;
    case OP_UNLESS:
        if (!pop()) {
            jump(&now.operand.far);
        }
        break;
    case OP_AND:
    case OP_OR:
        if ((pop() != 0) == (now.op == OP_OR)) {
            script.height++;
            jump(&now.operand.far);
        }
        break;
    case OP_HANDLER:
        push_frame(OP_HANDLER, &now.operand.far);
        break;
    default:
        compute();
    }
    return GOES_ON;
}

uint8_t script_run(void) BANKED
{
    uint8_t result = GOES_ON;
    while (result == GOES_ON && script.fuel) {
        script.fuel--;
        far_copy(&now, &script.at, 0, sizeof(now));
        result = execute();
    }
    return result;
}

uint8_t script_execute(const ScriptInstruction *instruction) BANKED
{
    now = *instruction;
    return execute();
}

void script_begin(const Far *entry) BANKED
{
    push_frame(OP_RETURN, &script.at);
    jump(entry);
}

void script_enter(uint8_t map) BANKED
{
    Far entry;
    if (!script_find(TRIGGER_ENTER, PLACE_ID(map, WHOLE_MAP), &entry)) {
        return;
    }
    if (script.depth > SCRIPT_MOST_FRAMES - FRAMES_OF_TRIGGER) {
        script.depth = 1;
    } else {
        push_frame(OP_CALL, &script.at);
    }
    jump(&entry);
}

static void follow(Far *to, const Far *table, uint16_t index)
{
    far_copy(to, table, (uint16_t)(index * sizeof(Far)), sizeof(Far));
}

bool script_find(uint8_t kind, uint16_t id, Far *entry) BANKED
{
    Far map;
    if (kind == TRIGGER_START) {
        *entry = script_tables.start;
    } else if (kind == TRIGGER_ANY_STEP) {
        *entry = script_tables.any_step;
    } else if (kind == TRIGGER_USE) {
        follow(entry, &script_tables.uses, id);
    } else {
        follow(&map, &script_tables.maps, PLACE_MAP(id));
        follow(entry, &map, TRIGGER_SLOT(kind, id));
    }
    return entry->address != 0;
}
