/* Arrays of bytes for somebody else's program, in the form that the output's extension asks for:
 * .c (with a .h beside it), .s (SDCC's assembler), .asm (RGBDS), and binary files for any other. */
#pragma once

#include "base/vec.h"

typedef struct {
    const char *name;      /* follows the listing's name and an underscore */
    const char *extension; /* of its binary file, or NULL for the output itself */
    const void *data;
    size_t size;
} ListingArray;

typedef struct {
    const char *name; /* in capitals */
    uint32_t value;
} ListingConstant;

typedef struct {
    const char *name; /* a C identifier */
    VEC(ListingArray) arrays;
    VEC(ListingConstant) constants; /* binary files leave these out */
} Listing;

/* A C identifier from a file's name, less its extension. */
const char *listing_name_for(Context *cx, const char *path);
bool listing_write(Context *cx, const Listing *listing, const char *path);
