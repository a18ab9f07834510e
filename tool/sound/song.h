/* A .mod or .uge file, made ready for the driver. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

typedef struct {
    Bytes data;
    double seconds; /* until it first comes round again */
} Song;

bool song_load(Context *cx, const char *path, Location named_at, Song *song);
