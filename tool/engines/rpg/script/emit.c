/* Putting out instructions and labels. */
#include "engines/rpg/script/compiler.h"

static int stack_change(uint8_t op, int32_t operand)
{
    if (OP_IS_REQUEST(op)) {
        return OP_IS_QUESTION(op) - operand;
    }
    switch (op) {
    case OP_NUMBER:
    case OP_DICE:
    case OP_FLAG:
    case OP_VARIABLE:
    case OP_FAR:
        return 1;
    case OP_SWITCH:
    case OP_LET:
    case OP_OFFER:
    case OP_UNLESS:
    case OP_AND:
    case OP_OR:
        return -1;
    default:
        return op >= OP_ADD && op <= OP_AT_LEAST ? -1 : 0;
    }
}

Instruction *emit(Compiler *c, uint8_t op, int32_t operand)
{
    VEC_PUSH(c->cx, &c->code,
             (Instruction){.op = op, .height = c->height, .operand = operand, .at = c->statement_at});
    int height = c->height + stack_change(op, operand);
    if (height > SCRIPT_MOST_VALUES && !c->lost) {
        diag_error(
            c->cx, c->statement_at,
            "this expression has too many brackets open at once\nWork out part of it with 'let' first.");
        c->lost = true;
    }
    c->height = (uint8_t)MAX(height, 0);
    return VEC_LAST(&c->code);
}

void emit_jump(Compiler *c, uint8_t op, Label label)
{
    emit(c, op, (int32_t)label);
}

void emit_far(Compiler *c, const Blob *blob, const char *text)
{
    Instruction *instruction = emit(c, OP_FAR, 0);
    instruction->blob = blob;
    instruction->text = text;
}

Label label_new(Compiler *c)
{
    VEC_PUSH(c->cx, &c->labels, 0);
    return (Label)c->labels.count - 1;
}

void label_bind(Compiler *c, Label label)
{
    c->labels.items[label] = (uint32_t)c->code.count;
}

void labels_resolve(Compiler *c)
{
    VEC_EACH (instruction, &c->code) {
        if (instruction->op >= OP_JUMP && instruction->op <= OP_HANDLER) {
            instruction->operand = (int32_t)c->labels.items[instruction->operand];
        }
    }
}
