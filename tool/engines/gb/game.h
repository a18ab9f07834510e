/* A game in C on the Game Boy library, as its build and its playtests see it. */
#pragma once

#include "base/names.h"
#include "gb/pack.h"
#include "playtest/driver.h"

typedef struct {
    Context *cx;
    const Project *project;
    const BuildOptions *options;
    Cartridge *cartridge;
    Pack *pack;
    LinkJob link; /* its `sources` are the project's, and so are as many `objects` */
    Program program;
    Bytes header;  /* assets.h */
    Names c_names; /* that it declares */
    struct Glyphs *glyphs;
    struct Sounds *sounds;
} CGame;

/* assets.c: what goes in assets.h. A name is the entry's key as C can write it, and then `suffix`. A name
 * that is taken is an error at the key. */
void assets_begin(CGame *game);
void assets_section(CGame *game, const char *section, const char *comment);
/* Declares a global, which the linker will make. Returns its name. */
const char *assets_global(CGame *game, const YamlEntry *entry, const char *suffix, const char *type,
                          size_t size);
/* Declares a `const Far` that points at the blob. */
void assets_far(CGame *game, const YamlEntry *entry, const char *suffix, const Blob *blob);
/* Defines a number, in capitals. */
void assets_number(CGame *game, const char *name, Location at, const char *suffix, uint32_t value);

/* art.c: maps, pictures, tilesets, sprites and walks. */
extern const Schema cgame_art_schema;
void cgame_add_art(CGame *game);

/* extras.c: fonts, texts, songs, sounds, data and saves. */
extern const Schema cgame_extras_schema;
void cgame_add_extras(CGame *game);
/* Packs those of them that only the library reads, if the program has that part of it. */
void cgame_pack_extras(CGame *game);

/* stack.c: reports a chain of calls that would overrun the stack. */
void cgame_check_stack(CGame *game);

/* play.c */
extern const PlayDriver cgame_driver;
