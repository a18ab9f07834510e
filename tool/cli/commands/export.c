#include "base/files.h"
#include "playtest/target.h"
#include "publish/web.h"

/* It looks before it builds, since a video game takes long to. Errors are left for the build to report. */
static bool is_for_snes(const char *path)
{
    Context *quiet = context_new();
    const Project *project = target_is_rom(path) ? NULL : project_load(quiet, path);
    bool snes = project ? project->engine->console == CONSOLE_SNES : path_names_rom(path, CONSOLE_SNES);
    context_free(quiet);
    return snes;
}

static const char *option_or(const Arguments *arguments, const char *name, const char *fallback)
{
    const char *text = arguments_text(arguments, name);
    return text && *text ? text : fallback;
}

static ExitStatus run_web(Context *cx, const Arguments *arguments)
{
    const char *path = arguments_operand(arguments, 0, ".");
    PlayTarget target;
    if (is_for_snes(path)) {
        diag_error(cx, NOWHERE,
                   "the web player plays Game Boy games, and '%s' is none\n"
                   "Publish the files that 'cartwright build' writes.",
                   path);
        return EXIT_FAILED;
    }
    if (!target_read(cx, path, &target)) {
        return EXIT_FAILED;
    }
    const char *home = path_folder(cx, target.rom_path);
    WebGame game = {target.cartridge.rom,
                    target.project ? target.project->title : path_with_extension(cx, path_name(path), ""),
                    NULL};
    game.title = option_or(arguments, "title", game.title);
    game.save_name = option_or(arguments, "save-name", game.title);
    const char *folder = option_or(arguments, "output", path_join(cx, home, "web"));
    const char *zip = web_export(cx, &game, folder);
    if (!zip) {
        return EXIT_FAILED;
    }
    diag_print(cx, stderr);
    printf("Open %s to try it.\nUpload %s as an HTML game.\n", path_join(cx, folder, "index.html"), zip);
    return EXIT_OK;
}

static const Option web_options[] = {
    {"output", 'o', "FOLDER",
     "Where the page goes, with FOLDER.zip beside it. The default is DIR/build/web."},
    {"title", 0, "TEXT", "The page's title. The default is the game's, or the ROM's file name."},
    {"save-name", 0, "TEXT", "What browsers keep the saved games under. The default is the title."},
    {0},
};

static const Command web = {
    .name = "web",
    .operands = "[DIR|ROM]",
    .most = 1,
    .summary = "Makes a page that plays a Game Boy game, and a zip of it for itch.io.",
    .example = "cartwright export web my-game -o site",
    .options = web_options,
    .run = run_web,
};

static const Command *const kinds[] = {&web, NULL};

const Command export_command = {
    .name = "export",
    .operands = "KIND ...",
    .summary = "Packs a game for its players.",
    .example = "cartwright export web my-game -o site",
    .kinds = kinds,
};
