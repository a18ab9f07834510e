#include "gb/linker.h"

#include "base/files.h"
#include "base/process.h"
#include "gb/header.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { WRAM = 0xC000, BANKED_WRAM = 0xD000, WRAM_END = 0xE000, HRAM = 0xFF80, HRAM_SIZE = 127 };
/* A first guess at what SDCC's own library and gb/lib/door.s add to bank 0. */
enum { USUAL_RESERVE = 512 };

/* gb/lib/boot.s sets the order of the areas, so it goes first. */
static int boot_first(const void *a, const void *b)
{
    return str_equal(((const LinkObject *)b)->name, "boot") -
           str_equal(((const LinkObject *)a)->name, "boot");
}

static void take(Linker *linker, const LinkObject *object)
{
    VEC_PUSH(linker->cx, &linker->objects, *object);
    VEC_EACH (name, &object->defined) {
        names_add(linker->cx, &linker->defined, *name);
    }
    VEC_EACH (name, &object->needed) {
        names_add(linker->cx, &linker->needed, *name);
    }
}

static void take_needed(Linker *linker)
{
    for (size_t before = SIZE_MAX; before != linker->objects.count;) {
        before = linker->objects.count;
        VEC_EACH (object, &linker->optional) {
            VEC_EACH (name, &object->defined) {
                if (linker_lacks(linker, *name)) {
                    take(linker, object);
                }
            }
        }
    }
    VEC_SORT(&linker->objects, boot_first);
}

static bool choose_objects(Linker *linker)
{
    Context *cx = linker->cx;
    const LinkJob *job = linker->job;
    LinkObject object;
    names_add(cx, &linker->needed, "boot");
    for (size_t i = 0; i < job->objects.count; i++) {
        if (!object_read(cx, job->objects.items[i], &object)) {
            return false;
        }
        if (i < job->sources.count) {
            object.source = job->sources.items[i];
            object.name = path_name(object.source);
        }
        take(linker, &object);
    }
    VEC_EACH (path, &job->optional) {
        if (!object_read(cx, *path, &object)) {
            return false;
        }
        VEC_PUSH(cx, &linker->optional, object);
    }
    take_needed(linker);
    return true;
}

/* The object that holds the doors and the job's globals. */
static bool add_own_object(Linker *linker)
{
    Context *cx = linker->cx;
    Bytes text = {0};
    linker_write_doors(linker, &text);
    VEC_EACH (global, &linker->job->globals) {
        if (linker_lacks(linker, str_format(cx, "_%s", global->name))) {
            bytes_format(cx, &text, ".area _DATA\n_%s:: .ds %zu\n", global->name, global->size);
        }
    }
    if (text.count == 0) {
        return true;
    }
    Process sdas = {(const char *[]){"sdasgb", "-go", "assets.s", NULL}, linker->folder, "sdcc", NULL, NULL};
    LinkObject object;
    if (!file_write(cx, path_join(cx, linker->folder, "assets.s"), text.items, text.count)) {
        return false;
    }
    if (!process_run(cx, &sdas)) {
        diag_error(cx, linker->job->blame_at, "sdasgb failed\n%s%s", sdas.output, sdas.errors);
        return false;
    }
    if (!object_read(cx, path_join(cx, linker->folder, "assets.rel"), &object)) {
        return false;
    }
    take(linker, &object);
    take_needed(linker);
    return true;
}

static uint32_t ram_end(const Linker *linker)
{
    return linker->job->banked_wram ? BANKED_WRAM : WRAM_END;
}

static bool run_sdld(Linker *linker)
{
    Context *cx = linker->cx;
    const char *folder = linker->folder;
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
        linker_report_sdld(linker, str_format(cx, "%s%s", sdld.output, sdld.errors));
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
    linker->program->first_static = linker->program->symbols.count;
    VEC_EACH (object, &linker->objects) {
        VEC_EACH (area, &object->areas) {
            uint32_t number = names_add(linker->cx, &areas, area->name);
            if (number == next.count) {
                VEC_PUSH(linker->cx, &next, area_value(linker, "s_", area->name));
            }
            area->address = next.items[number];
            next.items[number] += area->size;
        }
        object_each_static(linker->cx, object, add_symbol, linker);
    }
}

