#include "base/files.h"
#include "base/names.h"
#include "cli/command.h"

#include <string.h>

enum { STARTER_FILE_LIMIT = 16 << 20 };

static bool is_starter(Context *cx, const char *name)
{
    const char *folder = kit_path(cx, "starters");
    Strings files = folder_files(cx, folder, ".yaml");
    Names starters = {0};
    VEC_EACH (file, &files) {
        const char *below = *file + strlen(folder) + 1;
        names_add(cx, &starters, str_copy(cx, below, strcspn(below, "/")));
    }
    return names_require(cx, &starters, name, "starter", NOWHERE) != NOT_FOUND;
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *name = arguments->operands.items[0];
    const char *folder = arguments->operands.items[1];
    if (!is_starter(cx, name)) {
        return EXIT_USAGE;
    }
    if (folder_files(cx, folder, NULL).count) {
        diag_error(cx, NOWHERE, "'%s' already holds files\nName a new or empty folder.", folder);
        return EXIT_FAILED;
    }
    const char *starter = kit_path(cx, str_format(cx, "starters/%s", name));
    Strings files = folder_files(cx, starter, NULL);
    VEC_EACH (file, &files) {
        Bytes contents;
        if (!file_read(cx, *file, NOWHERE, STARTER_FILE_LIMIT, &contents) ||
            !file_write(cx, path_join(cx, folder, *file + strlen(starter) + 1), contents.items,
                        contents.count)) {
            return EXIT_FAILED;
        }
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
