#include "gb/pack.h"

#include "base/names.h"
#include "gb/header.h"
#include "gb/lib/picture.h"
#include "gb/pack_report.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { UNUSED_BYTE = 0xFF, FEWEST_BANKS = 2, RAM_START = 0xC000 };

const char *const hardware_names[] = {"both", "dmg", "cgb", NULL};

typedef struct {
    size_t offset;
    const Blob *to;
    size_t to_offset;
    const char *symbol;
    Location at;
} Link;

struct Blob {
    Pack *pack;
    Content content;
    uint8_t *data;
    VEC(Link) links;
    size_t position; /* in the ROM */
    void *mirror;
};

typedef VEC(Blob *) Blobs;

struct Pack {
    Context *cx;
    Hardware hardware;
    size_t battery;
    bool fills_home;
    Blobs blobs, roots, shared;
    Records hashes; /* of the shared ones */
};

Pack *pack_new(Context *cx, Hardware hardware)
{
    Pack *pack = NEW(cx, Pack);
    *pack = (Pack){.cx = cx, .hardware = hardware, .hashes.size = sizeof(XXH128_hash_t)};
    return pack;
}

Hardware pack_hardware(const Pack *pack)
{
    return pack->hardware;
}

bool pack_has_form(const Pack *pack, uint8_t form)
{
    return pack->hardware != (form == FORM_DMG ? HARDWARE_CGB : HARDWARE_DMG);
}

static Blob *blob_new(Pack *pack, Blobs *list, Content content, const void *data)
{
    Blob *blob = NEW(pack->cx, Blob);
    *blob = (Blob){.pack = pack, .content = content, .data = NEW_ARRAY(pack->cx, uint8_t, content.size)};
    if (data) {
        memcpy(blob->data, data, content.size);
    }
    VEC_PUSH(pack->cx, list, blob);
    return blob;
}

Blob *pack_add(Pack *pack, const char *kind, const char *name, const void *data, size_t size)
{
    return blob_new(pack, &pack->blobs, (Content){kind, name, size}, data);
}

Blob *pack_share(Pack *pack, const char *kind, const char *name, const void *data, size_t size)
{
    if (size == 0) {
        return NULL;
    }
    XXH128_hash_t hash = XXH3_128bits(data, size);
    uint32_t number = records_add(pack->cx, &pack->hashes, &hash);
    if (number == pack->shared.count) {
        VEC_PUSH(pack->cx, &pack->shared, pack_add(pack, kind, name, data, size));
    }
    return pack->shared.items[number];
}

Blob *pack_root(Pack *pack, const char *global, const void *data, size_t size, void *mirror)
{
    Blob *blob = blob_new(pack, &pack->roots, (Content){"roots", global, size}, data);
    blob->mirror = mirror;
    return blob;
}

void *pack_data(Blob *blob)
{
    return blob->data;
}

void pack_link(Blob *from, size_t offset, const Blob *to, size_t to_offset)
{
    if (to) {
        VEC_PUSH(from->pack->cx, &from->links, (Link){.offset = offset, .to = to, .to_offset = to_offset});
    }
}

void pack_link_symbol(Blob *from, size_t offset, const char *symbol, Location at)
{
    VEC_PUSH(from->pack->cx, &from->links, (Link){.offset = offset, .symbol = symbol, .at = at});
}

static Far far_at(size_t position)
{
    return (Far){(uint16_t)(BANK_SIZE + position % BANK_SIZE), (uint16_t)(position / BANK_SIZE)};
}

Far pack_far(const Blob *blob)
{
    return far_at(blob->position);
}

void pack_battery(Pack *pack, size_t size)
{
    pack->battery = MAX(pack->battery, size);
}

void pack_fill_home(Pack *pack)
{
    pack->fills_home = true;
}

/* First fit, largest first. Returns the number of banks, which may be more than a cartridge has. */
static size_t place_blobs(Pack *pack, const Program *program)
{
    VEC(size_t) used = {0};
    VEC_PUSH(pack->cx, &used, pack->fills_home ? program->bank_used[0] : BANK_SIZE);
    for (size_t bank = 1; bank < MOST_BANKS; bank++) {
        while (program->bank_used[bank] && used.count <= bank) {
            size_t taken = program->bank_used[used.count];
            VEC_PUSH(pack->cx, &used, taken);
        }
    }
    VEC_SORT_LARGEST_FIRST(pack->cx, &pack->blobs, blob, (*blob)->content.size);
    size_t bank = 0, last_size = 0;
    VEC_EACH (each, &pack->blobs) {
        size_t size = MAX((*each)->content.size, 1);
        /* A bank that could not take the last blob cannot take another of its size. */
        for (bank = size == last_size ? bank : 0; bank < used.count && used.items[bank] + size > BANK_SIZE;) {
            bank++;
        }
        last_size = size;
        (*each)->position = bank * BANK_SIZE + (bank < used.count ? used.items[bank] : 0);
        if (bank < used.count) {
            used.items[bank] += size;
            continue;
        }
        for (; size; size -= *VEC_LAST(&used)) {
            VEC_PUSH(pack->cx, &used, MIN(size, BANK_SIZE));
        }
    }
    return used.count;
}

