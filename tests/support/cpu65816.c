#include "cpu65816.h"

enum { C = 0x01, Z = 0x02, I = 0x04, D = 0x08, X = 0x10, M = 0x20, V = 0x40, N = 0x80 };
enum { IRQ_VECTOR = 0xFFEE, RESET_VECTOR = 0xFFFC };

/* clang-format off */
typedef enum {
    IMM, DP, DPX, DPY, IDP, IDX, IDY, ILP, ILY, SR, ISY, ABS, ABX, ABY, LNG, LNX, ACC
} Mode;
/* The first eight are in the order of the top three bits of their opcodes. */
typedef enum {
    ORA, AND, EOR, ADC, STA, LDA, CMP, SBC,
    LDX, LDY, CPX, CPY, BIT, STX, STY, STZ, ASL, ROL, LSR, ROR, INC, DEC, TSB, TRB
} Operation;

typedef struct {
    bool known;
    Operation operation;
    Mode mode;
} Form;

#define F(opcode, operation, mode) [opcode] = {true, operation, mode}
#define SHIFTS(op, at) F((at) + 0x06, op, DP), F((at) + 0x0E, op, ABS), F((at) + 0x16, op, DPX), F((at) + 0x1E, op, ABX)
#define SUMS(op) \
    F((op) * 32 + 0x01, op, IDX), F((op) * 32 + 0x03, op, SR),  F((op) * 32 + 0x05, op, DP),  F((op) * 32 + 0x07, op, ILP), \
    F((op) * 32 + 0x0D, op, ABS), F((op) * 32 + 0x0F, op, LNG), F((op) * 32 + 0x11, op, IDY), F((op) * 32 + 0x12, op, IDP), \
    F((op) * 32 + 0x13, op, ISY), F((op) * 32 + 0x15, op, DPX), F((op) * 32 + 0x17, op, ILY), F((op) * 32 + 0x19, op, ABY), \
    F((op) * 32 + 0x1D, op, ABX), F((op) * 32 + 0x1F, op, LNX)

/* The instructions that have an operand in memory or in A. */
static const Form forms[256] = {
    SUMS(ORA), SUMS(AND), SUMS(EOR), SUMS(ADC), SUMS(STA), SUMS(LDA), SUMS(CMP), SUMS(SBC),
    F(0x09, ORA, IMM), F(0x29, AND, IMM), F(0x49, EOR, IMM), F(0x69, ADC, IMM),
    F(0xA9, LDA, IMM), F(0xC9, CMP, IMM), F(0xE9, SBC, IMM),
    SHIFTS(ASL, 0x00), SHIFTS(ROL, 0x20), SHIFTS(LSR, 0x40), SHIFTS(ROR, 0x60), SHIFTS(DEC, 0xC0), SHIFTS(INC, 0xE0),
    F(0x0A, ASL, ACC), F(0x2A, ROL, ACC), F(0x4A, LSR, ACC), F(0x6A, ROR, ACC), F(0x3A, DEC, ACC), F(0x1A, INC, ACC),
    F(0xA2, LDX, IMM), F(0xA6, LDX, DP), F(0xAE, LDX, ABS), F(0xB6, LDX, DPY), F(0xBE, LDX, ABY),
    F(0xA0, LDY, IMM), F(0xA4, LDY, DP), F(0xAC, LDY, ABS), F(0xB4, LDY, DPX), F(0xBC, LDY, ABX),
    F(0x89, BIT, IMM), F(0x24, BIT, DP), F(0x2C, BIT, ABS), F(0x34, BIT, DPX), F(0x3C, BIT, ABX),
    F(0xE0, CPX, IMM), F(0xE4, CPX, DP), F(0xEC, CPX, ABS), F(0xC0, CPY, IMM), F(0xC4, CPY, DP), F(0xCC, CPY, ABS),
    F(0x86, STX, DP), F(0x8E, STX, ABS), F(0x96, STX, DPY), F(0x84, STY, DP), F(0x8C, STY, ABS), F(0x94, STY, DPX),
    F(0x64, STZ, DP), F(0x9C, STZ, ABS), F(0x74, STZ, DPX), F(0x9E, STZ, ABX),
    F(0x04, TSB, DP), F(0x0C, TSB, ABS), F(0x14, TRB, DP), F(0x1C, TRB, ABS),
};
/* clang-format on */

