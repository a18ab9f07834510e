/* What fills a cartridge, in words. */
#pragma once

#include "gb/link.h"

typedef struct {
    const char *kind, *name;
    size_t size;
} Content;

typedef VEC(Content) Contents;

/* "maps yard (12000), ...": the largest few, with the blobs of one name counted together. */
const char *contents_largest(Context *cx, const Contents *contents);
void contents_report(Context *cx, const Contents *contents, const Program *program, size_t rom_size,
                     size_t battery, Bytes *report);
