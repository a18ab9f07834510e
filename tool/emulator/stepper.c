/* The module "stepper": libmgba's Game Boy, run by the instruction. */
#include "emulator/backend.h"

#include <limits.h>
/* It sets the macros that the other headers' layouts depend on. */
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gb/core.h>
#include <mgba/internal/gb/gb.h>
#include <mgba/internal/gb/io.h>
#include <mgba/internal/sm83/sm83.h>

enum { STRIDE = 256, ROWS = 224, SAMPLE_RATE = 32768, MOST_PAIRS = 4096, LARGEST_BATTERY = 0x20000 };
/* Bit 3 of the opcode makes it DEC, and the next two pick the pair. */
enum { INC_BC = 0x03 };

typedef struct {
    Machine *machine;
    struct mCore *core;
    struct GB *gb;
    struct SM83Memory bus; /* mGBA's own, which ours stands in front of */
    BusAddress at;
    color_t pixels[STRIDE * ROWS];
    uint8_t battery[LARGEST_BATTERY];
} Stepper;

/* mGBA's bus takes no pointer of ours. */
static _Thread_local Stepper *current;

static void ignore_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                       va_list arguments) /* NOLINT(readability-non-const-parameter) */
{
    (void)logger, (void)category, (void)level, (void)format, (void)arguments;
}

__attribute__((constructor)) static void silence_log(void)
{
    static struct mLogger logger = {.log = ignore_log};
    mLogSetDefaultLogger(&logger);
}

static void tell_access(uint16_t address, AccessKind kind, uint8_t value)
{
    const struct GB *gb = current->gb;
    const Access access = {current->at,
                           address,
                           kind,
                           value,
                           gb->memory.io[GB_REG_LCDC] & 0x80,
                           gb->memory.dmaRemaining > 0,
                           gb->audio.playingCh3,
                           (uint8_t)gb->video.mode,
                           (uint8_t)gb->video.ly};
    INSPECTOR_TELL(current->machine->inspector, access, watcher, &access)
}

static uint8_t on_load(struct SM83Core *cpu, uint16_t address)
{
    tell_access(address, ACCESS_READ, 0);
    return current->bus.load8(cpu, address);
}

static void on_store(struct SM83Core *cpu, uint16_t address, int8_t value)
{
    tell_access(address, ACCESS_WRITE, (uint8_t)value);
    current->bus.store8(cpu, address, value);
}

static void close_core(void *data)
{
    struct mCore *core = data;
    mCoreConfigDeinit(&core->config);
    core->deinit(core);
}

static bool open_core(Machine *machine)
{
    const EmulatorSetup *setup = machine->setup;
    bool cgb = setup->model == MODEL_CGB;
    Stepper *stepper = machine->core = current = NEW(machine->cx, Stepper);
    struct mCore *core = GBCoreCreate();
    core->init(core);
    mCoreInitConfig(core, NULL);
    mem_own(machine->cx, core, close_core);
    core->setVideoBuffer(core, stepper->pixels, STRIDE);
    core->setAudioBufferSize(core, MOST_PAIRS);
    for (int side = 0; side < 2; side++) {
        blip_set_rates(core->getAudioChannel(core, side), core->frequency(core), SAMPLE_RATE);
    }
    if (!core->loadROM(
            core, VFileFromMemory(mem_copy(machine->cx, setup->rom, setup->rom_size), setup->rom_size))) {
        diag_error(machine->cx, NOWHERE, "the stepper refuses this ROM");
        return false;
    }
    struct GB *gb = core->board;
    gb->model = cgb ? GB_MODEL_CGB : GB_MODEL_DMG;
    core->reset(core);
    memset(stepper->battery, 0xFF, LARGEST_BATTERY);
    core->loadSave(core, VFileFromMemory(stepper->battery, LARGEST_BATTERY));

    stepper->machine = machine;
    stepper->core = core;
    stepper->gb = gb;
    stepper->bus = gb->cpu->memory;
    gb->cpu->memory.load8 = on_load;
    gb->cpu->memory.store8 = on_store;
    machine->areas[AREA_ROM] = (Span){gb->memory.rom, setup->rom_size};
    machine->areas[AREA_VRAM] = (Span){gb->video.vram, cgb ? 0x4000 : 0x2000};
    machine->areas[AREA_BATTERY] = (Span){stepper->battery, gb->sramSize};
    machine->areas[AREA_WRAM] = (Span){gb->memory.wram, cgb ? 0x8000 : 0x2000};
    machine->areas[AREA_HIGH].size = HIGH_SIZE;
    machine->frames_a_second = 4194304.0 / CYCLES_A_FRAME;
    machine->sample_rate = SAMPLE_RATE;
    machine->frame = (Frame){NULL, 160, 144, STRIDE * sizeof(color_t), PIXELS_XBGR8888};
    return true;
}

