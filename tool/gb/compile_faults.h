/* Finds where SDCC 4.2 has made wrong code of right C, in the ways that gb/lib/compiler.h lists. */
#pragma once

#include "base/context.h"

/* `assembly` is what SDCC wrote with --i-code-in-asm. Returns a line for each fault, in the form of SDCC's
 * own warnings, or "". */
const char *faults_find(Context *cx, const char *assembly);