static uint32_t load(Cpu65816 *cpu, uint32_t address, uint32_t size)
{
    uint32_t value = 0;
    for (uint32_t i = 0; i < size; i++) {
        value |= (uint32_t)cpu->read(cpu, (address + i) & 0xFFFFFF) << 8 * i;
    }
    return value;
}

static void store(Cpu65816 *cpu, uint32_t address, uint32_t size, uint32_t value)
{
    for (uint32_t i = 0; i < size; i++) {
        cpu->write(cpu, (address + i) & 0xFFFFFF, (uint8_t)(value >> 8 * i));
    }
}

static uint32_t program_address(const Cpu65816 *cpu, uint32_t address)
{
    return (uint32_t)cpu->program_bank << 16 | (address & 0xFFFF);
}

static uint32_t fetch(Cpu65816 *cpu, uint32_t size)
{
    cpu->pc = (uint16_t)(cpu->pc + size);
    return load(cpu, program_address(cpu, cpu->pc - size), size);
}

static void idle(Cpu65816 *cpu, uint32_t cycles)
{
    while (cycles--) {
        cpu->idle(cpu);
    }
}

static void push(Cpu65816 *cpu, uint32_t size, uint32_t value)
{
    cpu->s = (uint16_t)(cpu->s - size);
    store(cpu, cpu->s + 1U, size, value);
}

static uint32_t pull(Cpu65816 *cpu, uint32_t size)
{
    cpu->s = (uint16_t)(cpu->s + size);
    return load(cpu, cpu->s + 1U - size, size);
}

static void set_flag(Cpu65816 *cpu, uint8_t flag, bool on)
{
    cpu->p = (uint8_t)(on ? cpu->p | flag : cpu->p & ~flag);
}

static void set_status(Cpu65816 *cpu, uint32_t status)
{
    cpu->p = (uint8_t)status;
    cpu->x &= cpu->p & X ? 0xFF : 0xFFFF;
    cpu->y &= cpu->p & X ? 0xFF : 0xFFFF;
}

static uint32_t sign_of(uint32_t size)
{
    return size == 1 ? 0x80 : 0x8000;
}

static uint32_t mask_of(uint32_t size)
{
    return 2 * sign_of(size) - 1;
}

/* Sets N and Z, and returns the value cut to its size. */
static uint32_t result(Cpu65816 *cpu, uint32_t size, uint32_t value)
{
    set_flag(cpu, N, value & sign_of(size));
    set_flag(cpu, Z, !(value & mask_of(size)));
    return value & mask_of(size);
}

static void set(Cpu65816 *cpu, uint16_t *to, uint32_t size, uint32_t value)
{
    *to = (uint16_t)((*to & ~mask_of(size)) | result(cpu, size, value));
}

static uint32_t direct(Cpu65816 *cpu, const uint16_t *index)
{
    uint32_t offset = fetch(cpu, 1);
    idle(cpu, (cpu->d & 0xFF ? 1U : 0U) + (index ? 1U : 0U));
    return (cpu->d + offset + (index ? *index : 0U)) & 0xFFFF;
}

static uint32_t on_stack(Cpu65816 *cpu)
{
    idle(cpu, 1);
    return (cpu->s + fetch(cpu, 1)) & 0xFFFF;
}

static uint32_t indexed(Cpu65816 *cpu, uint32_t base, uint32_t index, bool writes)
{
    idle(cpu, writes || !(cpu->p & X) || (base & 0xFF) + index > 0xFF);
    return base + index;
}

