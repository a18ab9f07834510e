#include "emulator/strict.h"

#include "emulator/profile.h"

#include <string.h>

enum { RAMG_END = 0x2000, VRAM = 0x8000, BATTERY = 0xA000, WRAM = 0xC000, ECHO = 0xE000, OAM = 0xFE00 };
enum {
    IO = 0xFF00,
    NR34 = 0xFF1E,
    WAVE_RAM = 0xFF30,
    LCDC = 0xFF40,
    BCPD = 0xFF69,
    OCPD = 0xFF6B,
    HRAM = 0xFF80
};
enum { RAMG_OFF = 0x00, RAMG_ON = 0x0A };
/* Unused ROM holds $FF, which is `rst $38`. */
enum { JP_HL = 0xE9, LD_SP_HL = 0xF9, RST_38 = 0xFF };
enum { MODE_VBLANK = 1, MODE_OAM_SCAN = 2, MODE_DRAWING = 3 };
/* How long battery RAM may stay enabled with no use. */
enum { BATTERY_IDLE_FRAMES = 30 };

struct Strict {
    Watcher watcher;
    Context *cx;
    const Symbols *symbols;
    bool cgb, rst_38_is_empty;
    uint16_t stack_limit; /* or 0 */
    BusAddress previous;
    const char *fault;
    bool battery_enabled;
    BusAddress enabled_at;
    uint32_t battery_idle;
};

/* `what` may be NULL, for no fault. */
static void report(Strict *strict, BusAddress at, const char *what)
{
    if (what && !strict->fault) {
        strict->fault =
            str_format(strict->cx, "%s (%02x:%04x) %s", profile_name(strict->cx, strict->symbols, at),
                       at >> 16, at & 0xFFFF, what);
    }
}

/* What the access runs into, or NULL. */
static const char *locked_memory(const Strict *strict, const Access *access)
{
    uint16_t address = access->address;
    bool drawing = access->lcd_on && access->mode == MODE_DRAWING;
    bool scanning = access->lcd_on && access->mode == MODE_OAM_SCAN;
    if (address >= VRAM && address < BATTERY && drawing) {
        return "VRAM while the LCD was drawing";
    }
    if (address >= OAM && address < IO && (drawing || scanning)) {
        return "OAM while the LCD was using it";
    }
    if ((address == BCPD || address == OCPD) && drawing && strict->cgb) {
        return "a colour palette while the LCD was drawing";
    }
    if (address >= BATTERY && address < WRAM && !strict->battery_enabled) {
        return "battery RAM while it was disabled";
    }
    if (address >= WAVE_RAM && address < LCDC && access->wave_on) {
        return "wave RAM while its channel played";
    }
    return access->oam_dma && address < IO ? "memory outside HRAM during OAM DMA" : NULL;
}

/* What else is wrong with a write, or NULL. */
static const char *bad_write(const Strict *strict, const Access *access)
{
    bool sets_top_bit = access->value & 0x80;
    if (access->address == LCDC && !sets_top_bit && access->lcd_on && access->mode != MODE_VBLANK) {
        return str_format(strict->cx, "switched the LCD off outside VBlank, on line %u", access->line);
    }
    if (access->address == NR34 && sets_top_bit && access->wave_on && !strict->cgb) {
        return "triggered the wave channel while it played, which corrupts wave RAM on a DMG";
    }
    if (access->address < RAMG_END && access->value != RAMG_OFF && access->value != RAMG_ON) {
        return str_format(strict->cx, "wrote $%02X to ROM at $%04X, as through a null pointer", access->value,
                          access->address);
    }
    return NULL;
}

static void follow_battery(Strict *strict, const Access *access)
{
    if (access->kind == ACCESS_WRITE && access->address < RAMG_END) {
        strict->battery_idle = strict->battery_enabled ? strict->battery_idle : 0;
        strict->battery_enabled = access->value == RAMG_ON;
        strict->enabled_at = access->at;
    } else if (access->address >= BATTERY && access->address < WRAM) {
        strict->battery_idle = 0;
    }
}

static void on_access(Watcher *watcher, const Access *access)
{
    Strict *strict = (Strict *)watcher;
    if (strict->fault) {
        return;
    }
    if (access->kind == ACCESS_COUNT_PAIR) {
        if (access->address >> 8 == OAM >> 8 && access->lcd_on && access->mode == MODE_OAM_SCAN &&
            !strict->cgb) {
            report(strict, access->at,
                   str_format(strict->cx,
                              "counted a 16-bit register on from $%04X while the LCD scanned OAM, "
                              "which corrupts OAM on a DMG",
                              access->address));
        }
        return;
    }
    const char *locked = locked_memory(strict, access);
    if (locked) {
        report(strict, access->at,
               str_format(strict->cx, "%s %s: $%04X, on line %u in mode %u",
                          access->kind == ACCESS_WRITE ? "wrote to" : "read", locked, access->address,
                          access->line, access->mode));
    } else if (access->kind == ACCESS_WRITE) {
        report(strict, access->at, bad_write(strict, access));
    }
    follow_battery(strict, access);
}

static void on_instruction(Watcher *watcher, const Instruction *done)
{
    static const uint8_t illegal[] = {0xD3, 0xDB, 0xDD, 0xE3, 0xE4, 0xEB, 0xEC, 0xED, 0xF4, 0xFC, 0xFD};
    Strict *strict = (Strict *)watcher;
    uint16_t next = (uint16_t)done->next;
    if (done->opcode >= illegal[0] && done->opcode != OPCODE_INTERRUPT &&
        memchr(illegal, done->opcode, sizeof illegal)) {
        report(strict, done->at, "ran an illegal instruction, which locks the CPU up");
    } else if ((next >= VRAM && next < WRAM) || (next >= ECHO && next < HRAM)) {
        report(strict, done->at, "jumped to where no code can be");
    } else if (done->opcode == RST_38 && strict->rst_38_is_empty) {
        report(strict, strict->previous, "jumped into empty ROM, as through a null pointer");
    } else if (done->sp < strict->stack_limit && done->sp_before >= strict->stack_limit &&
               done->opcode != LD_SP_HL && done->opcode != LD_SP_NN) {
        report(strict, done->at, "ran out of stack, and into the globals");
    }
    /* A call through a pointer goes by way of a lone `jp (hl)`, which is not to blame. */
    strict->previous = done->opcode == JP_HL ? strict->previous : done->at;
}

static void on_frame(Watcher *watcher)
{
    Strict *strict = (Strict *)watcher;
    if (strict->battery_enabled && ++strict->battery_idle > BATTERY_IDLE_FRAMES) {
        report(strict, strict->enabled_at, "left battery RAM enabled, where losing power can damage it");
    }
}

static void on_power_on(Watcher *watcher)
{
    ((Strict *)watcher)->battery_enabled = false;
}

Strict *strict_attach(Context *cx, Emulator *emulator, const Symbols *symbols)
{
    Strict *strict = NEW(cx, Strict);
    strict->watcher = (Watcher){NULL, on_instruction, on_access, on_frame, on_power_on};
    strict->cx = cx;
    strict->symbols = symbols;
    strict->cgb = emulator_setup(emulator)->model == MODEL_CGB;
    strict->rst_38_is_empty = emulator_peek(emulator, 0x38) == RST_38;
    const Symbol *limit = symbols_find(symbols, "stack_limit");
    strict->stack_limit = limit ? limit->address : 0;
    inspector_add(emulator_inspector(emulator), &strict->watcher);
    return strict;
}

const char *strict_fault(const Strict *strict)
{
    return strict->fault;
}