static void resolve_links(Blob *blob, const Program *program)
{
    VEC_EACH (link, &blob->links) {
        Far far = {0};
        const Symbol *symbol = link->to ? NULL : symbols_find(&program->symbols, link->symbol);
        if (link->to) {
            far = far_at(link->to->position + link->to_offset);
        } else if (symbol) {
            far = (Far){symbol->address, MAX(symbol->bank, 1)};
        } else {
            diag_error(blob->pack->cx, link->at, "no C file defines '%s'", link->symbol);
        }
        memcpy(blob->data + link->offset, &far, sizeof far);
    }
}

/* The table that gb/lib/boot.s copies from. A root that the program has no use for is left out. */
static Bytes list_roots(const Pack *pack, const Program *program)
{
    Bytes table = {0};
    VEC_EACH (root, &pack->roots) {
        const Symbol *symbol = symbols_find(&program->symbols, (*root)->content.name);
        if (symbol && symbol->address >= RAM_START) {
            bytes_u16(pack->cx, &table, symbol->address);
            bytes_u16(pack->cx, &table, (uint16_t)(*root)->content.size);
            bytes_append(pack->cx, &table, (*root)->data, (*root)->content.size);
        }
    }
    bytes_u16(pack->cx, &table, 0);
    return table;
}

static void write_rom(Pack *pack, const Program *program, Blob *roots, size_t banks, Bytes *rom)
{
    size_t size = (size_t)FEWEST_BANKS * BANK_SIZE;
    while (size < banks * BANK_SIZE) {
        size *= 2;
    }
    *rom = (Bytes){0};
    VEC_RESERVE(pack->cx, rom, size);
    rom->count = size;
    memset(rom->items, UNUSED_BYTE, size);
    memcpy(rom->items, program->rom.items, MIN(size, program->rom.count));
    VEC_EACH (root, &pack->roots) {
        resolve_links(*root, program);
        if ((*root)->mirror) {
            memcpy((*root)->mirror, (*root)->data, (*root)->content.size);
        }
    }
    roots->data = list_roots(pack, program).items;
    VEC_EACH (blob, &pack->blobs) {
        resolve_links(*blob, program);
        memcpy(rom->items + (*blob)->position, (*blob)->data, (*blob)->content.size);
    }
    Far first = pack_far(roots);
    memcpy(rom->items + symbols_find(&program->symbols, "boot_roots")->address, &first, sizeof first);
}

bool pack_finish(Pack *pack, const Program *program, const char *title, Location at, Cartridge *cartridge)
{
    Context *cx = pack->cx;
    size_t errors = diag_error_count(cx);
    Blob *roots = pack_add(pack, "tables", "roots", NULL, list_roots(pack, program).count);
    size_t banks = place_blobs(pack, program);
    Contents contents = {0};
    VEC_EACH (blob, &pack->blobs) {
        VEC_PUSH(cx, &contents, (*blob)->content);
    }
    if (banks > MOST_BANKS) {
        diag_error(cx, at,
                   "the ROM is full: the game needs %zu KiB, and a cartridge has %u\nThe largest: %s.",
                   banks * BANK_SIZE >> 10, MOST_BANKS * BANK_SIZE >> 10, contents_largest(cx, &contents));
        return false;
    }
    if (pack->battery > LARGEST_BATTERY) {
        diag_error(cx, at, "battery RAM is full: the game needs %zu bytes, and a cartridge has %u",
                   pack->battery, LARGEST_BATTERY);
        return false;
    }
    write_rom(pack, program, roots, banks, &cartridge->rom);
    header_write(&cartridge->rom, title, pack->hardware, pack->battery);
    far_use_rom(cartridge->rom.items, cartridge->rom.count);
    VEC_EACH (symbol, &program->symbols) {
        VEC_PUSH(cx, &cartridge->symbols, *symbol);
    }
    contents_report(cx, &contents, program, cartridge->rom.count, pack->battery, &cartridge->report);
    return diag_error_count(cx) == errors;
}