static uint32_t address_of(Cpu65816 *cpu, Mode mode, uint32_t size, bool writes)
{
    uint32_t bank = (uint32_t)cpu->data_bank << 16;
    /* clang-format off */
    switch (mode) {
    case DP:  return direct(cpu, 0);
    case DPX: return direct(cpu, &cpu->x);
    case DPY: return direct(cpu, &cpu->y);
    case IDP: return bank | load(cpu, direct(cpu, 0), 2);
    case IDX: return bank | load(cpu, direct(cpu, &cpu->x), 2);
    case IDY: return indexed(cpu, bank | load(cpu, direct(cpu, 0), 2), cpu->y, writes);
    case ILP: return load(cpu, direct(cpu, 0), 3);
    case ILY: return load(cpu, direct(cpu, 0), 3) + cpu->y;
    case SR:  return on_stack(cpu);
    case ISY: return indexed(cpu, bank | load(cpu, on_stack(cpu), 2), cpu->y, true);
    case ABS: return bank | fetch(cpu, 2);
    case ABX: return indexed(cpu, bank | fetch(cpu, 2), cpu->x, writes);
    case ABY: return indexed(cpu, bank | fetch(cpu, 2), cpu->y, writes);
    case LNG: return fetch(cpu, 3);
    case LNX: return fetch(cpu, 3) + cpu->x;
    default:  cpu->pc = (uint16_t)(cpu->pc + size); return program_address(cpu, cpu->pc - size);
    }
    /* clang-format on */
}

static void add(Cpu65816 *cpu, uint32_t size, uint32_t value)
{
    uint32_t a = cpu->a & mask_of(size), sum = a + value + (cpu->p & C);
    set_flag(cpu, V, ~(a ^ value) & (a ^ sum) & sign_of(size));
    set_flag(cpu, C, sum > mask_of(size));
    set(cpu, &cpu->a, size, sum);
}

static void compare(Cpu65816 *cpu, uint32_t size, uint32_t own, uint32_t value)
{
    set_flag(cpu, C, (own & mask_of(size)) >= value);
    result(cpu, size, own - value);
}

/* clang-format off */
static void use(Cpu65816 *cpu, const Form *form, uint32_t size, uint32_t value)
{
    switch (form->operation) {
    case ORA: set(cpu, &cpu->a, size, cpu->a | value); break;
    case AND: set(cpu, &cpu->a, size, cpu->a & value); break;
    case EOR: set(cpu, &cpu->a, size, cpu->a ^ value); break;
    case LDA: set(cpu, &cpu->a, size, value); break;
    case LDX: set(cpu, &cpu->x, size, value); break;
    case LDY: set(cpu, &cpu->y, size, value); break;
    case ADC: add(cpu, size, value); break;
    case SBC: add(cpu, size, value ^ mask_of(size)); break;
    case CMP: compare(cpu, size, cpu->a, value); break;
    case CPX: compare(cpu, size, cpu->x, value); break;
    case CPY: compare(cpu, size, cpu->y, value); break;
    default:
        set_flag(cpu, Z, !(cpu->a & value));
        if (form->mode != IMM) {
            set_flag(cpu, N, value & sign_of(size));
            set_flag(cpu, V, value & sign_of(size) >> 1);
        }
    }
}

static uint32_t modify(Cpu65816 *cpu, Operation operation, uint32_t size, uint32_t value)
{
    bool carry = cpu->p & C && (operation == ROL || operation == ROR);
    idle(cpu, 1);
    switch (operation) {
    case ASL: case ROL: set_flag(cpu, C, value & sign_of(size)); return result(cpu, size, value << 1 | carry);
    case LSR: case ROR: set_flag(cpu, C, value & 1); return result(cpu, size, value >> 1 | carry * sign_of(size));
    case INC: return result(cpu, size, value + 1);
    case DEC: return result(cpu, size, value - 1);
    default: set_flag(cpu, Z, !(cpu->a & value)); return operation == TSB ? value | cpu->a : value & ~(uint32_t)cpu->a;
    }
}
/* clang-format on */

