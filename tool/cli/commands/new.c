#include "base/files.h"
#include "base/names.h"
#include "cli/command.h"
#include "publish/starters.h"

#include <glib.h>

/* A link counts, since it may lead to files. Hidden entries, such as .git, do not. */
static bool holds_files(Context *cx, const char *folder)
{
    GDir *dir = g_dir_open(folder, 0, NULL);
    if (!dir) {
        return false;
    }
    bool found = false;
    for (const char *name; !found && (name = g_dir_read_name(dir));) {
        const char *path = path_join(cx, folder, name);
        found = *name != '.' &&
                (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !path_is_folder(path) || holds_files(cx, path));
    }
    g_dir_close(dir);
    return found;
}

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
    if (holds_files(cx, folder)) {
        diag_error(cx, NOWHERE, "'%s' already holds files\nName a new or empty folder.", folder);
        return EXIT_FAILED;
    }
    if (!starter_copy(cx, name, folder)) {
        return EXIT_FAILED;
    }
    printf("Made '%s'. Play it with: cartwright play %s\n", folder,
           (const char *)mem_own(cx, g_shell_quote(folder), g_free));
    return EXIT_OK;
}

const Command new_command = {
    .name = "new",
    .operands = "STARTER DIR",
    .fewest = 2,
    .most = 2,
    .summary = "Starts a project from a small working game.\nThe starters are rpg, city and fmv, and for "
               "games in C gb, snake and torch.",
    .example = "cartwright new rpg my-game",
    .run = run,
};
