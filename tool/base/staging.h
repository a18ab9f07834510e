/* Files that appear whole or not at all. One is written under a hidden name
 * beside its own, and is removed with its context unless it was committed. What a killed program leaves is
 * overwritten by the next. */
#pragma once

#include "base/context.h"

typedef struct Staged Staged;

/* Makes the folder too. NULL on failure. Each function reports its own. */
Staged *staged_open(Context *cx, const char *path);
bool staged_write(Staged *file, const void *data, size_t size);
bool staged_copy(Staged *file, const char *from);
/* Ends the writing, so that many files can wait to be committed together. */
bool staged_close(Staged *file);
/* Closes it if need be, and gives it its name. */
bool staged_commit(Staged *file);
