/* What an engine gives the commands. Each tool/engines/NAME/engine.c defines `const Engine NAME_engine`. */
#pragma once

#include "base/symbols.h"
#include "project/schema.h"

typedef struct Arguments Arguments;
typedef struct PlayDriver PlayDriver;
typedef struct Project Project;

typedef enum { CONSOLE_GAME_BOY, CONSOLE_SNES } Console;

typedef struct {
    const char *rom_path; /* where the ROM will go; an engine's further files go beside it */
    bool report;
} BuildOptions;

typedef struct {
    Bytes rom;
    Symbols symbols;
    Bytes report;     /* text for `build --report` */
    const void *game; /* the engine's own picture of the game, for its playtest commands */
} Cartridge;

typedef struct {
    const char *name;
    Console console;
    const Schema *schema; /* a record of game.yaml's keys, besides `engine`, `title` and `include` */
    /* Runs after errors too, to find more. It has failed if it reports any. */
    void (*build)(Context *cx, const Project *project, const BuildOptions *options, Cartridge *cartridge);
    const PlayDriver *driver; /* its playtest commands, or NULL */
    /* `cartwright simulate`, or NULL. `subject` is the operand after DIR, or NULL. */
    bool (*simulate)(Context *cx, const Project *project, const char *subject, const Arguments *arguments);
} Engine;

/* Ends in NULL. */
extern const Engine *const engines[];
