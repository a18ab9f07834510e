/* The code of the cartridge: the kit's as it was linked, or linked again with the C in a project's code
 * folder. */
#pragma once

#include "engines/fmv/assets.h"

typedef struct {
    Bytes image;
    Symbols symbols;
    bool has_own_code;
} Runtime;

bool runtime_load(Context *cx, const Project *project, const Assets *assets, Runtime *runtime);
/* Where the Class called NAME_class is, or 0. */
uint16_t runtime_class(Context *cx, const Runtime *runtime, const char *name);
