/* What the linker needs to know of one of SDCC's .rel files. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

/* What gb/lib/banked.h asks for. */
enum { ANY_BANK = 255 };
/* Plain functions that may go in any bank, and what is added to the name of one that has a door. */
#define ROAMING_AREA "_ROAMING"
#define FAR_SUFFIX ".far"

typedef struct {
    const char *name;
    uint32_t size;
    uint32_t address; /* of this object's share, once it is linked: the bank is above the low 16 bits */
} ObjectArea;

typedef struct {
    const char *path;
    const char *name;   /* the file's, less folder and extension */
    const char *source; /* the author's file, or NULL */
    const char *text;
    Strings defined, needed;
    VEC(ObjectArea) areas;
    uint16_t bank; /* 0 if it has no banked code */
    uint32_t banked_size;
    Strings banked;       /* what it defines in its banked code */
    bool is_plain;        /* that is in ROAMING_AREA */
    Strings behind_doors; /* those of them that get FAR_SUFFIX */
} LinkObject;

bool object_read(Context *cx, const char *path, LinkObject *object);
/* `areas` end in NULL. */
uint32_t object_size_in(const LinkObject *object, const char *const *areas);
/* Gives a bank, which may be 0, to an object that asks for ANY_BANK. */
void object_place(Context *cx, LinkObject *object, uint16_t bank);
/* Its text, for the bank that it has been given. */
Bytes object_rewrite(Context *cx, const LinkObject *object);
/* Calls `found` for each static in the assembler's .sym file, if that is beside the object. */
void object_each_static(Context *cx, const LinkObject *object,
                        void (*found)(void *data, const char *name, uint32_t address), void *data);
