/* The Game Boy's registers and memory, by their Pan Docs names. */
#pragma once

#include "gb/lib/compiler.h"

#define REGISTER(address) (*(volatile uint8_t *)(address))

#define P1 REGISTER(0xFF00)
#define DIV REGISTER(0xFF04)
#define TIMA REGISTER(0xFF05)
#define TMA REGISTER(0xFF06)
#define TAC REGISTER(0xFF07)
#define IF REGISTER(0xFF0F)
#define NR10 REGISTER(0xFF10)
#define NR11 REGISTER(0xFF11)
#define NR12 REGISTER(0xFF12)
#define NR13 REGISTER(0xFF13)
#define NR14 REGISTER(0xFF14)
#define NR21 REGISTER(0xFF16)
#define NR22 REGISTER(0xFF17)
#define NR23 REGISTER(0xFF18)
#define NR24 REGISTER(0xFF19)
#define NR30 REGISTER(0xFF1A)
#define NR31 REGISTER(0xFF1B)
#define NR32 REGISTER(0xFF1C)
#define NR33 REGISTER(0xFF1D)
#define NR34 REGISTER(0xFF1E)
#define NR41 REGISTER(0xFF20)
#define NR42 REGISTER(0xFF21)
#define NR43 REGISTER(0xFF22)
#define NR44 REGISTER(0xFF23)
#define NR50 REGISTER(0xFF24)
#define NR51 REGISTER(0xFF25)
#define NR52 REGISTER(0xFF26)
#define LCDC REGISTER(0xFF40)
#define STAT REGISTER(0xFF41)
#define SCY REGISTER(0xFF42)
#define SCX REGISTER(0xFF43)
#define LY REGISTER(0xFF44)
#define LYC REGISTER(0xFF45)
#define BGP REGISTER(0xFF47)
#define OBP0 REGISTER(0xFF48)
#define OBP1 REGISTER(0xFF49)
#define WY REGISTER(0xFF4A)
#define WX REGISTER(0xFF4B)
#define VBK REGISTER(0xFF4F)
#define SVBK REGISTER(0xFF70)
#define IE REGISTER(0xFFFF)

/* The MBC5's. ROM banks are switched through far.h. */
#define RAMG REGISTER(0x0000)
#define RAMB REGISTER(0x4000)
enum { RAMG_ON = 0x0A, RAMG_OFF = 0x00 };

/* In the cartridge's header. */
#define CGB_FLAG REGISTER(0x0143)
enum { CGB_ONLY = 0xC0 };

#define VRAM ((uint8_t *)0x8000)
#define TILE_MAP_0 ((uint8_t *)0x9800)
#define TILE_MAP_1 ((uint8_t *)0x9C00)
#define BATTERY_RAM ((uint8_t *)0xA000)

enum { SCREEN_WIDTH = 160, SCREEN_HEIGHT = 144, TILE_MAP_SIDE = 32, TILE_BYTES = 16 };

enum {
    LCDC_BG_ON = 0x01,
    LCDC_OBJ_ON = 0x02,
    LCDC_OBJ_8X16 = 0x04,
    LCDC_BG_MAP_1 = 0x08,
    LCDC_TILES_8000 = 0x10,
    LCDC_WINDOW_ON = 0x20,
    LCDC_WINDOW_MAP_1 = 0x40,
    LCDC_ON = 0x80,
};

enum { IE_VBLANK = 0x01, IE_STAT = 0x02, IE_TIMER = 0x04 };
enum { STAT_HBLANK = 0x08, STAT_OAM = 0x20, STAT_LYC = 0x40 };

/* Of a sprite, and on the CGB of a background tile too. */
enum {
    ATTRIBUTE_PALETTE = 0x07,
    ATTRIBUTE_BANK_1 = 0x08,
    ATTRIBUTE_OBP1 = 0x10,
    ATTRIBUTE_FLIP_X = 0x20,
    ATTRIBUTE_FLIP_Y = 0x40,
    ATTRIBUTE_PRIORITY = 0x80,
};

/* True on a Color that runs the game in colour. It is then at double speed. */
extern bool is_cgb;
