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

typedef struct {
    Context *cx;
    Names files;
    YamlNode *settings;
} Loader;

/* A section may be spread over several files, so long as no name in it is set twice. */
static void merge(Context *cx, YamlNode *into, const YamlEntry *entry, bool may_join)
{
    VEC_EACH (existing, &into->entries) {
        if (!str_equal(existing->key, entry->key)) {
            continue;
        }
        if (existing->value->kind == YAML_NOTHING) {
            *existing = *entry;
        } else if (may_join && existing->value->kind == YAML_MAP && entry->value->kind == YAML_MAP) {
            YamlNode *joined = mem_copy(cx, existing->value, sizeof *joined);
            YAML_EACH (added, entry->value) {
                merge(cx, joined, added, false);
            }
            existing->value = joined;
        } else if (entry->value->kind != YAML_NOTHING) {
            diag_error(cx, entry->key_at, "'%s' is already set at %s:%u\nRemove or rename one of the two.",
                       entry->key, existing->key_at.source->path, existing->key_at.line);
        }
        return;
    }
    VEC_PUSH(cx, &into->entries, *entry);
}

static bool load_file(Loader *loader, const char *path, Location named_at);

static bool load_included(Loader *loader, const YamlNode *node)
{
    if (node->kind == YAML_TEXT) {
        return load_file(loader, yaml_path(loader->cx, node), node->at);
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
    const Source *source = source_read(cx, path, named_at);
    const YamlNode *root = source ? yaml_parse(cx, source) : NULL;
    if (!root) {
        return false;
    }
    if (root->kind != YAML_MAP && root->kind != YAML_NOTHING) {
        diag_error(cx, root->at, "this file must hold keys with values\nWrite lines such as 'engine: rpg'.");
        return false;
    }
    if (!loader->settings->at.source) {
        loader->settings->at = root->at;
    }
    const YamlNode *included = yaml_get(root, "include");
    YAML_EACH (entry, root) {
        if (entry->value != included) {
            merge(cx, loader->settings, entry, true);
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
    Loader loader = {.cx = cx, .settings = NEW(cx, YamlNode)};
    loader.settings->kind = YAML_MAP;
    const Engine *engine = load_file(&loader, file, NOWHERE) ? find_engine(cx, loader.settings) : NULL;
    if (!engine) {
        return NULL;
    }
    const Field fields[] = {{.schema = &project_schema}, {.schema = engine->schema}, {0}};
    Project *project = NEW(cx, Project);
    project->folder = path_folder(cx, file);
    project->engine = engine;
    project->settings = schema_check(cx, loader.settings, RECORD_OF(fields), "game.yaml");
    project->title = yaml_text(yaml_get(project->settings, "title"), "Untitled");
    return project;
}

const char *project_rom_path(Context *cx, const Project *project)
{
    return path_join(cx, project->folder,
                     project->engine->console == CONSOLE_SNES ? "build/game.sfc" : "build/game.gb");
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
    return file_write(cx, rom_path, cartridge->rom.items, cartridge->rom.count) &&
           file_write(cx, path_with_extension(cx, rom_path, ".sym"), symbols.items, symbols.count);
}
