/* A HiROM cartridge: the runtime in the top half of its first bank, and data everywhere else. */
#pragma once

#include "base/vec.h"
#include "snes/core/rules/catalogue.h"

enum { ROM_RUNTIME_SIZE = 0x8000, ROM_BANK_SIZE = 0x10000, ROM_BATTERY_SIZE = 0x800 };

typedef struct {
    Context *cx;
    Bytes bytes;
    Catalogue catalogue;
} Rom;

Rom rom_new(Context *cx);
/* Places up to a bank of data, within one bank. */
Far rom_add(Rom *rom, const void *data, size_t size);
/* Adds the catalogue, the runtime and the header. Reports a ROM that is too large. */
bool rom_finish(Rom *rom, const Bytes *runtime, const char *title);
/* What bsnes and its heirs need to find the MSU-1's files. */
Bytes rom_manifest(const Rom *rom, const char *rom_path, size_t tracks);
/* The path of an MSU-1 track beside the ROM. */
const char *rom_track_path(Context *cx, const char *rom_path, size_t number);
