#include "engines/rpg/script/compiler.h"

#include "base/files.h"

static void declare(RpgGame *game)
{
    Context *cx = game->cx;
    Scripts *scripts = NEW(cx, Scripts);
    game->scripts = scripts;
    Strings paths = folder_files(cx, path_join(cx, game->project->folder, "scripts"), ".cws");
    VEC_EACH (path, &paths) {
        const Source *source = source_read(cx, *path, NOWHERE);
        if (source) {
            VEC_PUSH(cx, &scripts->sources, source);
        }
    }
    hooks_read(game, scripts);
    declare_names(game, scripts);
}

static void compile(RpgGame *game)
{
    compile_scripts(game, game->scripts);
}

static void pack(RpgGame *game)
{
    bool sound = diag_error_count(game->cx) == 0;
    hooks_compile(game, game->scripts);
    if (sound) {
        assemble_scripts(game, game->scripts);
    }
}

const Schema script_schema = {.kind = SCHEMA_RECORD, .fields = (const Field[]){{0}}};
const RpgPart script_part = {.declare = declare, .compile = compile, .pack = pack};
