#include "snes_bus.h"

#include "base/files.h"
#include "cpu65816.h"
#include "engines/fmv/rom.h"
#include "snes/audio/rules/sound_layout.h"
#include "snes/core/registers.h"
#include "snes/fmv/rules/layout.h"

#include <glib.h>

/* Times are in cycles of the master clock. A dot is four, and a byte of DMA eight. */
enum {
    LINE = 1364,
    DRAWN_FROM = 88,
    DRAWN_TO = 1096,
    REFRESH_AT = 538,
    REFRESH = 40,
    HDMA_AT = 1104,
    IRQ_DELAY = 14,
    MILLISECOND = 21477,
    SPC_BYTE = 540,
};
enum {
    VBLANK_LINE = 225,
    STEP_LINE = 241,
    WRAM_SIZE = 0x20000,
    CHANNELS = 8,
    DMA_RUN = 16,
    OPCODE_JMP = 0x4C
};

typedef struct {
    uint8_t mode, port;
    uint16_t source;
    uint8_t bank, size[2], indirect_bank;
    uint16_t table;
    uint8_t lines, spare[5];
} Channel;
_Static_assert(sizeof(Channel) == 16, "as the registers lie");

typedef struct {
    Cpu65816 cpu;
    Machine *machine;
    GRand *random;
    SnesVerdict verdict;
    uint32_t instruction, interrupted, writes_to_cut;
    uint64_t now, next_drawing;
    uint32_t line, cycle, lines, fields;
    uint8_t io[0x2400]; /* from $2000, as last written */
    Channel channels[CHANNELS];
    uint8_t hdma_ended, hdma_due;
    bool irq, in_dma;
    uint16_t latched[2], pad, pad_shift;
    bool high_byte[2];
    uint32_t wram_address;
    struct {
        bool booting, receiving;
        uint8_t count, shown[2], next[2];
        uint64_t ready_at;
    } spc;
    MsuHeader header;
    uint32_t msu_offset;
    uint64_t data_ready_at, track_ready_at;
    uint8_t wram[WRAM_SIZE], battery[ROM_BATTERY_SIZE];
} Bus;

#define REGISTER(bus, address) ((bus)->io[(address)-0x2000])

static void forbid(Bus *bus, bool broken, const char *what)
{
    if (broken && !bus->verdict.fault) {
        bus->verdict.fault = str_format(bus->machine->cx, "the code at %06X %s, at dot %u of line %u",
                                        bus->instruction, what, bus->cycle / 4, bus->line);
    }
}

static uint32_t number_at(const Bus *bus, uint32_t address, uint32_t size)
{
    return REGISTER(bus, address) | (size > 1 ? number_at(bus, address + 1, size - 1) << 8 : 0);
}

static uint64_t some_time_within(Bus *bus, int32_t cycles)
{
    return bus->now + (uint32_t)g_rand_int_range(bus->random, 1, cycles);
}

static void judge_port(Bus *bus, uint32_t port)
{
    bool busy = !(REGISTER(bus, INIDISP) & FORCED_BLANK) && bus->line < VBLANK_LINE;
    bool drawing = busy && bus->line && bus->cycle >= DRAWN_FROM && bus->cycle < DRAWN_TO;
    forbid(bus, busy && (port == VMDATAL || port == VMDATAH), "wrote to VRAM outside a blank");
    forbid(bus, busy && port == OAMDATA, "wrote to OAM outside a blank");
    forbid(bus, drawing && port == CGDATA, "wrote to CGRAM outside a blank");
}

/* NULL for I/O, and for nothing. */
static uint8_t *memory_at(Bus *bus, uint32_t address)
{
    uint32_t bank = address >> 16, low = address & 0xFFFF;
    const EmulatorSetup *setup = bus->machine->setup;
    if (bank >> 1 == 0x3F || (!(bank & 0x40) && low < 0x2000)) {
        return &bus->wram[bank & 0x40 ? address % WRAM_SIZE : low];
    }
    if (address & 0x408000) {
        return (uint8_t *)&setup->rom[address & (setup->rom_size - 1)];
    }
    return bank & 0x20 && low >= 0x6000 ? &bus->battery[low % ROM_BATTERY_SIZE] : NULL;
}

static uint8_t table_byte(Bus *bus, Channel *channel)
{
    const uint8_t *byte = memory_at(bus, (uint32_t)channel->bank << 16 | channel->table++);
    forbid(bus, !byte, "left HDMA a table outside memory");
    return byte ? *byte : 0;
}

