/* A project: its game.yaml with all that it includes, checked against its engine's schema. */
#pragma once

#include "project/engine.h"

struct Project {
    const char *folder;
    const char *title;
    const Engine *engine;
    const YamlNode *settings;
};

/* The keys that every engine has. */
extern const Schema project_schema;

/* `path` is the folder or its game.yaml. NULL if no build could even begin; other errors leave a project. */
const Project *project_load(Context *cx, const char *path);
/* Where the ROM goes unless the author says otherwise. */
const char *project_rom_path(Context *cx, const Project *project);
/* Whether the name ends as a ROM's for this console does. Emulators and flash carts go by that. */
bool path_names_rom(const char *path, Console console);
/* Builds in memory. False if the context holds any error. */
bool project_build(Context *cx, const Project *project, const BuildOptions *options, Cartridge *cartridge);
/* Writes the ROM, and its .sym file beside it. */
bool cartridge_write(Context *cx, const Cartridge *cartridge, const char *rom_path);
