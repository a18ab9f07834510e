#include "project/project.h"

#include "base/files.h"
#include "base/names.h"
#include "registry.h"

#include <stdlib.h>

#define DECLARE(name) extern const Engine name##_engine;
#define LIST(name) &name##_engine,
EACH_ENGINE(DECLARE)
const Engine *const engines[] = {EACH_ENGINE(LIST) NULL};

static const Field project_fields[] = {
    {"engine", &schema_text, "The kind of game.", true},
    {"title", &schema_text, "The game's name.", false},
    {"include", EITHER(&schema_path, LIST_OF(&schema_path, 0, 0)), "Further files of top-level sections.",
     false},
    {0},
};
const Schema project_schema = {.kind = SCHEMA_RECORD, .fields = project_fields};

enum { MOST_FILES = 1000 };

/* A map that several files add to. */
typedef struct {
    YamlNode node;
    Names keys;
} Joined;

typedef struct {
    Context *cx;
    Names files;
    Joined *settings;
    VEC(Joined *) sections; /* for each of its keys; NULL until a second file has that key */
} Loader;

/* Returns the entry that is in the way, or NULL. */
static YamlEntry *join(Context *cx, Joined *into, const YamlEntry *entry)
{
    uint32_t number = names_add(cx, &into->keys, entry->key);
    if (number == into->node.entries.count) {
        VEC_PUSH(cx, &into->node.entries, *entry);
        return NULL;
    }
    YamlEntry *existing = &into->node.entries.items[number];
    if (existing->value->kind == YAML_NOTHING) {
        *existing = *entry;
        return NULL;
    }
    return entry->value->kind == YAML_NOTHING ? NULL : existing;
}

static void report_twice(Context *cx, const YamlEntry *entry, const YamlEntry *existing)
{
    diag_error(cx, entry->key_at, "'%s' is already set at %s:%u\nRemove or rename one of the two.",
               entry->key, existing->key_at.source->path, existing->key_at.line);
}

static void join_all(Context *cx, Joined *into, const YamlNode *map)
{
    YAML_EACH (entry, map) {
        const YamlEntry *existing = join(cx, into, entry);
        if (existing) {
            report_twice(cx, entry, existing);
        }
    }
}

/* A section may be spread over several files, so long as no name in it is set twice. */
static void merge(Loader *loader, const YamlEntry *entry)
{
    Context *cx = loader->cx;
    YamlEntry *existing = join(cx, loader->settings, entry);
    if (loader->sections.count < loader->settings->keys.list.count) {
        VEC_PUSH(cx, &loader->sections, NULL);
    }
    if (!existing) {
        return;
    }
    if (existing->value->kind != YAML_MAP || entry->value->kind != YAML_MAP) {
        report_twice(cx, entry, existing);
        return;
    }
    Joined **section = &loader->sections.items[existing - loader->settings->node.entries.items];
    if (!*section) {
        *section = NEW(cx, Joined);
        (*section)->node = (YamlNode){.kind = YAML_MAP, .at = existing->value->at};
        join_all(cx, *section, existing->value);
        existing->value = &(*section)->node;
    }
    join_all(cx, *section, entry->value);
}

static bool load_file(Loader *loader, const char *path, Location named_at);

static bool load_included(Loader *loader, const YamlNode *node)
{
    if (node->kind == YAML_TEXT) {
        const char *path = yaml_path(loader->cx, node);
        return path && load_file(loader, path, node->at);
    }
    bool loaded = true;
    YAML_EACH (entry, node) {
        loaded &= load_included(loader, entry->value);
    }
    return loaded;
}