/* Returns the cycles that one line of HDMA takes. */
static uint32_t run_hdma(Bus *bus)
{
    static const uint8_t sizes[] = {1, 2, 2, 4, 4, 4, 2, 4};
    uint32_t cycles = 0;
    for (uint8_t i = 0, bit = 1; i < CHANNELS; i++, bit = (uint8_t)(bit << 1)) {
        Channel *channel = &bus->channels[i];
        if (!(REGISTER(bus, HDMAEN) & ~bus->hdma_ended & bit)) {
            continue;
        }
        cycles += cycles ? 8 : 26;
        if (bus->hdma_due & bit) {
            judge_port(bus, INIDISP | channel->port);
            cycles += 8U * sizes[channel->mode & 7];
            channel->table =
                (uint16_t)(channel->table + (channel->mode & DMAP_INDIRECT ? 0 : sizes[channel->mode & 7]));
        }
        bool renews = (--channel->lines & 0x7F) == 0;
        if (renews) {
            channel->lines = table_byte(bus, channel);
            bus->hdma_ended |= channel->lines ? 0 : bit;
            channel->table += channel->mode & DMAP_INDIRECT ? 2 : 0;
            cycles += channel->mode & DMAP_INDIRECT ? 16 : 0;
        }
        bus->hdma_due =
            (uint8_t)(renews || channel->lines & 0x80 ? bus->hdma_due | bit : bus->hdma_due & ~bit);
    }
    return cycles;
}

static void pass(Bus *bus, uint32_t cycles)
{
    while (cycles) {
        uint32_t from = bus->cycle, step = MIN(cycles, LINE - from), to = from + step;
        uint32_t timer = number_at(bus, HTIMEL, 2) * 4 + IRQ_DELAY;
        bus->now += step;
        bus->cycle = to;
        cycles += (from < REFRESH_AT && to >= REFRESH_AT ? REFRESH : 0) - step;
        if (from < timer && to >= timer && REGISTER(bus, NMITIMEN) &&
            bus->line == number_at(bus, VTIMEL, 2)) {
            forbid(bus, bus->in_dma, "ran DMA past the end of the blank");
            bus->irq = true;
            bus->interrupted = bus->instruction;
            bus->next_drawing = bus->now + LINE - to + DRAWN_FROM;
        }
        if (from < HDMA_AT && to >= HDMA_AT && bus->line < VBLANK_LINE) {
            cycles += run_hdma(bus);
        }
        if (to == LINE) {
            bus->cycle = 0;
            bus->line = (bus->line + 1) % bus->lines;
            bus->fields += bus->line == STEP_LINE;
            if (bus->line == 0) {
                forbid(bus, REGISTER(bus, HDMAEN), "left HDMA on through the blank");
                bus->hdma_ended = bus->hdma_due = 0;
            }
        }
    }
}

static uint8_t read_msu_data(Bus *bus, uint32_t count)
{
    forbid(bus, bus->now < bus->data_ready_at, "read the MSU-1's data while it was seeking");
    uint32_t at = bus->msu_offset;
    bus->msu_offset += count;
    forbid(bus, bus->msu_offset > MSU_HEADER_SIZE + bus->header.frames * bus->header.frame_bytes,
           "read past the end of the data file");
    return at < sizeof bus->header ? ((const uint8_t *)&bus->header)[at] : 0;
}

/* Only what goes to WRAM is kept. */
static void run_dma(Bus *bus, Channel *channel)
{
    uint32_t port = INIDISP | channel->port;
    uint32_t left = (uint16_t)((channel->size[0] | channel->size[1] << 8) - 1) + 1U;
    forbid(bus, REGISTER(bus, HDMAEN), "started DMA while HDMA was on, which can hang early consoles");
    bus->in_dma = true;
    pass(bus, 32);
    for (uint32_t run; left; left -= run) {
        const uint8_t *source = memory_at(bus, (uint32_t)channel->bank << 16 | channel->source);
        run = port == WMDATA ? 1 : MIN(left, DMA_RUN);
        forbid(bus, !source && channel->source != MSU_READ, "ran DMA from outside memory");
        uint8_t value = source ? *source : read_msu_data(bus, run);
        if (port == WMDATA) {
            bus->wram[bus->wram_address++ % WRAM_SIZE] = value;
        }
        judge_port(bus, port);
        pass(bus, 8 * run);
        judge_port(bus, port);
        channel->source = (uint16_t)(channel->source + (channel->mode & DMAP_FIXED ? 0 : run));
    }
    channel->size[0] = channel->size[1] = 0;
    bus->in_dma = false;
}

