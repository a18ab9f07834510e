/* A console in someone else's emulator, a frame at a time. Any number may run at once, each on one thread.
 *
 *     Emulator *emulator = emulator_open(cx, &(EmulatorSetup){.rom = rom.items, .rom_size = rom.count});
 *     emulator_step(emulator, BUTTON_A | BUTTON_UP);
 *     uint8_t lives = emulator_peek(emulator, symbol_address(symbols_find(&symbols, "lives")));
 *
 * It lasts as long as its context. */
#pragma once

#include "base/symbols.h"
#include "gfx/image.h"

typedef struct Emulator Emulator;

/* CORE_STEPPER is libmgba run by the instruction, for emulator/inspect.h. */
typedef enum { CORE_GAMBATTE, CORE_MGBA, CORE_BSNES, CORE_STEPPER } Core;
typedef enum { MODEL_DMG, MODEL_CGB } Model;
/* As the command line writes them. They end in NULL. */
extern const char *const core_names[];
extern const char *const model_names[];

/* In libretro's order. X, Y, L and R are the Super Nintendo's alone. */
enum {
    BUTTON_B = 1 << 0,
    BUTTON_Y = 1 << 1,
    BUTTON_SELECT = 1 << 2,
    BUTTON_START = 1 << 3,
    BUTTON_UP = 1 << 4,
    BUTTON_DOWN = 1 << 5,
    BUTTON_LEFT = 1 << 6,
    BUTTON_RIGHT = 1 << 7,
    BUTTON_A = 1 << 8,
    BUTTON_X = 1 << 9,
    BUTTON_L = 1 << 10,
    BUTTON_R = 1 << 11,
    BUTTON_COUNT = 12,
};
typedef uint16_t Buttons;
/* By bit. They end in NULL. */
extern const char *const button_names[];

typedef struct {
    Core core;
    Model model;        /* a cartridge that knows nothing of colour always runs as on MODEL_DMG */
    const uint8_t *rom; /* copied */
    size_t rom_size;
    /* For the Super Nintendo: where the ROM is on disk, or NULL. The manifest (.bml) and the MSU-1's files
     * are found beside it. */
    const char *rom_path;
    bool pal;          /* a 50 Hz Super Nintendo */
    uint32_t ram_seed; /* if not 0, RAM is random at each power-on, as on hardware */
} EmulatorSetup;

/* Powered on, with no frame run yet. NULL on failure. */
Emulator *emulator_open(Context *cx, const EmulatorSetup *setup);
const EmulatorSetup *emulator_setup(const Emulator *emulator);
/* Off and on again. Battery RAM stays. */
void emulator_power_cycle(Emulator *emulator);
/* Changes the setup's `ram_seed`, from the next power-on. */
void emulator_set_ram_seed(Emulator *emulator, uint32_t seed);

/* Runs one frame with these buttons down. A Game Boy stops at the start of VBlank, before its interrupt. */
void emulator_step(Emulator *emulator, Buttons buttons);
double emulator_frames_a_second(const Emulator *emulator);

/* The last frame. It has no colour correction: a 5-bit level L is L << 3 | L >> 2, and the DMG's shades are
 * the greys 255, 170, 85 and 0. The picture is overwritten after the next step. */
const Image *emulator_screen(Emulator *emulator);

/* The last frame's sound: `count` pairs of left and right, until the next step. */
typedef struct {
    const int16_t *samples;
    size_t count;
    double rate;
} EmulatorSound;
EmulatorSound emulator_sound(const Emulator *emulator);

/* A bank and an address, as a .sym file gives them. On the Game Boy the bank picks among those of ROM, VRAM,
 * battery RAM or WRAM (where 0 means 1 at $D000), whichever the game has switched in. On the Super Nintendo
 * WRAM and its mirrors are within reach; use emulator_read_area for the rest. */
typedef uint32_t BusAddress;
#define BUS_ADDRESS(bank, address) ((BusAddress)(bank) << 16 | (address))
static inline BusAddress symbol_address(const Symbol *symbol)
{
    return BUS_ADDRESS(symbol->bank, symbol->address);
}

/* No game notices a read. What is not there reads as $FF. I/O registers read as they were last written. */
void emulator_read(Emulator *emulator, BusAddress address, void *data, size_t size);
uint8_t emulator_peek(Emulator *emulator, BusAddress address);
uint16_t emulator_peek16(Emulator *emulator, BusAddress address);
/* For RAM of any kind. A change to a Game Boy's ROM lasts through power cycles. */
void emulator_write(Emulator *emulator, BusAddress address, const void *data, size_t size);

/* Whole memories, bank after bank. AREA_HIGH is the Game Boy's $FE00 to $FFFF: OAM, I/O and HRAM. */
typedef enum { AREA_ROM, AREA_VRAM, AREA_BATTERY, AREA_WRAM, AREA_HIGH, AREA_COUNT } Area;
size_t emulator_area_size(Emulator *emulator, Area area);
void emulator_read_area(Emulator *emulator, Area area, size_t offset, void *data, size_t size);
void emulator_write_area(Emulator *emulator, Area area, size_t offset, const void *data, size_t size);

/* The whole machine, battery RAM too. A state fits only the same core, model and ROM. */
Bytes emulator_save_state(Context *cx, Emulator *emulator);
bool emulator_load_state(Emulator *emulator, const Bytes *state);
