/* Named addresses in a cartridge, and the .sym files that debuggers read: a line `BANK:ADDRESS name`, in hex.
 * A name from C is as it is written there, with no leading underscore. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

typedef struct {
    const char *name;
    uint16_t bank, address;
} Symbol;

typedef VEC(Symbol) Symbols;

/* NULL if there is none. */
const Symbol *symbols_find(const Symbols *symbols, const char *name);
Bytes symbols_format(Context *cx, const Symbols *symbols);
/* Adds the symbols of a .sym file. */
bool symbols_read(Context *cx, const char *path, Symbols *symbols);
