/* Packing data behind a program to make a cartridge. Add blobs in any order, and say which point at which;
 * the packer picks the banks and fills in each Far (gb/lib/far.h). Use a Pack from one thread.
 *
 *     Blob *items = pack_add(pack, "database", "items", bytes.items, bytes.count);
 *     Blob *root = PACK_ROOT(pack, party_tables, &(PartyTables){.item_count = 3});
 *     pack_link(root, offsetof(PartyTables, items), items, 0);
 */
#pragma once

#include "gb/lib/far.h"
#include "gb/link.h"
#include "project/engine.h"

typedef struct Pack Pack;
typedef struct Blob Blob;

typedef enum { HARDWARE_BOTH, HARDWARE_DMG, HARDWARE_CGB } Hardware;
/* As game.yaml writes them. They end in NULL. */
extern const char *const hardware_names[];

Pack *pack_new(Context *cx, Hardware hardware);
Hardware pack_hardware(const Pack *pack);
/* Whether art is needed in FORM_DMG, or in FORM_CGB. */
bool pack_has_form(const Pack *pack, uint8_t form);

/* Copies the data, or makes zeros of NULL. `kind` ("maps") and `name` ("yard") are for reports and errors. A
 * blob of up to BANK_SIZE lies in one bank. A longer one starts at $4000 and runs on through the next banks.
 */
Blob *pack_add(Pack *pack, const char *kind, const char *name, const void *data, size_t size);
/* The same for data that holds no links and will not change: equal data is stored once. NULL if it is empty.
 */
Blob *pack_share(Pack *pack, const char *kind, const char *name, const void *data, size_t size);
/* The first value of one of the program's globals in RAM, which is how it finds its data. The start-up code
 * copies it there. If `mirror` is not NULL, pack_finish copies it there too. */
Blob *pack_root(Pack *pack, const char *global, const void *data, size_t size, void *mirror);
/* For a global of portable rules, which the host has as well: after the build they work on the host. */
#define PACK_ROOT(pack, global, ...) pack_root(pack, #global, __VA_ARGS__, sizeof(global), &(global))

/* The blob's own copy, which may be changed until pack_finish. */
void *pack_data(Blob *blob);
/* Makes the Far at `offset` point `to_offset` bytes into `to`. If `to` is NULL it is left as it is. */
void pack_link(Blob *from, size_t offset, const Blob *to, size_t to_offset);
/* Makes it point at a function or constant of the program. If there is none, that is an error at `at`. */
void pack_link_symbol(Blob *from, size_t offset, const char *symbol, Location at);
/* Where a blob went, after pack_finish. */
Far pack_far(const Blob *blob);

/* Asks for battery RAM. The cartridge gets enough for the largest request. */
void pack_battery(Pack *pack, size_t size);

/* Lets blobs have the room that the program leaves in bank 0. */
void pack_fill_home(Pack *pack);

/* Places everything, and fills in the cartridge's ROM and symbols. It adds to the report what fills ROM and
 * RAM. From then on, far_copy on the host reads this ROM. A full ROM is an error at `at`. */
bool pack_finish(Pack *pack, const Program *program, const char *title, Location at, Cartridge *cartridge);

/* Makes far_copy on the host read another ROM. */
void far_use_rom(const uint8_t *rom, size_t size);