/* The boot ROM and the driver both echo port 0. */
static void send_to_spc(Bus *bus, uint8_t value)
{
    uint8_t order = REGISTER(bus, APUIO1);
    bus->spc.ready_at = bus->spc.booting ? bus->now + SPC_BYTE : some_time_within(bus, MILLISECOND);
    bus->spc.next[0] = value;
    if (!bus->spc.booting && order == SPC_LOAD) {
        bus->spc.booting = true;
        bus->spc.next[0] = 0xAA;
        bus->spc.next[1] = 0xBB;
    } else if (bus->spc.receiving && value == bus->spc.count) {
        bus->spc.count++;
    } else if (bus->spc.booting) {
        bus->spc.count = 0;
        bus->spc.booting = bus->spc.receiving = order;
        bus->spc.next[1] = order ? 0xBB : 0;
    }
}

static uint8_t read_io(Bus *bus, uint32_t port)
{
    if (port >= DMAP0 && port < DMAP0 + sizeof bus->channels) {
        return ((uint8_t *)bus->channels)[port - DMAP0];
    }
    if (port >= MSU_ID && port <= MSU_CONTROL) {
        return (uint8_t) "S-MSU1"[port - MSU_ID];
    }
    switch (port) {
    case MSU_STATUS:
        return (bus->now < bus->data_ready_at ? MSU_DATA_BUSY : 0) |
               (bus->now < bus->track_ready_at ? MSU_AUDIO_BUSY : 0);
    case MSU_READ:
        return read_msu_data(bus, 1);
    case SLHV:
        bus->latched[0] = (uint16_t)(bus->cycle / 4);
        bus->latched[1] = (uint16_t)bus->line;
        return 0;
    case OPHCT:
    case OPVCT:
        bus->high_byte[port & 1] ^= 1;
        return (uint8_t)(bus->latched[port & 1] >> (bus->high_byte[port & 1] ? 0 : 8));
    case STAT78:
        bus->high_byte[0] = bus->high_byte[1] = false;
        return bus->machine->setup->pal ? STAT78_PAL : 0;
    case APUIO0:
    case APUIO1:
        if (bus->now >= bus->spc.ready_at) {
            memcpy(bus->spc.shown, bus->spc.next, sizeof bus->spc.shown);
        }
        return bus->spc.shown[port & 1];
    case JOYSER0:
        return bus->pad >> (bus->pad_shift++ & 15) & 1;
    case TIMEUP:
        bus->irq = false;
        return 0;
    case RDMPYL:
    case RDMPYL + 1:
        return (uint8_t)(REGISTER(bus, WRMPYA) * REGISTER(bus, WRMPYB) >> (port & 1) * 8);
    default:
        forbid(bus, port != JOYSER0 + 1, "read an address that gives nothing");
        return 0;
    }
}

static void write_io(Bus *bus, uint32_t port, uint8_t value)
{
    if (port >= DMAP0 && port < DMAP0 + sizeof bus->channels) {
        ((uint8_t *)bus->channels)[port - DMAP0] = value;
        return;
    }
    judge_port(bus, port);
    if (port == INIDISP && (REGISTER(bus, port) ^ value) & FORCED_BLANK && bus->irq) {
        bus->instruction = bus->interrupted;
        int64_t spare = (int64_t)(bus->next_drawing - bus->now) / 4;
        forbid(bus, spare < 0, "held up the interrupt at an edge of the picture");
        bus->verdict.spare_dots = MIN(bus->verdict.spare_dots, (uint32_t)spare);
    }
    forbid(bus, port == MSU_CONTROL && bus->now < bus->track_ready_at, "used a track that was still opening");
    forbid(bus, port >= DMAP0, "wrote to an address where nothing is");
    REGISTER(bus, MIN(port, DMAP0)) = value;
    if (port == MSU_SEEK + 3) {
        bus->msu_offset = number_at(bus, MSU_SEEK, 4);
        bus->data_ready_at = some_time_within(bus, 20 * MILLISECOND);
    } else if (port == MSU_TRACK + 1) {
        bus->track_ready_at = some_time_within(bus, 20 * MILLISECOND);
    } else if (port == APUIO0) {
        send_to_spc(bus, value);
    } else if (port == WMADDL + 2) {
        bus->wram_address = number_at(bus, WMADDL, 3);
    } else if (port == JOYSER0) {
        bus->pad_shift = 0;
    } else if (port == NMITIMEN) {
        bus->irq &= value != 0;
    }
    for (int i = 0; port == MDMAEN && i < CHANNELS; i++) {
        if (value >> i & 1) {
            run_dma(bus, &bus->channels[i]);
        }
    }
}

