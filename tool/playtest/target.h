/* What `test` and `play` run: a project, built just now, or a finished ROM with any .sym file beside it. */
#pragma once

#include "cli/command.h"
#include "playtest/driver.h"

typedef struct {
    const Project *project; /* NULL for a ROM */
    Cartridge cartridge;
    Console console;
    const PlayDriver *driver; /* or NULL */
    const char *rom_path;
} PlayTarget;

bool target_is_rom(const char *path);
/* A project's ROM is written where `cartwright build` puts it. */
bool target_load(Context *cx, const char *path, PlayTarget *target);
/* Its two halves, for a caller who has something to show before waiting on the disk. */
bool target_read(Context *cx, const char *path, PlayTarget *target);
bool target_write(Context *cx, const PlayTarget *target);

/* The rows of an Option table that pick the machine, and the functions that read them. */
#define TARGET_OPTIONS                                                                                 \
    {"core", 0, "NAME", "The emulator: gambatte (the default), mgba or stepper; bsnes for the SNES."}, \
        {"model", 0, "dmg|cgb",                                                                        \
         "Game Boy or Game Boy Color. The default is the best that the game supports."},               \
    {                                                                                                  \
        "pal", 0, NULL, "A 50 Hz Super Nintendo."                                                      \
    }

typedef struct {
    int32_t core; /* a Core, or NOT_FOUND for the console's own */
    int32_t model;
    bool pal;
} MachineChoice;

#define ANY_MACHINE ((MachineChoice){-1, MODEL_CGB, false})
/* False after a usage error. */
bool target_read_options(Context *cx, const Arguments *arguments, MachineChoice *choice);
/* False if the core cannot run this console. */
bool target_setup(Context *cx, const PlayTarget *target, const MachineChoice *choice, EmulatorSetup *setup);
