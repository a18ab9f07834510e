/* What the linker needs to know of one of SDCC's .rel files. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

/* What gb/lib/banked.h asks for. */
enum { ANY_BANK = 255 };

typedef struct {
    const char *name;
    uint32_t size;
    uint32_t address; /* of this object's share, once it is linked: the bank is above the low 16 bits */
} ObjectArea;

typedef struct {
    const char *path;
    const char *name; /* the file's, less folder and extension */
    const char *text;
    Strings defined, needed;
    VEC(ObjectArea) areas;
    uint16_t bank; /* 0 if it has no banked code */
    uint32_t banked_size;
} LinkObject;

bool object_read(Context *cx, const char *path, LinkObject *object);
uint32_t object_area_size(const LinkObject *object, const char *area);
/* Its text, with ANY_BANK replaced by the bank that it has been given. */
Bytes object_rewrite(Context *cx, const LinkObject *object);
/* Calls `found` for each static in the assembler's .sym file, if that is beside the object. */
void object_each_static(Context *cx, const LinkObject *object,
                        void (*found)(void *data, const char *name, uint32_t address), void *data);
