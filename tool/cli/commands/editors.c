#include "publish/editors.h"

#include "cli/command.h"

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const Project *project = project_load(cx, arguments_operand(arguments, 0, "."));
    if (!project || !editors_write(cx, project)) {
        return EXIT_FAILED;
    }
    printf("Wrote the editors' files. For completion, game.yaml begins with:\n%s", EDITORS_MODELINE);
    return EXIT_OK;
}

const Command editors_command = {
    .name = "editors",
    .operands = "[DIR]",
    .most = 1,
    .summary = "Writes a project's schema, grammars, Tiled project and .gitignore, as 'new' does.",
    .example = "cartwright editors my-game",
    .run = run,
};
