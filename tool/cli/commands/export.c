#include "base/files.h"
#include "cli/command.h"
#include "gb/header.h"
#include "project/project.h"
#include "publish/web.h"

enum { LARGEST_ROM = 8 << 20, CHECKSUM_FIRST = 0x134, CHECKSUM_AT = 0x14D };

/* As the boot ROM checks it. */
static bool has_header(const Bytes *rom)
{
    if (rom->count < HEADER_END) {
        return false;
    }
    uint8_t sum = 0;
    for (size_t i = CHECKSUM_FIRST; i < CHECKSUM_AT; i++) {
        sum = (uint8_t)(sum - rom->items[i] - 1);
    }
    return sum == rom->items[CHECKSUM_AT];
}

static bool read_rom(Context *cx, const char *path, WebGame *game)
{
    if (!file_read(cx, path, NOWHERE, LARGEST_ROM, &game->rom)) {
        return false;
    }
    if (!has_header(&game->rom)) {
        diag_error(cx, NOWHERE, "'%s' is not a Game Boy ROM\nName a project's folder, or a .gb or .gbc file.",
                   path);
        return false;
    }
    game->title = path_with_extension(cx, path_name(path), "");
    return true;
}

static bool build_rom(Context *cx, const Project *project, WebGame *game)
{
    if (project->engine->console != CONSOLE_GAME_BOY) {
        diag_error(cx, NOWHERE,
                   "the web player plays Game Boy games, and 'engine: %s' makes none\n"
                   "Publish the files that 'cartwright build' writes.",
                   project->engine->name);
        return false;
    }
    BuildOptions options = {.rom_path = project_rom_path(cx, project)};
    Cartridge cartridge;
    bool built = project_build(cx, project, &options, &cartridge);
    *game = (WebGame){.rom = cartridge.rom, .title = project->title};
    return built;
}

static const char *option_or(const Arguments *arguments, const char *name, const char *fallback)
{
    const char *text = arguments_text(arguments, name);
    return text && *text ? text : fallback;
}

static ExitStatus run_web(Context *cx, const Arguments *arguments)
{
    const char *path = arguments_operand(arguments, 0, ".");
    const char *home = path_folder(cx, path);
    WebGame game = {0};
    if (path_exists(path) && !path_is_folder(path) && !path_has_extension(path, ".yaml")) {
        if (!read_rom(cx, path, &game)) {
            return EXIT_FAILED;
        }
    } else {
        const Project *project = project_load(cx, path);
        if (!project || !build_rom(cx, project, &game)) {
            return EXIT_FAILED;
        }
        home = path_folder(cx, project_rom_path(cx, project));
    }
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
