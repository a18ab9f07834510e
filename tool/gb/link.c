#include "gb/link.h"

#include "base/files.h"
#include "base/names.h"
#include "base/process.h"
#include "gb/header.h"
#include "gb/link_object.h"

#include <stdlib.h>
#include <string.h>

enum { WRAM = 0xC000, BANKED_WRAM = 0xD000, WRAM_END = 0xE000, HRAM = 0xFF80, HRAM_SIZE = 127, NAMED = 5 };

typedef struct {
    Context *cx;
    const LinkJob *job;
    Program *program;
    VEC(LinkObject) objects;
    Names names; /* what sdld defined, less what C would not call a name */
    VEC(uint32_t) addresses;
} Linker;

/* gb/lib/boot.s sets the order of the areas, so it goes first. */
static int boot_first(const void *a, const void *b)
{
    return str_equal(((const LinkObject *)b)->name, "boot") -
           str_equal(((const LinkObject *)a)->name, "boot");
}

static void take(Linker *linker, const LinkObject *object, Names *defined, Names *needed)
{
    VEC_PUSH(linker->cx, &linker->objects, *object);
    VEC_EACH (name, &object->defined) {
        names_add(linker->cx, defined, *name);
    }
    VEC_EACH (name, &object->needed) {
        names_add(linker->cx, needed, *name);
    }
}

static bool is_wanted(const LinkObject *object, const Names *defined, const Names *needed)
{
    VEC_EACH (name, &object->defined) {
        if (names_find(needed, *name) != NOT_FOUND && names_find(defined, *name) == NOT_FOUND) {
            return true;
        }
    }
    return false;
}

static bool choose_objects(Linker *linker)
{
    Context *cx = linker->cx;
    Names defined = {0}, needed = {0};
    names_add(cx, &needed, "boot");
    VEC_EACH (path, &linker->job->objects) {
        LinkObject object;
        if (!object_read(cx, *path, &object)) {
            return false;
        }
        take(linker, &object, &defined, &needed);
    }
    size_t count = linker->job->optional.count;
    LinkObject *optional = NEW_ARRAY(cx, LinkObject, count);
    for (size_t i = 0; i < count; i++) {
        if (!object_read(cx, linker->job->optional.items[i], &optional[i])) {
            return false;
        }
    }
    for (size_t before = 0; before != linker->objects.count;) {
        before = linker->objects.count;
        for (size_t i = 0; i < count; i++) {
            if (is_wanted(&optional[i], &defined, &needed)) {
                take(linker, &optional[i], &defined, &needed);
            }
        }
    }
    VEC_SORT(&linker->objects, boot_first);
    return true;
}

typedef struct {
    LinkObject *object;
    uint32_t size;
} Share;
typedef VEC(Share) Shares;

static int largest_first(const void *a, const void *b)
{
    return (int)((const Share *)b)->size - (int)((const Share *)a)->size;
}

static void report_full(Linker *linker, const char *what, uint32_t used, uint32_t room, Shares *shares,
                        const char *advice)
{
    VEC_SORT(shares, largest_first);
    Bytes list = {0};
    for (size_t i = 0; i < MIN(shares->count, NAMED) && shares->items[i].size; i++) {
        bytes_format(linker->cx, &list, "%s%s (%u)", i ? ", " : "", shares->items[i].object->name,
                     shares->items[i].size);
    }
    diag_error(linker->cx, linker->job->blame_at,
               "%s is full: it needs %u bytes and has %u\nThe largest: %s.\n%s", what, used, room,
               list.items ? (const char *)list.items : "none", advice);
}

/* Files with a bank of their own first, and then the others, largest first, wherever they fit. */
static bool choose_banks(Linker *linker)
{
    uint32_t used[ANY_BANK] = {0};
    Shares unplaced = {0};
    VEC_EACH (object, &linker->objects) {
        if (object->bank == ANY_BANK) {
            VEC_PUSH(linker->cx, &unplaced, (Share){object, object->banked_size});
        } else {
            used[object->bank] += object->banked_size;
        }
    }
    VEC_SORT(&unplaced, largest_first);
    VEC_EACH (share, &unplaced) {
        uint16_t bank = 1;
        while (bank < ANY_BANK - 1 && used[bank] && used[bank] + share->size > BANK_SIZE) {
            bank++;
        }
        share->object->bank = bank;
        used[bank] += share->size;
    }
    for (uint16_t bank = 1; bank < ANY_BANK; bank++) {
        if (used[bank] > BANK_SIZE) {
            Shares shares = {0};
            VEC_EACH (object, &linker->objects) {
                VEC_PUSH(linker->cx, &shares,
                         (Share){object, object->bank == bank ? object->banked_size : 0});
            }
            report_full(linker, str_format(linker->cx, "ROM bank %u", bank), used[bank], BANK_SIZE, &shares,
                        "Split the file, or move its tables to another.");
            return false;
        }
        linker->program->bank_used[bank] = (uint16_t)used[bank];
    }
    return true;
}

