#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

static const char *folder;

int support_set_up(void **state)
{
    *state = context_new();
    folder = folder_temporary(*state);
    return folder ? 0 : 1;
}

int support_tear_down(void **state)
{
    diag_print(*state, stderr);
    context_free(*state);
    return 0;
}

const char *support_diagnostics(Context *cx)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    diag_print(cx, stream);
    fclose(stream);
    return mem_own(cx, text, free);
}

void support_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("expected \"%s\" in:\n%s\n", part, text);
        _fail(file, line);
    }
}

const char *support_path(Context *cx, const char *name)
{
    return path_join(cx, folder, name);
}

const char *support_file(Context *cx, const char *name, const char *text)
{
    const char *path = support_path(cx, name);
    assert_true(file_write(cx, path, text, strlen(text)));
    return path;
}
