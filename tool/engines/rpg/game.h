/* An RPG while it is being built. The engine is made of parts: each tool/engines/rpg/NAME/part.c defines
 * `const RpgPart NAME_part`, and `const Schema NAME_schema`, a record of its top-level keys in game.yaml.
 *
 * Every part finishes a phase before any begins the next, so their order does not matter. */
#pragma once

#include "gb/pack.h"
#include "project/project.h"

typedef struct {
    Context *cx;
    const Project *project;
    const YamlNode *settings;
    const BuildOptions *options;
    Cartridge *cartridge; /* whose `game` is this */
    Pack *pack;
    Strings objects; /* the project's own compiled C. If there is any, the engine is linked afresh with it. */

    /* Each part's own, made when it declares. */
    struct World *world;
    struct Scripts *scripts;
    struct Texts *texts;
    struct Database *database;
    struct Battles *battles;
    struct Sounds *sounds;
    struct Saves *saves;
} RpgGame;

/* Any phase may be NULL. */
typedef struct {
    /* Reads the part's files and names its things. It may not look at another part. */
    void (*declare)(RpgGame *game);
    /* Resolves names, and asks other parts for what it needs of them: a text, a song, a changed tile. */
    void (*compile)(RpgGame *game);
    /* Adds its blobs and roots. It runs after errors too, and may report more. */
    void (*pack)(RpgGame *game);
    /* The same, for what depends on how the other parts were packed. */
    void (*finish)(RpgGame *game);
} RpgPart;

/* Keys that other parts read from a section of the world's. A part that has any defines the schema, a record,
 * and says so in its mk/parts file: `RPG_MAP_KEYS += NAME` for `const Schema NAME_map_schema`, the keys of
 * each map, and `RPG_START_KEYS += NAME` for `const Schema NAME_start_schema`. */

/* The engine's playtest commands are tool/engines/rpg/play/driver.c's `rpg_driver`, and `simulate` is
 * tool/engines/rpg/database/simulate.c's: */
bool rpg_simulate(Context *cx, const Project *project, const char *subject, const Arguments *arguments);
