/* Watching a Game Boy by the instruction. Only CORE_STEPPER can. profile.h and strict.h are built on this. */
#pragma once

#include "emulator/emulator.h"

/* Time is counted in T-cycles of the CPU, of which a frame has twice as many at double speed. */
enum { CYCLES_A_FRAME = 70224, OPCODE_INTERRUPT = 0x100, LD_SP_NN = 0x31 };

typedef struct {
    BusAddress at, next; /* the instruction, and the one that follows it */
    uint16_t opcode;     /* or OPCODE_INTERRUPT, when the CPU turns to a handler */
    uint16_t sp_before, sp;
    uint32_t cycles, halted_cycles;
} Instruction;

/* A read or write of data, about to happen. To count a pair of registers up or down puts it on the bus too.
 */
typedef enum { ACCESS_READ, ACCESS_WRITE, ACCESS_COUNT_PAIR } AccessKind;
typedef struct {
    BusAddress at; /* the instruction */
    uint16_t address;
    AccessKind kind;
    uint8_t value; /* of a write */
    bool lcd_on, oam_dma, wave_on;
    uint8_t mode, line; /* of the PPU */
} Access;

/* Any hook may be NULL. */
typedef struct Watcher {
    struct Watcher *next;
    void (*instruction)(struct Watcher *watcher, const Instruction *instruction);
    void (*access)(struct Watcher *watcher, const Access *access);
    void (*frame)(struct Watcher *watcher);
    void (*power_on)(struct Watcher *watcher);
} Watcher;

typedef struct {
    Watcher *watchers;
    uint64_t cycles, halted_cycles; /* since the emulator was opened */
} Inspector;

/* NULL unless the core is CORE_STEPPER. */
Inspector *emulator_inspector(Emulator *emulator);

static inline void inspector_add(Inspector *inspector, Watcher *watcher)
{
    watcher->next = inspector->watchers;
    inspector->watchers = watcher;
}

#define INSPECTOR_TELL(inspector, hook, ...)                                           \
    for (Watcher *watcher = (inspector)->watchers; watcher; watcher = watcher->next) { \
        if (watcher->hook) {                                                           \
            watcher->hook(__VA_ARGS__);                                                \
        }                                                                              \
    }