static void run_form(Cpu65816 *cpu, const Form *form)
{
    Operation op = form->operation;
    bool of_index = (op >= LDX && op <= CPY) || op == STX || op == STY, writes = op == STA || op >= STX;
    uint32_t size = cpu->p & (of_index ? X : M) ? 1 : 2;
    if (form->mode == ACC) {
        set(cpu, &cpu->a, size, modify(cpu, op, size, cpu->a & mask_of(size)));
        return;
    }
    uint32_t address = address_of(cpu, form->mode, size, writes);
    if (op >= ASL) {
        store(cpu, address, size, modify(cpu, op, size, load(cpu, address, size)));
    } else if (writes) {
        store(cpu, address, size, op == STA ? cpu->a : op == STX ? cpu->x : op == STY ? cpu->y : 0);
    } else {
        use(cpu, form, size, load(cpu, address, size));
    }
}

static void branch(Cpu65816 *cpu, bool taken)
{
    int8_t distance = (int8_t)fetch(cpu, 1);
    idle(cpu, taken);
    cpu->pc = (uint16_t)(cpu->pc + (taken ? distance : 0));
}

static void jump_long(Cpu65816 *cpu, uint32_t address)
{
    cpu->pc = (uint16_t)address;
    cpu->program_bank = (uint8_t)(address >> 16);
}

static void call(Cpu65816 *cpu, uint32_t address)
{
    push(cpu, 2, cpu->pc - 1U);
    cpu->pc = (uint16_t)address;
}

static uint16_t table_entry(Cpu65816 *cpu)
{
    return (uint16_t)load(cpu, program_address(cpu, fetch(cpu, 2) + cpu->x), 2);
}

