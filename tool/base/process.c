#include "base/process.h"

#include "base/files.h"

#include <dlfcn.h>
#include <glib.h>
#include <stdatomic.h>

enum { MOST_THREADS = 32 };

bool process_run(Context *cx, Process *process)
{
    char *output = NULL;
    char *errors = NULL;
    int status = 0;
    GError *error = NULL;
    bool started = g_spawn_sync(process->folder, (char **)process->argv, NULL, G_SPAWN_SEARCH_PATH, NULL,
                                NULL, &output, &errors, &status, &error);
    process->output = output ? mem_own(cx, output, g_free) : "";
    process->errors = errors ? mem_own(cx, errors, g_free) : "";
    if (!started) {
        diag_error(cx, NOWHERE, "cannot run '%s': %s\nDebian has it in the package '%s'.", process->argv[0],
                   error->message, process->package);
        g_error_free(error);
    }
    return started && g_spawn_check_wait_status(status, NULL);
}

typedef struct {
    atomic_size_t next;
    size_t count;
    void (*work)(void *data, size_t index);
    void *data;
} Loop;

static gpointer take_turns(gpointer shared)
{
    Loop *loop = shared;
    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;) {
        loop->work(loop->data, index);
    }
    return NULL;
}

void parallel_for(size_t count, void (*work)(void *data, size_t index), void *data)
{
    Loop loop = {0, count, work, data};
    GThread *threads[MOST_THREADS];
    size_t wanted = MIN(MIN(count, g_get_num_processors()), (size_t)MOST_THREADS);
    for (size_t i = 1; i < wanted; i++) {
        threads[i] = g_thread_new("worker", take_turns, &loop);
    }
    take_turns(&loop);
    for (size_t i = 1; i < wanted; i++) {
        g_thread_join(threads[i]);
    }
}

const void *module_symbol(Context *cx, const char *module, const char *symbol, const char *package)
{
    const char *path = kit_path(cx, str_format(cx, "modules/%s.so", module));
    void *library = dlopen(path, RTLD_LAZY);
    const void *address = library ? dlsym(library, symbol) : NULL;
    if (!address) {
        diag_error(cx, NOWHERE, "cannot load the %s module: %s\n%s", module, dlerror(),
                   path_exists(path) ? str_format(cx, "Debian has its library in the package '%s'.", package)
                                     : "Install Cartwright again.");
    }
    return address;
}
