#include "player/watch.h"

#include "base/files.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

/* An editor's save is several events, and the file may be missing between them. */
enum { QUIET_MICROSECONDS = 15000, DEEPEST_FOLDER = 16 };

struct Watch {
    int inotify;
    const char *folder;
    const char *only;    /* the one name that counts, or NULL */
    gint64 changed_at;   /* or 0 */
    GAsyncQueue *inputs; /* paths that builds have read */
};

static void note_input(void *watch, const char *path)
{
    g_async_queue_push(((Watch *)watch)->inputs, g_strdup(path));
}

static void close_watch(void *watch)
{
    files_observe(NULL, NULL);
    g_async_queue_unref(((Watch *)watch)->inputs);
    close(((Watch *)watch)->inotify);
}

Watch *watch_new(Context *cx, const char *path)
{
    Watch *watch = NEW(cx, Watch);
    watch->folder = path_is_folder(path) ? path : path_folder(cx, path);
    watch->only = target_is_rom(path) ? path_name(path) : NULL;
    watch->inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watch->inotify < 0) {
        diag_error(cx, NOWHERE, "cannot watch for changes: %s", strerror(errno));
        return NULL;
    }
    watch->inputs = g_async_queue_new_full(g_free);
    files_observe(note_input, watch);
    watch_cover_folders(cx, watch);
    return mem_own(cx, watch, close_watch);
}

/* What editors and the kit write, and no build reads. */
static bool is_noise(const char *name)
{
    return name[0] == '.' || name[0] == '#' || g_str_has_suffix(name, "~") || str_equal(name, "build") ||
           path_has_extension(name, ".sav") || path_has_extension(name, ".play");
}

static void cover_folder(Context *cx, const Watch *watch, const char *folder, int depth)
{
    if (inotify_add_watch(watch->inotify, folder, IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE) < 0 &&
        errno != ENOENT) {
        diag_warning(cx, NOWHERE, "cannot watch '%s': %s", folder, strerror(errno));
    }
    GDir *entries = depth ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        const char *path = path_join(cx, folder, name);
        if (!is_noise(name) && path_is_folder(path)) {
            cover_folder(cx, watch, path, depth - 1);
        }
    }
    if (entries) {
        g_dir_close(entries);
    }
}

void watch_cover_folders(Context *cx, Watch *watch)
{
    Context *scratch = context_scratch(cx);
    cover_folder(scratch, watch, watch->folder, watch->only ? 0 : DEEPEST_FOLDER);
    context_free(scratch);
}

/* What the build wrote itself is left out. */
void watch_cover_inputs(Context *cx, Watch *watch)
{
    Context *scratch = context_scratch(cx);
    const char *output = mem_own(scratch, realpath(path_join(scratch, watch->folder, "build"), NULL), free);
    for (char *path; (path = mem_own(scratch, g_async_queue_try_pop(watch->inputs), g_free));) {
        const char *real = mem_own(scratch, realpath(path, NULL), free);
        if (!real || !output || !g_str_has_prefix(real, str_format(scratch, "%s/", output))) {
            inotify_add_watch(watch->inotify, path_folder(scratch, real ? real : path),
                              IN_CLOSE_WRITE | IN_MOVED_TO | IN_MASK_ADD);
        }
    }
    context_free(scratch);
}

bool watch_changed(Watch *watch)
{
    _Alignas(struct inotify_event) char buffer[4096];
    gint64 now = g_get_monotonic_time();
    for (ssize_t size; (size = read(watch->inotify, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            bool counts =
                event->len && (watch->only ? str_equal(event->name, watch->only) : !is_noise(event->name));
            if (counts || event->mask & IN_Q_OVERFLOW) {
                watch->changed_at = now;
            }
            at += sizeof *event + event->len;
        }
    }
    bool settled = watch->changed_at && now - watch->changed_at >= QUIET_MICROSECONDS;
    watch->changed_at = settled ? 0 : watch->changed_at;
    return settled;
}
