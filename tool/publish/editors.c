#include "publish/editors.h"

#include "base/files.h"
#include "base/names.h"
#include "cli/version.h"
#include "playtest/playtest.h"
#include "project/map_source.h"
#include "publish/bundle.h"
#include "publish/json_schema.h"

#include <glib.h>
#include <string.h>

#define EXTENSION ".vscode/extensions/cartwright/"

static const struct {
    const char *name, *template;
    bool authors, game_boy_only;
} files[] = {
    {EXTENSION "package.json", "extension.json", false, false},
    {EXTENSION "language.json", "language.json", false, false},
    {EXTENSION "cws.tmLanguage.json", "cws.tmLanguage.json", false, false},
    {EXTENSION "play.tmLanguage.json", "play.tmLanguage.json", false, false},
    {".vscode/extensions.json", "recommendations.json", true, false},
    {".gitignore", "gitignore", true, false},
    {"game.tiled-project", "game.tiled-project", true, true},
};

typedef enum { STEERS, ACTS, ASKS, ROLE_COUNT } Role;

static const struct {
    Role role;
    const char *usage;
} script_usages[] = {
#define FORM(name, usage, help) {STEERS, usage},
#define STATEMENT(name, usage, help) {ACTS, usage},
#define QUESTION(name, usage, help) {ASKS, usage},
#include "gb/rpg/rules/script/statements/all.def"
};

/* In a usage, words in lower case stand for themselves. */
static void add_words(Context *cx, const char *usage, Names *first, Names *further)
{
    char **words = g_strsplit_set(usage, " []", -1);
    for (char **word = words; *word; word++) {
        if (g_ascii_islower(**word)) {
            names_add(cx, word == words ? first : further, str_format(cx, "%s", *word));
        }
    }
    g_strfreev(words);
}

static const char *joined(Context *cx, const char *between, const char *const *words)
{
    return mem_own(cx, g_strjoinv(between, (char **)words), g_free);
}

static const char *any_of(Context *cx, const Names *names)
{
    const char **words = NEW_ARRAY(cx, const char *, names->list.count + 1);
    memcpy(words, names->list.items, names->list.count * sizeof *words);
    return joined(cx, "|", words);
}

bool editors_write(Context *cx, const Project *project)
{
    Names script[ROLE_COUNT] = {0}, script_words = {0}, play = {0}, play_words = {0};
    for (size_t i = 0; i < COUNT_OF(script_usages); i++) {
        add_words(cx, script_usages[i].usage, &script[script_usages[i].role], &script_words);
    }
    /* One grammar serves every engine, so that the extension can be installed for all projects. */
    for (const Engine *const *engine = engines; *engine; engine++) {
        PlayDrivers drivers = playtest_drivers(cx, (*engine)->driver);
        VEC_EACH (driver, &drivers) {
            for (const PlayCommand *row = (*driver)->commands; row && row->name; row++) {
                add_words(cx, str_format(cx, "%s %s", row->name, row->usage), &play, &play_words);
            }
        }
    }
    const Blank blanks[] = {
        {"VERSION", CARTWRIGHT_VERSION},
        {"FORMS", any_of(cx, &script[STEERS])},
        {"STATEMENTS", any_of(cx, &script[ACTS])},
        {"QUESTIONS", any_of(cx, &script[ASKS])},
        {"SCRIPT_WORDS", any_of(cx, &script_words)},
        {"DIRECTIONS", joined(cx, "|", facing_words)},
        {"COMMANDS", any_of(cx, &play)},
        {"PLAY_WORDS", any_of(cx, &play_words)},
        {"FACINGS", joined(cx, "\", \"", facing_words)},
        {"MOVES", joined(cx, "\", \"", moves_words)},
        {0},
    };
    Bundle bundle = {0};
    bundle_add_text(cx, &bundle, EDITORS_SCHEMA, json_schema_text(cx, project->engine));
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if ((files[i].authors && path_exists(path_join(cx, project->folder, files[i].name))) ||
            (files[i].game_boy_only && project->engine->console != CONSOLE_GAME_BOY)) {
            continue;
        }
        if (!bundle_add_template(cx, &bundle, files[i].name,
                                 str_format(cx, "assets/editors/%s", files[i].template), blanks)) {
            return false;
        }
    }
    return bundle_write(cx, &bundle, project->folder);
}
