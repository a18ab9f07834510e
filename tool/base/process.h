/* Other programs, and other cores. */
#pragma once

#include "base/context.h"

typedef struct {
    const char *const *argv; /* ends in NULL; no shell sees it */
    const char *folder;      /* where it runs, or NULL for here */
    const char *package;     /* the Debian package to name if the program is missing */
    const char *output;      /* set by the run: what it wrote to stdout */
    const char *errors;      /* and to stderr */
} Process;

/* Runs a program to its end. True if it succeeded; only one that cannot be started is reported. */
bool process_run(Context *cx, Process *process);

/* Calls `work(data, i)` for each i below `count`, on all cores, in any order. */
void parallel_for(size_t count, void (*work)(void *data, size_t index), void *data);

/* Loads a symbol from kit/modules/NAME.so. Modules keep large libraries out of the program's start-up.
 * `package` is Debian's for that library. */
const void *module_symbol(Context *cx, const char *module, const char *symbol, const char *package);
