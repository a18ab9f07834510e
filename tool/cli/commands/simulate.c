#include "base/files.h"
#include "cli/command.h"
#include "project/project.h"

static bool is_project(Context *cx, const char *path)
{
    return path_is_folder(path) ? path_exists(path_join(cx, path, "game.yaml")) : path_exists(path);
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *folder = arguments_operand(arguments, 0, ".");
    const char *subject = arguments_operand(arguments, 1, NULL);
    int64_t number;
    if (!arguments_integer(cx, arguments, "runs", 1, INT32_MAX, &number) ||
        !arguments_integer(cx, arguments, "seed", 0, UINT32_MAX, &number)) {
        return EXIT_USAGE;
    }
    if (!subject && schema_is_name(folder) && !is_project(cx, folder) && is_project(cx, ".")) {
        subject = folder;
        folder = ".";
    }
    const Project *project = project_load(cx, folder);
    if (!project) {
        return EXIT_FAILED;
    }
    if (!project->engine->simulate) {
        diag_error(cx, NOWHERE, "the %s engine has nothing to simulate", project->engine->name);
        return EXIT_FAILED;
    }
    return project->engine->simulate(cx, project, subject, arguments) ? EXIT_OK : EXIT_FAILED;
}

static const Option options[] = {
    {"runs", 0, "N", "RPG: how often each encounter is fought. The default is 10000."},
    {"seed", 0, "N", "Starts the dice. The default is 1."},
    {"party", 0, "HERO,...", "RPG: who fights. The default is the starting party."},
    {"level", 0, "N", "RPG: the level of every hero. The default is their starting one."},
    {"items", 0, "ITEM,...", "RPG: what the party has found or bought. Equipment is put on."},
    {"skills", 0, NULL, "RPG: the heroes use their skills and potions, and do not only attack."},
    {"months", 0, "N", "City: how long it runs."},
    {"picture", 0, "FILE", "City: saves the map at the end as a PNG."},
    {"json", 0, NULL, "Print JSON."},
    {0},
};

const Command simulate_command = {
    .name = "simulate",
    .operands = "[DIR] [ENCOUNTER|SCENARIO]",
    .most = 2,
    .summary = "Runs the ROM's own rules on this machine: an RPG's fights, or a city's months.",
    .example = "cartwright simulate my-game rats --party ada,bram --level 3",
    .options = options,
    .run = run,
};
