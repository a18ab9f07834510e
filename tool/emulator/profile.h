/* Where a Game Boy's time goes, by function. It follows calls, so a function that the .sym file lacks is
 * still told apart, as `the_symbol_before+0x1a4`. */
#pragma once

#include "emulator/inspect.h"

typedef struct Profile Profile;

Profile *profile_attach(Context *cx, Inspector *inspector, const Symbols *symbols);
/* Forgets all that was counted. */
void profile_clear(Profile *profile);
/* A table of the `rows` costliest functions, under the CPU's share and the deepest stack. */
const char *profile_report(Profile *profile, size_t rows);

/* "name" or "name+0x1a", for an address of code. */
const char *profile_name(Context *cx, const Symbols *symbols, BusAddress address);
