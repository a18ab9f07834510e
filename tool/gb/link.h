/* Linking SDCC's objects into a Game Boy program: banks for the banked files, those parts of the library that
 * are used, and a check on every kind of room. */
#pragma once

#include "base/symbols.h"

enum { BANK_SIZE = 0x4000, MOST_BANKS = 512, STACK_ROOM = 384 };

/* RAM that the linker sets aside under a name from C, if the program uses that name. */
typedef struct {
    const char *name;
    size_t size;
} LinkGlobal;

typedef struct {
    Strings objects;   /* .rel files that all go in */
    Strings optional;  /* those that go in if something needs them, as the library's do */
    bool banked_wram;  /* keeps globals and the stack below $D000, so that the program may switch SVBK */
    Location blame_at; /* where errors are reported */
    Strings
        sources; /* the author's files that the first objects were made from, to report them there instead */
    VEC(LinkGlobal) globals;
    /* Bank 0 takes as much code as it can, and plain functions that do not fit there go in other banks. */
    bool fills_home;
} LinkJob;

typedef struct {
    Bytes rom; /* whole banks; the header is not filled in */
    Symbols symbols;
    size_t first_static;            /* among them; the job's objects have theirs before the library's */
    uint16_t bank_used[MOST_BANKS]; /* bytes, from the start of each bank */
    uint16_t ram_used, ram_size;
} Program;

bool program_link(Context *cx, const LinkJob *job, Program *program);
/* Where a source file first has a name as a whole word, comments apart, or else the whole file. */
Location link_locate(Context *cx, const char *source, const char *name);

/* A job of one engine's objects in the kit, with the library's. `engine` may be NULL for the library alone.
 */
LinkJob link_job_of_kit(Context *cx, const char *engine);
/* An engine as it was linked with the kit. */
bool program_load(Context *cx, const char *engine, Program *program);
bool program_save(Context *cx, const Program *program, const char *path);
