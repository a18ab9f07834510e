#include "emulator/strict.h"

#include "emulator/profile.h"

#include <string.h>

enum { LCDC = 0xFF40, BCPD = 0xFF69, OCPD = 0xFF6B, IO = 0xFF00, OAM = 0xFE00, OAM_END = 0xFEA0 };
enum { MODE_VBLANK = 1, MODE_OAM_SCAN = 2, MODE_DRAWING = 3 };
/* How long battery RAM may stay enabled with no use. */
enum { BATTERY_IDLE_FRAMES = 30 };

struct Strict {
    Watcher watcher;
    Context *cx;
    const Symbols *symbols;
    bool cgb;
    const char *fault;
    bool battery_enabled;
    BusAddress enabled_at;
    uint32_t battery_idle;
};

static void report(Strict *strict, BusAddress at, const char *what)
{
    if (!strict->fault) {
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
    if (address >= 0x8000 && address < 0xA000 && drawing) {
        return "VRAM while the LCD was drawing";
    }
    if (address >= OAM && address < OAM_END && (drawing || scanning)) {
        return "OAM while the LCD was using it";
    }
    if ((address == BCPD || address == OCPD) && drawing && strict->cgb) {
        return "a colour palette while the LCD was drawing";
    }
    if (address >= 0xA000 && address < 0xC000 && !strict->battery_enabled) {
        return "battery RAM while it was disabled";
    }
    return access->oam_dma && address < IO ? "memory outside HRAM during OAM DMA" : NULL;
}

static void on_access(Watcher *watcher, const Access *access)
{
    Strict *strict = (Strict *)watcher;
    const char *locked = strict->fault ? NULL : locked_memory(strict, access);
    if (locked) {
        report(strict, access->at,
               str_format(strict->cx, "%s %s: $%04X, on line %u in mode %u",
                          access->write ? "wrote to" : "read", locked, access->address, access->line,
                          access->mode));
    }
    if (access->write && access->address == LCDC && !(access->value & 0x80) && access->lcd_on &&
        access->mode != MODE_VBLANK) {
        report(strict, access->at,
               str_format(strict->cx, "switched the LCD off outside VBlank, on line %u", access->line));
    }
    if (access->write && access->address < 0x2000) {
        strict->battery_idle = strict->battery_enabled ? strict->battery_idle : 0;
        strict->battery_enabled = (access->value & 0xF) == 0xA;
        strict->enabled_at = access->at;
    } else if (access->address >= 0xA000 && access->address < 0xC000) {
        strict->battery_idle = 0;
    }
}

static void on_instruction(Watcher *watcher, const Instruction *done)
{
    static const uint8_t illegal[] = {0xD3, 0xDB, 0xDD, 0xE3, 0xE4, 0xEB, 0xEC, 0xED, 0xF4, 0xFC, 0xFD};
    uint16_t next = (uint16_t)done->next;
    if (done->opcode >= illegal[0] && done->opcode != OPCODE_INTERRUPT &&
        memchr(illegal, done->opcode, sizeof illegal)) {
        report((Strict *)watcher, done->at, "ran an illegal instruction, which locks the CPU up");
    } else if ((next >= 0x8000 && next < 0xC000) || (next >= 0xE000 && next < 0xFF80)) {
        report((Strict *)watcher, done->at, "jumped to where no code can be");
    }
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
    inspector_add(emulator_inspector(emulator), &strict->watcher);
    return strict;
}

const char *strict_fault(const Strict *strict)
{
    return strict->fault;
}