/* clang-format off */
/* All of these have one idle cycle, and some have more. */
static bool run_other(Cpu65816 *cpu, uint32_t opcode)
{
    uint32_t m = cpu->p & M ? 1 : 2, x = cpu->p & X ? 1 : 2;
    idle(cpu, 1);
    switch (opcode) {
    case 0x20: /* JSR */ call(cpu, fetch(cpu, 2)); break;
    case 0xFC: /* JSR */ call(cpu, table_entry(cpu)); break;
    case 0x7C: /* JMP */ cpu->pc = table_entry(cpu); break;
    case 0x60: /* RTS */ idle(cpu, 2); cpu->pc = (uint16_t)(pull(cpu, 2) + 1); break;
    case 0x40: /* RTI */ idle(cpu, 1); set_status(cpu, pull(cpu, 1)); jump_long(cpu, pull(cpu, 3)); break;
    case 0x48: /* PHA */ push(cpu, m, cpu->a); break;
    case 0xDA: /* PHX */ push(cpu, x, cpu->x); break;
    case 0x5A: /* PHY */ push(cpu, x, cpu->y); break;
    case 0x08: /* PHP */ push(cpu, 1, cpu->p); break;
    case 0x8B: /* PHB */ push(cpu, 1, cpu->data_bank); break;
    case 0x4B: /* PHK */ push(cpu, 1, cpu->program_bank); break;
    case 0x68: /* PLA */ idle(cpu, 1); set(cpu, &cpu->a, m, pull(cpu, m)); break;
    case 0xFA: /* PLX */ idle(cpu, 1); set(cpu, &cpu->x, x, pull(cpu, x)); break;
    case 0x7A: /* PLY */ idle(cpu, 1); set(cpu, &cpu->y, x, pull(cpu, x)); break;
    case 0x28: /* PLP */ idle(cpu, 1); set_status(cpu, pull(cpu, 1)); break;
    case 0xAB: /* PLB */ idle(cpu, 1); cpu->data_bank = (uint8_t)result(cpu, 1, pull(cpu, 1)); break;
    case 0xC2: /* REP */ set_status(cpu, cpu->p & ~fetch(cpu, 1)); break;
    case 0xE2: /* SEP */ set_status(cpu, cpu->p | fetch(cpu, 1)); break;
    case 0x18: case 0x38: /* CLC, SEC */ set_flag(cpu, C, opcode & 0x20); break;
    case 0x58: case 0x78: /* CLI, SEI */ set_flag(cpu, I, opcode & 0x20); break;
    case 0xB8: /* CLV */ set_flag(cpu, V, false); break;
    case 0xD8: /* CLD */ set_flag(cpu, D, false); break;
    case 0xE8: /* INX */ set(cpu, &cpu->x, x, cpu->x + 1U); break;
    case 0xC8: /* INY */ set(cpu, &cpu->y, x, cpu->y + 1U); break;
    case 0xCA: /* DEX */ set(cpu, &cpu->x, x, cpu->x - 1U); break;
    case 0x88: /* DEY */ set(cpu, &cpu->y, x, cpu->y - 1U); break;
    case 0xAA: /* TAX */ set(cpu, &cpu->x, x, cpu->a); break;
    case 0xA8: /* TAY */ set(cpu, &cpu->y, x, cpu->a); break;
    case 0x8A: /* TXA */ set(cpu, &cpu->a, m, cpu->x); break;
    case 0x98: /* TYA */ set(cpu, &cpu->a, m, cpu->y); break;
    case 0x9B: /* TXY */ set(cpu, &cpu->y, x, cpu->x); break;
    case 0xBB: /* TYX */ set(cpu, &cpu->x, x, cpu->y); break;
    case 0xBA: /* TSX */ set(cpu, &cpu->x, x, cpu->s); break;
    case 0x9A: /* TXS */ cpu->s = cpu->x; break;
    case 0x5B: /* TCD */ set(cpu, &cpu->d, 2, cpu->a); break;
    case 0xEB: /* XBA */ idle(cpu, 1); cpu->a = (uint16_t)(cpu->a << 8 | result(cpu, 1, cpu->a >> 8)); break;
    case 0xCB: /* WAI */ idle(cpu, 1); cpu->waiting = true; break;
    case 0xFB: /* XCE, into native mode only */ return !(cpu->p & C);
    default: return opcode == 0xEA; /* NOP */
    }
    return !(cpu->p & D);
}
/* clang-format on */

void cpu65816_reset(Cpu65816 *cpu)
{
    cpu->p = M | X | I;
    cpu->s = 0x1FF;
    jump_long(cpu, load(cpu, RESET_VECTOR, 2));
}

bool cpu65816_step(Cpu65816 *cpu, bool irq)
{
    static const uint8_t tested[] = {N, V, C, Z};
    cpu->waiting &= !irq;
    if (cpu->waiting) {
        idle(cpu, 1);
        return true;
    }
    if (irq && !(cpu->p & I)) {
        idle(cpu, 2);
        push(cpu, 3, program_address(cpu, cpu->pc));
        push(cpu, 1, cpu->p);
        set_flag(cpu, I, true);
        jump_long(cpu, load(cpu, IRQ_VECTOR, 2));
        return true;
    }
    uint32_t opcode = fetch(cpu, 1);
    if (forms[opcode].known) {
        run_form(cpu, &forms[opcode]);
    } else if ((opcode & 0x1F) == 0x10 || opcode == 0x80) {
        branch(cpu, opcode == 0x80 || !(cpu->p & tested[opcode >> 6]) == !(opcode & 0x20));
    } else if (opcode == 0x4C || opcode == 0x6C) {
        cpu->pc = (uint16_t)(opcode == 0x4C ? fetch(cpu, 2) : load(cpu, fetch(cpu, 2), 2));
    } else if (opcode == 0x5C) {
        jump_long(cpu, fetch(cpu, 3));
    } else {
        return run_other(cpu, opcode);
    }
    return true;
}