static bool load_file(Loader *loader, const char *path, Location named_at)
{
    Context *cx = loader->cx;
    const char *real = mem_own(cx, realpath(path, NULL), free);
    size_t known = loader->files.list.count;
    if (real && names_add(cx, &loader->files, real) < known) {
        diag_error(cx, named_at, "'%s' is already part of the project\nInclude each file once.", path);
        return true;
    }
    if (known >= MOST_FILES) {
        diag_error(cx, named_at, "the project has more than %d YAML files\nJoin some of them.", MOST_FILES);
        return false;
    }
    const Source *source = source_read(cx, path, named_at);
    const YamlNode *root = source ? yaml_parse(cx, source) : NULL;
    if (!root) {
        return false;
    }
    if (root->kind != YAML_MAP && root->kind != YAML_NOTHING) {
        diag_error(cx, root->at, "this file must hold keys with values\nWrite lines such as 'engine: rpg'.");
        return false;
    }
    if (!loader->settings->node.at.source) {
        loader->settings->node.at = root->at;
    }
    const YamlNode *included = yaml_get(root, "include");
    YAML_EACH (entry, root) {
        if (!str_equal(entry->key, "include")) {
            merge(loader, entry);
        }
    }
    return !included || load_included(loader, included);
}

static const Engine *find_engine(Context *cx, const YamlNode *settings)
{
    Strings names = {0};
    for (size_t i = 0; engines[i]; i++) {
        VEC_PUSH(cx, &names, engines[i]->name);
    }
    VEC_PUSH(cx, &names, NULL);
    const YamlNode *node = yaml_get(settings, "engine");
    if (!node) {
        diag_error(cx, settings->at, "the project names no engine\nAdd a line such as 'engine: rpg'.");
        return NULL;
    }
    const Schema choice = {.kind = SCHEMA_CHOICE, .words = names.items};
    return schema_check(cx, node, &choice, "engine") ? engines[yaml_choice(node, names.items, 0)] : NULL;
}

const Project *project_load(Context *cx, const char *path)
{
    const char *file = path_has_extension(path, ".yaml")
                           ? path
                           : path_resolve(cx, str_format(cx, "%s/.", path), "game.yaml");
    if (!path_exists(file)) {
        diag_error(cx, NOWHERE,
                   "there is no %s\nName a project's folder, or start one with 'cartwright new rpg DIR'.",
                   file);
        return NULL;
    }
    Loader loader = {.cx = cx, .settings = NEW(cx, Joined)};
    YamlNode *settings = &loader.settings->node;
    settings->kind = YAML_MAP;
    const Engine *engine = load_file(&loader, file, NOWHERE) ? find_engine(cx, settings) : NULL;
    if (!engine) {
        return NULL;
    }
    const Field fields[] = {{.schema = &project_schema}, {.schema = engine->schema}, {0}};
    Project *project = NEW(cx, Project);
    project->folder = path_folder(cx, file);
    project->engine = engine;
    project->settings = schema_check(cx, settings, RECORD_OF(fields), "game.yaml");
    project->title = yaml_text(yaml_get(project->settings, "title"), "Untitled");
    return project;
}

const char *project_rom_path(Context *cx, const Project *project)
{
    return path_join(cx, project->folder,
                     project->engine->console == CONSOLE_SNES ? "build/game.sfc" : "build/game.gb");
}

bool path_names_rom(const char *path, Console console)
{
    return console == CONSOLE_SNES ? path_has_extension(path, ".sfc") || path_has_extension(path, ".smc")
                                   : path_has_extension(path, ".gb") || path_has_extension(path, ".gbc");
}

bool project_build(Context *cx, const Project *project, const BuildOptions *options, Cartridge *cartridge)
{
    *cartridge = (Cartridge){0};
    project->engine->build(cx, project, options, cartridge);
    return diag_error_count(cx) == 0;
}

bool cartridge_write(Context *cx, const Cartridge *cartridge, const char *rom_path)
{
    Bytes symbols = symbols_format(cx, &cartridge->symbols);
    const FileContents files[] = {
        {rom_path, cartridge->rom.items, cartridge->rom.count},
        {path_with_extension(cx, rom_path, ".sym"), symbols.items, symbols.count},
    };
    return products_write(cx, files, COUNT_OF(files));
}
