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
    if (now.op <= OP_SUBTRACT) {
        return add((uint16_t)left, (uint16_t)right, now.op == OP_SUBTRACT);
    }
    if (now.op <= OP_REMAINDER) {
        return scale(left, right);
    }
    enum { LESS = 1, SAME = 2, MORE = 4 };
    static const uint8_t holds_if[] = {SAME, LESS | MORE, LESS, LESS | SAME, MORE, MORE | SAME};
    _Static_assert(sizeof(holds_if) == OP_AT_LEAST - OP_EQUAL + 1, "a row for each comparison");
    uint8_t order = left == right ? SAME : left < right ? LESS : MORE;
    return holds_if[(uint8_t)(now.op - OP_EQUAL)] & order ? 1 : 0;
}

static void push(int16_t number)
{
    script_answer(number);
}

static int16_t pop(void)
{
    return script_result();
}

static void jump(void)
{
    script.at.address = now.operand.far.address;
    script.at.bank = now.operand.far.bank;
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
    script.at.address = frame->back.address;
    script.at.bank = frame->back.bank;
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

/* There is a function for each size of instruction, since SDCC is slow with large ones. */

static uint8_t execute_bare(void)
{
    script.at.address++;
    if (now.op >= OP_ADD) {
        int16_t right = pop();
        push(combine(pop(), right));
    } else if (now.op == OP_RETURN) {
        return pop_frame() == OP_RETURN ? SCRIPT_DONE : GOES_ON;
    } else if (now.op == OP_STOP) {
        while (pop_frame() != OP_HANDLER) {
        }
        return SCRIPT_HANDLER_ENDED;
    } else if (now.op == OP_SWITCH) {
        script.at.address += (uint8_t)((uint8_t)pop() * OP_SIZE(OP_JUMP));
        script.offered = 0;
    } else if (now.op == OP_NOT) {
        push(pop() ? 0 : 1);
    } else {
        push(add(0, (uint16_t)pop(), true));
    }
    return GOES_ON;
}

static void execute_with_word(void)
{
    script.at.address += OP_SIZE(OP_NUMBER);
    if (OP_STORES(now.op) && now.operand.id & OPERAND_STIRS) {
        now.operand.id ^= OPERAND_STIRS;
        script.has_stirred = true;
    }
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
        if (pop()) {
            script.offered |= now.operand.id;
        }
        break;
    default:
        break;
    }
}

static void execute_with_far(void)
{
    script.at.address += OP_SIZE(OP_FAR);
    if (now.op == OP_UNLESS) {
        if (!pop()) {
            jump();
        }
    } else if (now.op == OP_JUMP) {
        jump();
    } else if (now.op == OP_FAR) {
        script.values[script.height++] = now.operand;
    } else if (now.op == OP_HANDLER) {
        push_frame(OP_HANDLER, &now.operand.far);
    } else if (now.op == OP_CALL) {
        push_frame(OP_CALL, &script.at);
        jump();
    } else if (pop() ? now.op == OP_OR : now.op == OP_AND) {
        script.height++;
        jump();
    }
}

static uint8_t execute(void)
{
    if (now.op < OP_NUMBER) {
        return execute_bare();
    }
    if (now.op < OP_FAR) {
        execute_with_word();
    } else if (!OP_IS_REQUEST(now.op)) {
        execute_with_far();
    } else {
        script.at.address += OP_SIZE(OP_QUESTIONS);
        script.height -= now.operand.byte;
        return now.op;
    }
    return GOES_ON;
}

#ifdef __SDCC
void script_fetch(ScriptInstruction *instruction); /* gb/rpg/script/fetch.s */
#else
#define script_fetch(instruction) far_copy(instruction, &script.at, 0, sizeof(ScriptInstruction))
#endif

uint8_t script_run(void) BANKED
{
    while (script.fuel) {
        script.fuel--;
        script_fetch(&now);
        uint8_t result = execute();
        if (result != GOES_ON) {
            return result;
        }
    }
    return SCRIPT_OUT_OF_FUEL;
}

uint8_t script_execute(const ScriptInstruction *instruction) BANKED
{
    now = *instruction;
    return execute();
}

void script_begin(const Far *entry) BANKED
{
    push_frame(OP_RETURN, &script.at);
    script.at = *entry;
}

/* The frames alone tell, so that a save and `check` have nothing more to keep. */
static bool is_entering(uint8_t map)
{
    const ScriptFrame *frame = script.frames;
    for (uint8_t left = script.depth; left; left--, frame++) {
        if (frame->op == OP_HANDLER) {
            far_copy(&now, &frame->back, 0, OP_SIZE(OP_ENTERING));
            if (now.op == OP_ENTERING && now.operand.byte == map) {
                return true;
            }
        }
    }
    return false;
}

void script_enter(uint8_t map) BANKED
{
    Far entry;
    if (!script_find(TRIGGER_ENTER, PLACE_ID(map, WHOLE_MAP), &entry) || is_entering(map)) {
        return;
    }
    if (script.depth > SCRIPT_MOST_FRAMES - FRAMES_OF_TRIGGER) {
        script.depth = 1;
    } else {
        push_frame(OP_CALL, &script.at);
    }
    script.at = entry;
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
