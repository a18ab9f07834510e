/* The cartridge header. */
#pragma once

#include "gb/pack.h"

enum { HEADER_END = 0x150, LARGEST_BATTERY = 128 << 10 };

/* Whether a ROM's header has the checksum that a Game Boy asks for, and a size that the ROM has. */
bool header_fits(const Bytes *rom);
/* Fills in all but the entry point and the logo. The ROM's size is a power of two. */
void header_write(Bytes *rom, const char *title, Hardware hardware, size_t battery);
