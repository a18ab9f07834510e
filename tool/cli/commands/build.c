#include "base/files.h"
#include "cli/command.h"
#include "project/project.h"

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *output = arguments_text(arguments, "output");
    if (output && path_has_extension(output, ".sym")) {
        diag_error(cx, NOWHERE, "the ROM cannot be '%s': its symbols go there", output);
        return EXIT_USAGE;
    }
    const Project *project = project_load(cx, arguments_operand(arguments, 0, "."));
    if (!project) {
        return EXIT_FAILED;
    }
    bool is_snes = project->engine->console == CONSOLE_SNES;
    if (output && path_names_rom(output, is_snes ? CONSOLE_GAME_BOY : CONSOLE_SNES)) {
        diag_error(cx, NOWHERE, "emulators would take '%s' for another console's ROM\nEnd it in %s.", output,
                   is_snes ? ".sfc" : ".gb");
        return EXIT_USAGE;
    }
    BuildOptions options = {output ? output : project_rom_path(cx, project),
                            arguments_flag(arguments, "report")};
    Cartridge cartridge;
    if (!project_build(cx, project, &options, &cartridge) ||
        !cartridge_write(cx, &cartridge, options.rom_path)) {
        return EXIT_FAILED;
    }
    diag_print(cx, stderr);
    if (options.report && cartridge.report.count) {
        puts((const char *)cartridge.report.items);
    }
    printf("Built %s (%zu KiB)\n", options.rom_path, cartridge.rom.count / 1024);
    return EXIT_OK;
}

static const Option options[] = {
    {"output", 'o', "ROM", "Where the ROM goes. The default is DIR/build/game.gb, or game.sfc."},
    {"report", 0, NULL, "Show what fills ROM, RAM and VRAM."},
    {0},
};

const Command build_command = {
    .name = "build",
    .operands = "[DIR]",
    .most = 1,
    .summary = "Builds a project's ROM, with a .sym file beside it.",
    .example = "cartwright build my-game -o my-game.gb --report",
    .options = options,
    .run = run,
};