static BusAddress program_counter(const struct GB *gb)
{
    uint16_t pc = gb->cpu->pc;
    return BUS_ADDRESS(pc >= 0x4000 && pc < 0x8000 ? gb->memory.currentBank : 0, pc);
}

/* mGBA's clock runs at 8 MHz, and wraps. */
static uint32_t cycles_since(struct GB *gb, uint32_t *then)
{
    uint32_t now = (uint32_t)mTimingCurrentTime(&gb->timing);
    uint32_t ticks = now - *then;
    *then = now;
    return gb->doubleSpeed ? ticks : ticks / 2;
}

/* Mirrors SM83Run, which lets all the time of a HALT pass inside processEvents. */
static void run_instruction(Stepper *stepper, uint32_t frame)
{
    struct GB *gb = stepper->gb;
    struct SM83Core *cpu = gb->cpu;
    Inspector *inspector = stepper->machine->inspector;
    uint32_t clock = (uint32_t)mTimingCurrentTime(&gb->timing);
    bool halted = cpu->halted;
    while (cpu->cycles >= cpu->nextEvent && gb->video.frameCounter == frame) {
        cpu->irqh.processEvents(cpu);
    }
    Instruction done = {.at = program_counter(gb), .sp_before = cpu->sp};
    done.halted_cycles = halted ? cycles_since(gb, &clock) : 0;
    if (gb->video.frameCounter == frame) {
        stepper->at = done.at;
        done.opcode = cpu->irqPending ? OPCODE_INTERRUPT : GBView8(cpu, cpu->pc, -1);
        if ((done.opcode & 0x1C7) == INC_BC) {
            const uint16_t pairs[] = {cpu->bc, cpu->de, cpu->hl, cpu->sp};
            tell_access(pairs[done.opcode >> 4], ACCESS_COUNT_PAIR, 0);
        }
        /* mGBA's own `step` can run on through a HALT, and into the instruction after it. */
        do {
            SM83Tick(cpu);
        } while (cpu->executionState != SM83_CORE_FETCH && !cpu->halted);
    }
    done.cycles = cycles_since(gb, &clock);
    if (cpu->halted) {
        done.halted_cycles += done.cycles - MIN(done.cycles, 4U);
        done.cycles = MIN(done.cycles, 4U);
    }
    done.next = program_counter(gb);
    done.sp = cpu->sp;
    inspector->cycles += done.cycles + done.halted_cycles;
    inspector->halted_cycles += done.halted_cycles;
    INSPECTOR_TELL(inspector, instruction, watcher, &done)
}

static void step(Machine *machine, Buttons buttons)
{
    static const Buttons keys[] = {BUTTON_A,     BUTTON_B,    BUTTON_SELECT, BUTTON_START,
                                   BUTTON_RIGHT, BUTTON_LEFT, BUTTON_UP,     BUTTON_DOWN};
    Stepper *stepper = current = machine->core;
    struct mCore *core = stepper->core;
    uint32_t down = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        down |= buttons & keys[i] ? 1U << i : 0;
    }
    core->setKeys(core, down);
    for (uint32_t frame = stepper->gb->video.frameCounter; stepper->gb->video.frameCounter == frame;) {
        run_instruction(stepper, frame);
    }
    machine->frame.pixels = stepper->pixels;
    VEC_RESERVE(machine->cx, &machine->samples, MOST_PAIRS * 2);
    for (int side = 0; side < 2; side++) {
        int pairs = blip_read_samples(core->getAudioChannel(core, side), machine->samples.items + side,
                                      MOST_PAIRS, true);
        machine->samples.count = (size_t)pairs * 2;
    }
}

static void copy_high(Machine *machine, uint8_t *high, bool in)
{
    struct GB *gb = ((Stepper *)machine->core)->gb;
    uint8_t *const parts[] = {gb->video.oam.raw, gb->memory.io, gb->memory.hram, &gb->memory.ie};
    backend_copy_high(parts, high, in);
}

static void save(Machine *machine, Context *cx, Bytes *state)
{
    struct mCore *core = ((Stepper *)machine->core)->core;
    size_t offset = bytes_append(cx, state, NULL, core->stateSize(core));
    core->saveState(core, state->items + offset);
}

static bool load(Machine *machine, const uint8_t *state, size_t size)
{
    current = machine->core;
    return size == current->core->stateSize(current->core) && current->core->loadState(current->core, state);
}

const Backend stepper_backend = {open_core, step, copy_high, save, load};
