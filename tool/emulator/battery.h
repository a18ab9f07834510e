/* Battery RAM in a plain .sav file, as flash carts and other emulators keep it. */
#pragma once

#include "emulator/emulator.h"

/* A file that is not there yet leaves the RAM as it is. One larger than the RAM is refused. */
bool battery_load(Context *cx, Emulator *emulator, const char *path);
Bytes battery_copy(Context *cx, Emulator *emulator);
/* Writes nothing for a cartridge with no battery RAM. */
bool battery_save(Context *cx, Emulator *emulator, const char *path);
