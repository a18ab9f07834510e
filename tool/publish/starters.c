#include "publish/starters.h"

#include "base/files.h"
#include "base/names.h"
#include "publish/bundle.h"
#include "publish/editors.h"

#include <string.h>

enum { STARTER_FILE_LIMIT = 16 << 20 };

Strings starter_names(Context *cx)
{
    const char *folder = kit_path(cx, "starters");
    Strings files = folder_files(cx, folder, ".yaml");
    Names starters = {0};
    VEC_EACH (file, &files) {
        const char *below = *file + strlen(folder) + 1;
        names_add(cx, &starters, str_copy(cx, below, strcspn(below, "/")));
    }
    return starters.list;
}

bool starter_copy(Context *cx, const char *name, const char *folder)
{
    const char *starter = kit_path(cx, str_format(cx, "starters/%s", name));
    Strings files = folder_files(cx, starter, NULL);
    Bundle copy = {0};
    VEC_EACH (file, &files) {
        BundleFile added = {.name = *file + strlen(starter) + 1};
        Bytes contents;
        if (!file_read(cx, *file, NOWHERE, STARTER_FILE_LIMIT, &contents)) {
            return false;
        }
        if (str_equal(added.name, "game.yaml")) {
            bytes_format(cx, &added.contents, EDITORS_MODELINE);
        }
        bytes_append(cx, &added.contents, contents.items, contents.count);
        VEC_PUSH(cx, &copy, added);
    }
    const Project *project =
        bundle_write(cx, &copy, folder) ? project_load(cx, path_join(cx, folder, "game.yaml")) : NULL;
    return project && editors_write(cx, project);
}
