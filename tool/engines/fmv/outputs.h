/* Brings the large files beside a ROM up to date from the cache. One that is already right is not touched,
 * and none is replaced until all have been written. */
#pragma once

#include "engines/fmv/pieces.h"

typedef struct {
    const char *path;
    Recipe recipe;
} Output;
typedef VEC(Output) Outputs;

/* Makes the cache's folder, and keeps other builds out of it for as long as the context lasts. */
bool outputs_lock(Context *cx, const char *cache);
/* The first output names the set. Files that an earlier build wrote for that set, and this one does not, are
 * removed, and so is the oldest of what the cache holds besides. */
bool outputs_write(Context *cx, const char *cache, const Outputs *outputs);