/* `areas` end in NULL. */
static uint32_t linked_size(const Linker *linker, const char *const *areas)
{
    uint32_t used = 0;
    for (; *areas; areas++) {
        used += area_value(linker, "l_", *areas);
    }
    return used;
}

/* Gives what the areas take in all, and reports it if that is more than `room`. */
static uint32_t check_room(Linker *linker, const char *what, const char *const *areas, uint32_t room,
                           const char *advice)
{
    uint32_t used = linked_size(linker, areas);
    if (used > room) {
        linker_report_full(linker, what, areas, used, room, advice);
    }
    return used;
}

static bool check_rooms(Linker *linker)
{
    static const char *const ram[] = {"_PAGES", "_PAGE_TAIL", "_DATA", "_INITIALIZED", NULL};
    static const char *const hram[] = {"_HRAM", NULL};
    size_t errors = diag_error_count(linker->cx);
    Program *program = linker->program;
    program->ram_size = (uint16_t)(ram_end(linker) - WRAM);
    program->bank_used[0] =
        (uint16_t)(HEADER_END +
                   check_room(linker, "ROM bank 0", home_areas, BANK_SIZE - HEADER_END,
                              linker->job->fills_home
                                  ? "Constants stay in this bank. Name large tables under 'data' in "
                                    "game.yaml, or include gb/lib/banked.h in their file."
                                  : "Move a file to another bank: include gb/lib/banked.h in it."));
    program->ram_used = (uint16_t)check_room(
        linker, "RAM", ram, program->ram_size - STACK_ROOM,
        str_format(linker->cx, "The stack has a further %u bytes. Make tables const, or smaller.",
                   STACK_ROOM));
    check_room(linker, "HRAM", hram, HRAM_SIZE, "Move something to _DATA.");
    return diag_error_count(linker->cx) == errors;
}

/* Returns how much of bank 0 went to what the choice of banks could not see, or NOT_FOUND after an error. */
static int32_t link_once(Linker *linker, uint32_t reserve)
{
    *linker =
        (Linker){.cx = linker->cx, .job = linker->job, .program = linker->program, .folder = linker->folder};
    *linker->program = (Program){0};
    int32_t seen = choose_objects(linker) ? linker_choose_banks(linker, reserve) : NOT_FOUND;
    if (seen == NOT_FOUND || !add_own_object(linker) || !run_sdld(linker) ||
        !read_addresses(linker, path_join(linker->cx, linker->folder, "out.noi"))) {
        return NOT_FOUND;
    }
    return MAX((int32_t)linked_size(linker, home_areas) - seen, 0);
}

bool program_link(Context *cx, const LinkJob *job, Program *program)
{
    const char *folder = folder_temporary(cx);
    Linker linker = {.cx = cx, .job = job, .program = program, .folder = folder};
    int32_t unseen = folder ? link_once(&linker, USUAL_RESERVE) : NOT_FOUND;
    if (job->fills_home && unseen > USUAL_RESERVE &&
        HEADER_END + linked_size(&linker, home_areas) > BANK_SIZE) {
        unseen = link_once(&linker, (uint32_t)unseen + USUAL_RESERVE);
    }
    if (unseen == NOT_FOUND || !check_rooms(&linker)) {
        return false;
    }
    add_symbol(&linker, "stack_limit", WRAM + program->ram_used);
    add_statics(&linker);
    Process makebin = {(const char *[]){"makebin", "-Z", "-yo", "A", "out.ihx", "out.gb", NULL}, folder,
                       "sdcc", NULL, NULL};
    if (!process_run(cx, &makebin)) {
        diag_error(cx, job->blame_at, "makebin failed\n%s", makebin.errors);
        return false;
    }
    return file_read(cx, path_join(cx, folder, "out.gb"), NOWHERE, MOST_BANKS * BANK_SIZE, &program->rom);
}
