/* Finds what emulators forgive and a real Game Boy does not. The rules are those of Pan Docs. */
#pragma once

#include "emulator/inspect.h"

typedef struct Strict Strict;

/* `emulator` is a CORE_STEPPER that has not run yet. */
Strict *strict_attach(Context *cx, Emulator *emulator, const Symbols *symbols);
/* The first fault, as "main+0x12 wrote to VRAM ...", or NULL. */
const char *strict_fault(const Strict *strict);
