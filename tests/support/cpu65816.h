/* The Super Nintendo's CPU in native mode, by the bus cycle, as the W65C816S data sheet lists them. It leaves
 * out what the runtime must not use: decimal mode, block moves, BRK, COP, STP and WDM. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Cpu65816 Cpu65816;
struct Cpu65816 {
    uint8_t (*read)(Cpu65816 *cpu, uint32_t address);
    void (*write)(Cpu65816 *cpu, uint32_t address, uint8_t value);
    void (*idle)(Cpu65816 *cpu);
    uint16_t a, x, y, s, d, pc;
    uint8_t p, data_bank, program_bank;
    bool waiting; /* after WAI */
};

/* The three functions are set beforehand. */
void cpu65816_reset(Cpu65816 *cpu);
/* Runs an instruction, or turns to the handler if `irq` is up. False for an instruction that is left out. */
bool cpu65816_step(Cpu65816 *cpu, bool irq);
