#include "engines/rpg/database/natives.h"

#include "base/files.h"
#include "base/process.h"
#include "engines/rpg/database/database.h"
#include "gb/rpg/rules/battle/actions.h"

#include <dlfcn.h>
#include <string.h>

static const NativeSkill *loaded;

void action_take_breath(void)
{
}

SkillResult action_call_native(uint8_t native, Fighter *user, Fighter *target)
{
    return loaded ? loaded[native](user, target) : SKILL_MISS;
}

static void unload(void *library)
{
    loaded = NULL;
    dlclose(library);
}

static Bytes table_source(Context *cx, const Strings *names)
{
    Bytes text = {0};
    bytes_format(cx, &text, "#include \"gb/rpg/rules/battle/fighter.h\"\n");
    VEC_EACH (name, names) {
        bytes_format(cx, &text, "SkillResult %s(Fighter *user, Fighter *target);\n", *name);
    }
    bytes_format(cx, &text, "__attribute__((visibility(\"default\"))) const NativeSkill native_skills[] = {");
    VEC_EACH (name, names) {
        bytes_format(cx, &text, "%s, ", *name);
    }
    bytes_format(cx, &text, "};\n");
    return text;
}

/* Only the hooks that speak of a Fighter go in, and the linker drops whatever no skill reaches, since the
 * rest may need the console. */
static bool compile(const RpgGame *game, const char *table, const char *library)
{
    Context *cx = game->cx;
    const char *const fixed[] = {"cc",
                                 "-std=gnu11",
                                 "-O2",
                                 "-w",
                                 "-shared",
                                 "-fPIC",
                                 "-funsigned-char",
                                 "-fvisibility=hidden",
                                 "-ffunction-sections",
                                 "-fdata-sections",
                                 "-Wl,--gc-sections",
                                 "-I",
                                 kit_path(cx, "include"),
                                 "-o",
                                 library,
                                 table};
    Strings argv = {0};
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        VEC_PUSH(cx, &argv, fixed[i]);
    }
    Strings hooks = folder_files(cx, path_join(cx, game->project->folder, "hooks"), ".c");
    VEC_EACH (path, &hooks) {
        const Source *source = source_read(cx, *path, NOWHERE);
        if (source && strstr(source->text, "Fighter")) {
            VEC_PUSH(cx, &argv, **path == '/' ? *path : str_format(cx, "./%s", *path));
        }
    }
    VEC_PUSH(cx, &argv, NULL);
    Process process = {.argv = argv.items, .package = "gcc"};
    bool compiled = process_run(cx, &process);
    if (!compiled && *process.errors) {
        diag_error(cx, game->database->natives_at.items[0],
                   "the native skills do not compile for this machine\n"
                   "A file that holds one may use gb/rpg/rules/battle/fighter.h and plain C only.\n%s",
                   process.errors);
    }
    return compiled;
}

bool natives_load(const RpgGame *game)
{
    Context *cx = game->cx;
    const Database *database = game->database;
    if (database->natives.list.count == 0) {
        return true;
    }
    const char *folder = folder_temporary(cx);
    if (!folder) {
        return false;
    }
    const char *table = path_join(cx, folder, "table.c"), *path = path_join(cx, folder, "skills.so");
    Bytes text = table_source(cx, &database->natives.list);
    if (!file_write(cx, table, text.items, text.count) || !compile(game, table, path)) {
        return false;
    }
    void *library = mem_own(cx, dlopen(path, RTLD_NOW), unload);
    if (!library) {
        const char *reason = dlerror();
        const char *symbol = strstr(reason, "undefined symbol");
        diag_error(cx, database->natives_at.items[0],
                   "a native skill needs something that only the console has\n%s", symbol ? symbol : reason);
        return false;
    }
    loaded = dlsym(library, "native_skills");
    return true;
}
