/* A project's own C and assembly, compiled with SDCC for tool/gb/link.h. */
#pragma once

#include "gb/compile_listing.h"
#include "project/project.h"

typedef struct {
    const Project *project;
    Strings sources; /* .c and .s files in or below the project's folder */
    /* A header that the build makes, found by `#include "NAME"`. The name may be NULL. */
    const char *header_name;
    Bytes header;
    uint8_t bank; /* for the C files that name none themselves; 0 is bank 0 */
} CompileJob;

/* Adds a .rel file for each source to `objects`. Includes are looked for beside the file, in the project's
 * folder and in the kit. Objects are kept beside the project's ROM, and made again only if the source or
 * anything that it includes has changed. SDCC's messages become diagnostics at the author's lines. */
bool compile_sources(Context *cx, const CompileJob *job, Strings *objects);

/* For an object that was made from C: its functions, and SDCC's records of its types and names. */
Listing compiled_listing(Context *cx, const char *object);
const char *compiled_records(Context *cx, const char *object);