static uint32_t access_time(const Bus *bus, uint32_t address)
{
    uint32_t low = address & 0xFFFF;
    if (address & 0x408000) {
        return address & 0x800000 && REGISTER(bus, MEMSEL) ? 6 : 8;
    }
    return low < 0x2000 || low >= 0x6000 ? 8 : low >= 0x4000 && low < NMITIMEN ? 12 : 6;
}

static uint8_t on_read(Cpu65816 *cpu, uint32_t address)
{
    Bus *bus = (Bus *)cpu;
    const uint8_t *byte = memory_at(bus, address);
    pass(bus, access_time(bus, address));
    return byte ? *byte : read_io(bus, address & 0xFFFF);
}

static void on_write(Cpu65816 *cpu, uint32_t address, uint8_t value)
{
    Bus *bus = (Bus *)cpu;
    uint8_t *byte = memory_at(bus, address);
    bool to_ram = byte && (uintptr_t)byte - (uintptr_t)bus < sizeof *bus;
    pass(bus, access_time(bus, address));
    forbid(bus, byte && !to_ram, "wrote to ROM");
    bus->verdict.off |= to_ram && byte >= bus->battery && bus->writes_to_cut && --bus->writes_to_cut == 0;
    if (!byte) {
        write_io(bus, address & 0xFFFF, value);
    } else if (to_ram && !bus->verdict.off) {
        *byte = value;
    }
}

static void on_idle(Cpu65816 *cpu)
{
    /* Nothing but the timer ends a wait, so the lines before its own go by whole. */
    Bus *bus = (Bus *)cpu;
    pass(bus, cpu->waiting && bus->line != number_at(bus, VTIMEL, 2) ? LINE - bus->cycle : 6);
}

static bool open_bus(Machine *machine)
{
    Bus *bus = machine->core = NEW(machine->cx, Bus);
    bus->cpu = (Cpu65816){.read = on_read, .write = on_write, .idle = on_idle};
    bus->machine = machine;
    bus->verdict.spare_dots = LINE;
    bus->random =
        mem_own(machine->cx, g_rand_new_with_seed(machine->setup->ram_seed), (void (*)(void *))g_rand_free);
    bus->lines = machine->setup->pal ? 312 : 262;
    bus->spc.booting = true;
    bus->spc.next[0] = 0xAA;
    bus->spc.next[1] = 0xBB;
    REGISTER(bus, INIDISP) = FORCED_BLANK;
    machine->areas[AREA_WRAM] = (Span){bus->wram, sizeof bus->wram};
    machine->areas[AREA_BATTERY] = (Span){bus->battery, sizeof bus->battery};
    cpu65816_reset(&bus->cpu);
    FILE *data = fopen(path_with_extension(machine->cx, machine->setup->rom_path, ".msu"), "rb");
    return data && (fread(&bus->header, sizeof bus->header, 1, data) == 1) & (fclose(data) == 0);
}

static void step_bus(Machine *machine, Buttons buttons)
{
    Bus *bus = machine->core;
    bus->pad = buttons;
    for (uint32_t field = bus->fields; bus->fields == field && !bus->verdict.fault && !bus->verdict.off;) {
        bus->instruction = (uint32_t)bus->cpu.program_bank << 16 | bus->cpu.pc;
        /* cc65 calls through a pointer by way of a jump in RAM. */
        forbid(bus, bus->cpu.pc < 0x8000 && bus->wram[bus->cpu.pc] != OPCODE_JMP, "is outside the ROM");
        forbid(bus, bus->cpu.s >> 8 != 1, "has overrun its stack");
        forbid(bus, !cpu65816_step(&bus->cpu, bus->irq), "is no instruction that the runtime uses");
    }
}

/* A state has pointers in it, so it lasts only until the power goes off. */
static void save_bus(Machine *machine, Context *cx, Bytes *state)
{
    bytes_append(cx, state, machine->core, sizeof(Bus));
}

static bool load_bus(Machine *machine, const uint8_t *state, size_t size)
{
    memcpy(machine->core, state, MIN(size, sizeof(Bus)));
    return size == sizeof(Bus);
}

const Backend snes_bus_backend = {.open = open_bus, .step = step_bus, .save = save_bus, .load = load_bus};

SnesVerdict snes_bus_verdict(const Emulator *emulator)
{
    return ((const Bus *)emulator->machine.core)->verdict;
}

void snes_bus_cut_power(Emulator *emulator, uint32_t writes)
{
    ((Bus *)emulator->machine.core)->writes_to_cut = writes;
}
