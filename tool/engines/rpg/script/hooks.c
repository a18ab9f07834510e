/* A project's own C, in hooks/. */
#include "engines/rpg/script/compiler.h"

#include "base/files.h"
#include "engines/rpg/database/database.h"
#include "engines/rpg/world/world.h"
#include "gb/compile.h"

#include <glib.h>
#include <string.h>

#define C_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

/* No file of the engine's asks for this one, and even the smallest RPG is larger than it. */
enum { HOOKS_BANK = 7 };

void hooks_read(RpgGame *game, Scripts *scripts)
{
    Context *cx = game->cx;
    Strings paths = folder_files(cx, path_join(cx, game->project->folder, "hooks"), NULL);
    VEC_EACH (path, &paths) {
        bool is_code = path_has_extension(*path, ".c") || path_has_extension(*path, ".s");
        Bytes bytes;
        if ((!is_code && !path_has_extension(*path, ".h")) ||
            !file_read(cx, *path, NOWHERE, TEXT_FILE_LIMIT, &bytes)) {
            continue;
        }
        if (is_code) {
            VEC_PUSH(cx, &scripts->hooks, *path);
        }
        for (const char *c = (const char *)bytes.items; *(c += strcspn(c, C_LETTERS));
             c += strspn(c, C_LETTERS)) {
            /* Assembly writes a function's name with an underscore before it. */
            size_t skipped = *c == '_' && path_has_extension(*path, ".s");
            names_add(cx, &scripts->hook_words, str_copy(cx, c + skipped, strspn(c, C_LETTERS) - skipped));
        }
    }
}

static const char *c_name(Context *cx, const char *prefix, const char *name)
{
    return g_strdelimit(str_format(cx, "%s%s", prefix, name), "-.", '_');
}

bool scripts_hooks_mention(Context *cx, const Scripts *scripts, const char *prefix, const char *name)
{
    return scripts->hooks.count && names_find(&scripts->hook_words, c_name(cx, prefix, name)) != NOT_FOUND;
}

/* Only what the hooks mention, so that a new flag elsewhere seldom has them compiled again. */
static void define(const RpgGame *game, Bytes *header, const char *prefix, const char *name, size_t number)
{
    if (scripts_hooks_mention(game->cx, game->scripts, prefix, name)) {
        bytes_format(game->cx, header, "#define %s %zuU\n", c_name(game->cx, prefix, name), number);
    }
}

static void define_all(const RpgGame *game, Bytes *header, const char *prefix, const Names *names)
{
    for (size_t i = 0; i < names->list.count; i++) {
        define(game, header, prefix, names->list.items[i], i);
    }
}

static Bytes names_header(const RpgGame *game)
{
    static const char *const prefixes[] = {"HERO_", "ITEM_", "SKILL_", "ENEMY_", "ENCOUNTER_", "SHOP_"};
    _Static_assert(COUNT_OF(prefixes) == SECTION_COUNT, "a prefix for each section");
    Bytes header = {0};
    bytes_format(game->cx, &header, "#pragma once\n");
    define_all(game, &header, "FLAG_", &game->scripts->flags.names);
    define_all(game, &header, "VARIABLE_", &game->scripts->variables.names);
    define_all(game, &header, "MAP_", &game->world->map_names);
    for (size_t kind = 0; kind < SECTION_COUNT; kind++) {
        define_all(game, &header, prefixes[kind], &game->database->sections[kind].names);
    }
    for (size_t i = 0; i < game->world->maps.count; i++) {
        const WorldMap *map = &game->world->maps.items[i];
        const char *prefix = str_format(game->cx, "PLACE_%s_", map->name);
        for (size_t j = 0; j < map->places.count; j++) {
            define(game, &header, prefix, map->places.items[j].name, PLACE_ID(i, (uint8_t)j));
        }
    }
    return header;
}

void hooks_compile(RpgGame *game, const Scripts *scripts)
{
    if (scripts->hooks.count) {
        CompileJob job = {game->project, scripts->hooks, "game_names.h", names_header(game), HOOKS_BANK};
        compile_sources(game->cx, &job, &game->objects);
    }
}
