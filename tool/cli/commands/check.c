#include "engines/rpg/check/check.h"
#include "base/files.h"
#include "base/process.h"
#include "cli/command.h"

#include <string.h>

static const char *const pictures[] = {".svg", ".png", ".pdf"};

static const char *picture_format(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        if (path_has_extension(path, pictures[i])) {
            return pictures[i] + 1;
        }
    }
    return NULL;
}

static void write_graph(Context *cx, const char *path, const char *graph)
{
    if (!graph) {
        diag_error(cx, NOWHERE, "there is no graph: the search reached its limit");
        return;
    }
    Bytes bytes = {(uint8_t *)graph, strlen(graph), 0};
    const char *format = picture_format(path);
    if (format) {
        const char *folder = folder_temporary(cx);
        Process dot = {(const char *const[]){"dot", "-T", format, "-o", "picture", "world.dot", NULL}, folder,
                       "graphviz", NULL, NULL};
        if (!folder || !file_write(cx, path_join(cx, folder, "world.dot"), bytes.items, bytes.count)) {
            return;
        }
        if (!process_run(cx, &dot)) {
            diag_error(cx, NOWHERE,
                       "cannot draw '%s'\n%sA graph whose name ends in .dot needs no other program.", path,
                       dot.errors);
            return;
        }
        if (!file_read(cx, path_join(cx, folder, "picture"), NOWHERE, TEXT_FILE_LIMIT, &bytes)) {
            return;
        }
    }
    if (file_write(cx, path, bytes.items, bytes.count)) {
        printf("\nDrew %s\n", path);
    }
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *graph = arguments_text(arguments, "graph");
    const char *walkthrough = arguments_text(arguments, "walkthrough");
    if (graph && !picture_format(graph) && !path_has_extension(graph, ".dot") &&
        !path_has_extension(graph, ".gv")) {
        diag_error(cx, NOWHERE,
                   "cannot tell what kind of graph '%s' is to be\nEnd its name in .svg, .png, .pdf or .dot.",
                   graph);
        return EXIT_USAGE;
    }
    if (walkthrough && !path_has_extension(walkthrough, ".play")) {
        diag_error(cx, NOWHERE, "a walkthrough is a playtest, so '%s' must end in .play", walkthrough);
        return EXIT_USAGE;
    }
    const Project *project = project_load(cx, arguments_operand(arguments, 0, "."));
    if (project && !str_equal(project->engine->name, "rpg")) {
        diag_error(cx, NOWHERE, "only an RPG can be checked, and this project has 'engine: %s'",
                   project->engine->name);
        return EXIT_FAILED;
    }
    Cartridge cartridge;
    BuildOptions options = {.rom_path = project ? project_rom_path(cx, project) : NULL};
    if (!project || !project_build(cx, project, &options, &cartridge)) {
        return EXIT_FAILED;
    }
    diag_print(cx, stderr);
    Findings findings = check_game(cx, cartridge.game, graph != NULL);
    fputs(check_report(cx, cartridge.game, &findings), stdout);
    if (graph) {
        write_graph(cx, graph, findings.graph);
    }
    fflush(stdout);
    const char *text = walkthrough ? check_walkthrough(cx, cartridge.game, &findings) : NULL;
    if (text && file_write(cx, walkthrough, text, strlen(text))) {
        printf("\nWrote %s, which wins the ROM\n", walkthrough);
    }
    return findings.winnable == ANSWER_NO || findings.can_get_stuck == ANSWER_YES ? EXIT_FAILED : EXIT_OK;
}

static const Option options[] = {
    {"walkthrough", 0, "FILE.play", "Write a playtest that wins the ROM."},
    {"graph", 0, "FILE", "Draw the maps and what gates each: .svg, .png, .pdf or .dot."},
    {0},
};

const Command check_command = {
    .name = "check",
    .operands = "[DIR]",
    .most = 1,
    .summary = "Finds out whether an RPG can be won, and whether the player can get stuck.",
    .example = "cartwright check my-game --walkthrough my-game/tests/walkthrough.play",
    .options = options,
    .run = run,
};