static uint32_t ram_end(const Linker *linker)
{
    return linker->job->banked_wram ? BANKED_WRAM : WRAM_END;
}

static void report_sdld(Linker *linker, const char *output)
{
    char *rest = str_copy(linker->cx, output, strlen(output));
    for (char *line; (line = strsep(&rest, "\n"));) {
        char name[256], module[256];
        if (sscanf(line, "?ASlink-Warning-Undefined Global '%255[^']' referenced by module '%255[^']", name,
                   module) == 2) {
            if (strncmp(name, "b_", 2) != 0) {
                diag_error(linker->cx, linker->job->blame_at, "nothing defines '%s', which %s uses",
                           name + (name[0] == '_'), module);
            }
        } else if (sscanf(line, "Multiple definition of %255s", name) == 1) {
            diag_error(linker->cx, linker->job->blame_at,
                       "'%s' is defined twice\nRename one, or make it static.", name + (name[0] == '_'));
        }
    }
    if (diag_error_count(linker->cx) == 0) {
        diag_error(linker->cx, linker->job->blame_at,
                   "the linker failed\n%s\nA function that is declared BANKED must be in a banked file.",
                   output);
    }
}

static bool run_sdld(Linker *linker, const char *folder)
{
    Context *cx = linker->cx;
    Bytes script = {0};
    bytes_format(cx, &script, "-mjwxn\n-i out.ihx\n-b _CODE=0x%X\n-b _PAGES=0x%X\n-b _HRAM=0x%X\n",
                 HEADER_END, WRAM, HRAM);
    bytes_format(cx, &script, "-g stack_top=0x%X\n-k /usr/share/sdcc/lib/sm83\n-l sm83\n", ram_end(linker));
    bool based[ANY_BANK] = {true};
    VEC_EACH (object, &linker->objects) {
        if (!based[object->bank]) {
            based[object->bank] = true;
            bytes_format(cx, &script, "-b _CODE_%u=0x%X4000\n", object->bank, object->bank);
        }
    }
    for (size_t i = 0; i < linker->objects.count; i++) {
        const char *name = str_format(cx, "%zu.rel", i);
        Bytes text = object_rewrite(cx, &linker->objects.items[i]);
        bytes_format(cx, &script, "%s\n", name);
        if (!file_write(cx, path_join(cx, folder, name), text.items, text.count)) {
            return false;
        }
    }
    bytes_format(cx, &script, "-e\n");
    if (!file_write(cx, path_join(cx, folder, "out.lk"), script.items, script.count)) {
        return false;
    }
    Process sdld = {(const char *[]){"sdldgb", "-nf", "out.lk", NULL}, folder, "sdcc", NULL, NULL};
    if (!process_run(cx, &sdld) || *sdld.errors || strstr(sdld.output, "Multiple")) {
        report_sdld(linker, str_format(cx, "%s%s", sdld.output, sdld.errors));
        return false;
    }
    return true;
}

static void add_symbol(void *data, const char *name, uint32_t address)
{
    Linker *linker = data;
    Symbol symbol = {name + (name[0] == '_'), (uint16_t)(address >> 16), (uint16_t)address};
    VEC_PUSH(linker->cx, &linker->program->symbols, symbol);
}

static bool read_addresses(Linker *linker, const char *path)
{
    Bytes text;
    if (!file_read(linker->cx, path, NOWHERE, TEXT_FILE_LIMIT, &text)) {
        return false;
    }
    char *rest = (char *)text.items;
    for (char *line; (line = strsep(&rest, "\n"));) {
        const char *word = strsep(&line, " "), *name = strsep(&line, " ");
        if (!line || !str_equal(word, "DEF")) {
            continue;
        }
        uint32_t address = (uint32_t)strtoul(line, NULL, 16);
        names_add(linker->cx, &linker->names, name);
        VEC_PUSH(linker->cx, &linker->addresses, address);
        bool is_number = name[0] == '.' || (strchr("bls", name[0]) && name[1] == '_');
        if (!is_number && !str_equal(name, "stack_top")) {
            add_symbol(linker, name, address);
        }
    }
    return true;
}

