/* What the linker's files share. */
#pragma once

#include "base/names.h"
#include "gb/link.h"
#include "gb/link_object.h"

typedef struct {
    Context *cx;
    const LinkJob *job;
    Program *program;
    const char *folder; /* where sdld works */
    VEC(LinkObject) objects, optional;
    Names defined, needed; /* by `objects` */
    Names names;           /* what sdld defined */
    VEC(uint32_t) addresses;
} Linker;

typedef struct {
    LinkObject *object;
    uint32_t size;
} Share;
typedef VEC(Share) Shares;

/* Whether the objects so far use the name, and none defines it. */
static inline bool linker_lacks(const Linker *linker, const char *name)
{
    return names_find(&linker->needed, name) != NOT_FOUND && names_find(&linker->defined, name) == NOT_FOUND;
}

/* The areas that lie in bank 0. They end in NULL. */
extern const char *const home_areas[];

/* Gives every object its bank. `reserve` is kept free in bank 0, for what is yet to come. Returns how much of
 * that bank the objects take, or NOT_FOUND after an error. */
int32_t linker_choose_banks(Linker *linker, uint32_t reserve);
/* Adds the assembly of a door (gb/lib/door.s) for each function that has left bank 0 and needs one. */
void linker_write_doors(Linker *linker, Bytes *assembly);
/* Reports that `areas`, which end in NULL, need more than their room, and names the largest files in them. */
void linker_report_full(Linker *linker, const char *what, const char *const *areas, uint32_t used,
                        uint32_t room, const char *advice);
/* Reports the names that sdld's output says are missing or defined twice. */
void linker_report_sdld(Linker *linker, const char *output);
