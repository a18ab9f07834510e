#include "base/files.h"
#include "base/names.h"
#include "cli/command.h"
#include "publish/starters.h"

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *name = arguments->operands.items[0];
    const char *folder = arguments->operands.items[1];
    Strings known = starter_names(cx);
    Names starters = {0};
    VEC_EACH (starter, &known) {
        names_add(cx, &starters, *starter);
    }
    if (names_require(cx, &starters, name, "starter", NOWHERE) == NOT_FOUND) {
        return EXIT_USAGE;
    }
    if (folder_files(cx, folder, NULL).count) {
        diag_error(cx, NOWHERE, "'%s' already holds files\nName a new or empty folder.", folder);
        return EXIT_FAILED;
    }
    if (!starter_copy(cx, name, folder)) {
        return EXIT_FAILED;
    }
    printf("Made '%s'. Play it with: cartwright play '%s'\n", folder, folder);
    return EXIT_OK;
}

const Command new_command = {
    .name = "new",
    .operands = "STARTER DIR",
    .fewest = 2,
    .most = 2,
    .summary = "Starts a project from a small working game.",
    .example = "cartwright new rpg my-game",
    .run = run,
};
