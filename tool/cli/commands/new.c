#include "base/files.h"
#include "base/names.h"
#include "cli/command.h"
#include "publish/starters.h"

#include <glib.h>

/* Hidden entries, such as .git, do not count: no starter has any. */
static bool holds_anything(const char *folder)
{
    GDir *dir = g_dir_open(folder, 0, NULL);
    if (!dir) {
        return false;
    }
    const char *name = ".";
    while (name && *name == '.') {
        name = g_dir_read_name(dir);
    }
    bool found = name != NULL;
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
    if (holds_anything(folder)) {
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
