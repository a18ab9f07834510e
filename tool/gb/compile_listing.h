/* The assembly that SDCC writes with --debug, and what can be learnt from it about a file's functions. */
#pragma once

#include "base/names.h"

typedef struct {
    bool is_public;
    uint32_t frame;  /* bytes of locals on the stack */
    Strings calls;   /* by their C names. A call through a pointer is to ANY_POINTED_AT. */
    bool stays_home; /* it would not work from another bank */
} Function;

#define ANY_POINTED_AT "__sdcc_call_hl"

typedef struct {
    Names names; /* of the functions that it defines */
    VEC(Function) functions;
    Names pointed_at; /* whatever it takes the address of */
} Listing;

/* `records` is the text of the .adb file. */
Listing listing_read(Context *cx, const char *assembly, const char *records);
/* The assembly less its debugging symbols, with the functions of bank 0 that could run from any other in
 * ROAMING_AREA. Constants stay behind, so that a pointer to one is good everywhere. */
Bytes listing_rewrite(Context *cx, const Listing *listing, const char *assembly);
