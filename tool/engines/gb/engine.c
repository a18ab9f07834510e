/* A project's own C on the Game Boy library: converts its assets, compiles src/, links and packs. */
#include "base/files.h"
#include "engines/gb/game.h"
#include "gb/compile.h"

#define HEADER_NAME "assets.h"

static const Field fields[] = {
    {"hardware", ONE_OF(hardware_names), "The machines that the ROM is for. The default is both.", false},
    {.schema = &cgame_art_schema},
    {.schema = &cgame_extras_schema},
    {0},
};

static Strings find_sources(const CGame *game)
{
    Context *cx = game->cx;
    Strings sources = {0}, files = folder_files(cx, path_join(cx, game->project->folder, "src"), NULL);
    VEC_EACH (path, &files) {
        if (path_has_extension(*path, ".c") || path_has_extension(*path, ".s")) {
            VEC_PUSH(cx, &sources, *path);
        }
    }
    if (sources.count == 0) {
        diag_error(cx, game->link.blame_at, "the project has no C\nWrite int main(void) in src/main.c.");
    }
    return sources;
}

/* The header is left beside the ROM for the author to read, and for their editor. */
static bool compile(CGame *game)
{
    Context *cx = game->cx;
    CompileJob job = {game->project, game->link.sources, HEADER_NAME, game->header, 0};
    const char *folder = path_folder(cx, project_rom_path(cx, game->project));
    return file_write(cx, path_join(cx, folder, HEADER_NAME), game->header.items, game->header.count) &&
           compile_sources(cx, &job, &game->link.objects);
}

static void build(Context *cx, const Project *project, const BuildOptions *options, Cartridge *cartridge)
{
    const YamlNode *hardware = yaml_get(project->settings, "hardware");
    CGame *game = NEW(cx, CGame);
    *game = (CGame){
        .cx = cx,
        .project = project,
        .options = options,
        .cartridge = cartridge,
        .pack = pack_new(cx, (Hardware)yaml_choice(hardware, hardware_names, HARDWARE_BOTH)),
        .link = link_job_of_kit(cx, NULL),
    };
    cartridge->game = game;
    game->link.blame_at = (Location){.source = project->settings->at.source};
    game->link.fills_home = true;
    pack_fill_home(game->pack);
    game->link.sources = find_sources(game);
    assets_begin(game);
    cgame_add_art(game);
    cgame_add_extras(game);
    /* With an asset missing from the header, the compiler would only blame each line that uses it. */
    if (diag_error_count(cx) == 0 && compile(game) && program_link(cx, &game->link, &game->program)) {
        cgame_pack_extras(game);
        pack_finish(game->pack, &game->program, project->title, game->link.blame_at, cartridge);
        cgame_check_stack(game);
    }
}

const Engine gb_engine = {
    .name = "gb",
    .console = CONSOLE_GAME_BOY,
    .schema = RECORD_OF(fields),
    .build = build,
    .driver = &cgame_driver,
};
