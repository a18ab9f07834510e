/* Which bank each object goes in. */
#include "gb/header.h"
#include "gb/linker.h"

enum { DOOR_SIZE = 6 };

const char *const home_areas[] = {"_CODE", "_HOME", "_INITIALIZER", "_GSINIT", "_GSFINAL", NULL};

static Strings doors_of(const Linker *linker, const LinkObject *object)
{
    Strings doors = {0};
    VEC_EACH (name, &object->banked) {
        if (object->is_plain && names_find(&linker->needed, *name) != NOT_FOUND) {
            VEC_PUSH(linker->cx, &doors, *name);
        }
    }
    return doors;
}

/* Plain code has the first claim on bank 0, since it would need doors anywhere else. */
static uint32_t fill_home(Linker *linker, Shares *unplaced, uint32_t reserve)
{
    uint32_t used = 0;
    VEC_EACH (object, &linker->objects) {
        used += object_size_in(object, home_areas) + DOOR_SIZE * (uint32_t)doors_of(linker, object).count;
    }
    for (int plain = 1; plain >= 0; plain--) {
        VEC_EACH (share, unplaced) {
            LinkObject *object = share->object;
            uint32_t with = used + share->size - DOOR_SIZE * (uint32_t)doors_of(linker, object).count;
            bool fits = HEADER_END + with + reserve <= BANK_SIZE;
            if (object->is_plain == plain && (linker->job->fills_home ? fits : plain)) {
                object_place(linker->cx, object, 0);
                used = with;
            }
        }
    }
    return used;
}

static bool strings_have(const Strings *list, const char *wanted)
{
    VEC_EACH (text, list) {
        if (str_equal(*text, wanted)) {
            return true;
        }
    }
    return false;
}

/* Whether it names a constant of the other's, or a function that is not BANKED. */
static bool reaches_into(Context *cx, const LinkObject *object, const LinkObject *other)
{
    VEC_EACH (name, &other->banked) {
        if (strings_have(&object->needed, *name) &&
            !strings_have(&other->defined, str_format(cx, "b%s", *name))) {
            return true;
        }
    }
    return false;
}

/* The object, and those still without a bank that must share its. */
static Shares group_of(Context *cx, const Shares *unplaced, Share first)
{
    Shares group = {0};
    bool *joined = NEW_ARRAY(cx, bool, unplaced->count);
    VEC_PUSH(cx, &group, first);
    for (size_t i = 0; i < group.count && !first.object->is_plain; i++) {
        VEC_EACH (share, unplaced) {
            const LinkObject *member = group.items[i].object, *other = share->object;
            if (other != first.object && other->bank == ANY_BANK && !other->is_plain &&
                !joined[share - unplaced->items] &&
                (reaches_into(cx, member, other) || reaches_into(cx, other, member))) {
                joined[share - unplaced->items] = true;
                VEC_PUSH(cx, &group, *share);
            }
        }
    }
    return group;
}

static void place_group(Context *cx, const Shares *group, uint32_t used[ANY_BANK])
{
    uint32_t size = 0;
    VEC_EACH (share, group) {
        size += share->size;
    }
    uint16_t bank = 1;
    while (bank < ANY_BANK - 1 && used[bank] && used[bank] + size > BANK_SIZE) {
        bank++;
    }
    used[bank] += size;
    VEC_EACH (share, group) {
        object_place(cx, share->object, bank);
    }
}

/* Files with a bank of their own first, and then the others, largest first, wherever they fit. */
int32_t linker_choose_banks(Linker *linker, uint32_t reserve)
{
    Context *cx = linker->cx;
    uint32_t used[ANY_BANK] = {0};
    Shares unplaced = {0};
    VEC_EACH (object, &linker->objects) {
        if (object->bank == ANY_BANK) {
            VEC_PUSH(cx, &unplaced, (Share){object, object->banked_size});
        } else {
            used[object->bank] += object->banked_size;
        }
    }
    VEC_SORT_LARGEST_FIRST(linker->cx, &unplaced, share, share->size);
    uint32_t home = fill_home(linker, &unplaced, reserve);
    VEC_EACH (share, &unplaced) {
        if (share->object->bank == ANY_BANK) {
            Shares group = group_of(cx, &unplaced, *share);
            place_group(cx, &group, used);
        }
    }
    bool full = false;
    for (uint16_t bank = 1; bank < ANY_BANK; bank++) {
        if (used[bank] > BANK_SIZE) {
            linker_report_full(linker, str_format(cx, "ROM bank %u", bank),
                               (const char *const[]){str_format(cx, "_CODE_%u", bank), NULL}, used[bank],
                               BANK_SIZE, "Split a file, and make the calls between its parts BANKED.");
            full = true;
        }
        linker->program->bank_used[bank] = (uint16_t)used[bank];
    }
    return full ? NOT_FOUND : (int32_t)home;
}

void linker_write_doors(Linker *linker, Bytes *assembly)
{
    VEC_EACH (object, &linker->objects) {
        object->behind_doors = object->bank ? doors_of(linker, object) : (Strings){0};
        VEC_EACH (name, &object->behind_doors) {
            bytes_format(linker->cx, assembly,
                         ".area _CODE\n%s:: call door_enter\n.db %u\n.dw %s" FAR_SUFFIX "\n", *name,
                         object->bank, *name);
        }
    }
}
