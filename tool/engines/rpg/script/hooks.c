/* A project's own C, in hooks/. */
#include "engines/rpg/script/compiler.h"

#include "base/files.h"
#include "engines/rpg/database/database.h"
#include "engines/rpg/world/world.h"
#include "gb/compile.h"
#include "gb/link_object.h"

#include <glib.h>
#include <string.h>

#define C_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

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
    return str_identifier(cx, str_format(cx, "%s%s", prefix, name));
}

bool scripts_hooks_mention(Context *cx, const Scripts *scripts, const char *prefix, const char *name)
{
    return scripts->hooks.count && names_find(&scripts->hook_words, c_name(cx, prefix, name)) != NOT_FOUND;
}

typedef struct {
    Bytes text;
    Names defined;
} Header;

/* Only what the hooks mention, so that a new flag elsewhere seldom has them compiled again. */
static void define(const RpgGame *game, Header *header, const char *prefix, const char *name, size_t number)
{
    Context *cx = game->cx;
    if (!scripts_hooks_mention(cx, game->scripts, prefix, name)) {
        return;
    }
    const char *constant = c_name(cx, prefix, name);
    if (names_find(&header->defined, constant) != NOT_FOUND) {
        diag_error(cx, (Location){.source = game->settings->at.source},
                   "the hooks use %s, which stands for '%s' and for another name too\nRename one of the two.",
                   constant, name);
        return;
    }
    names_add(cx, &header->defined, constant);
    bytes_format(cx, &header->text, "#define %s %zuU\n", constant, number);
}

static void define_all(const RpgGame *game, Header *header, const char *prefix, const Names *names)
{
    for (size_t i = 0; i < names->list.count; i++) {
        define(game, header, prefix, names->list.items[i], i);
    }
}

static Bytes names_header(const RpgGame *game)
{
    static const char *const prefixes[] = {"HERO_", "ITEM_", "SKILL_", "ENEMY_", "ENCOUNTER_", "SHOP_"};
    _Static_assert(COUNT_OF(prefixes) == SECTION_COUNT, "a prefix for each section");
    Header header = {0};
    bytes_format(game->cx, &header.text, "#pragma once\n");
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
    return header.text;
}

void hooks_compile(RpgGame *game, const Scripts *scripts)
{
    if (scripts->hooks.count) {
        CompileJob job = {game->project, scripts->hooks, "game_names.h", names_header(game), ANY_BANK};
        compile_sources(game->cx, &job, &game->objects);
    }
}