/* `prefix` is "s_" for an area's start, and "l_" for its length. */
static uint32_t area_value(const Linker *linker, const char *prefix, const char *area)
{
    int32_t found = names_find(&linker->names, str_format(linker->cx, "%s%s", prefix, area));
    return found == NOT_FOUND ? 0 : linker->addresses.items[found];
}

static void add_statics(Linker *linker)
{
    Names areas = {0};
    VEC(uint32_t) next = {0};
    VEC_EACH (object, &linker->objects) {
        VEC_EACH (area, &object->areas) {
            const char *name = str_equal(area->name, "_CODE_255")
                                   ? str_format(linker->cx, "_CODE_%u", object->bank)
                                   : area->name;
            uint32_t number = names_add(linker->cx, &areas, name);
            if (number == next.count) {
                VEC_PUSH(linker->cx, &next, area_value(linker, "s_", name));
            }
            area->address = next.items[number];
            next.items[number] += area->size;
        }
        object_each_static(linker->cx, object, add_symbol, linker);
    }
}

/* Gives what the areas take in all, and reports it if that is more than `room`. `areas` end in NULL. */
static uint32_t check_room(Linker *linker, const char *what, const char *const *areas, uint32_t room,
                           const char *advice)
{
    uint32_t used = 0;
    for (const char *const *area = areas; *area; area++) {
        used += area_value(linker, "l_", *area);
    }
    if (used > room) {
        Shares shares = {0};
        VEC_EACH (object, &linker->objects) {
            Share share = {object, 0};
            for (const char *const *area = areas; *area; area++) {
                share.size += object_area_size(object, *area);
            }
            VEC_PUSH(linker->cx, &shares, share);
        }
        report_full(linker, what, used, room, &shares, advice);
    }
    return used;
}

static bool check_rooms(Linker *linker)
{
    static const char *const home[] = {"_CODE", "_HOME", "_INITIALIZER", "_GSINIT", "_GSFINAL", NULL};
    static const char *const ram[] = {"_PAGES", "_PAGE_TAIL", "_DATA", "_INITIALIZED", NULL};
    static const char *const hram[] = {"_HRAM", NULL};
    size_t errors = diag_error_count(linker->cx);
    Program *program = linker->program;
    program->ram_size = (uint16_t)(ram_end(linker) - WRAM);
    program->bank_used[0] =
        (uint16_t)(HEADER_END + check_room(linker, "ROM bank 0", home, BANK_SIZE - HEADER_END,
                                           "Move a file to another bank: include gb/lib/banked.h in it."));
    program->ram_used = (uint16_t)check_room(
        linker, "RAM", ram, program->ram_size - STACK_ROOM,
        str_format(linker->cx, "The stack has a further %u bytes. Make tables const, or smaller.",
                   STACK_ROOM));
    check_room(linker, "HRAM", hram, HRAM_SIZE, "Move something to _DATA.");
    return diag_error_count(linker->cx) == errors;
}

bool program_link(Context *cx, const LinkJob *job, Program *program)
{
    *program = (Program){0};
    Linker linker = {.cx = cx, .job = job, .program = program};
    const char *folder = folder_temporary(cx);
    if (!folder || !choose_objects(&linker) || !choose_banks(&linker) || !run_sdld(&linker, folder) ||
        !read_addresses(&linker, path_join(cx, folder, "out.noi")) || !check_rooms(&linker)) {
        return false;
    }
    add_statics(&linker);
    Process makebin = {(const char *[]){"makebin", "-Z", "-yo", "A", "out.ihx", "out.gb", NULL}, folder,
                       "sdcc", NULL, NULL};
    if (!process_run(cx, &makebin)) {
        diag_error(cx, job->blame_at, "makebin failed\n%s", makebin.errors);
        return false;
    }
    return file_read(cx, path_join(cx, folder, "out.gb"), NOWHERE, MOST_BANKS * BANK_SIZE, &program->rom);
}
