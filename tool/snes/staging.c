#include "snes/staging.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/sendfile.h>
#include <unistd.h>

struct Staged {
    Context *cx;
    const char *path;
    const char *hidden; /* NULL once it is committed */
    int descriptor;     /* or -1 */
};

static bool fail(const Staged *file)
{
    int cause = errno;
    diag_error(file->cx, NOWHERE, "cannot write '%s': %s%s", file->path, g_strerror(cause),
               cause == ENOSPC ? "\nFree some space and build again. What was finished is kept." : "");
    return false;
}

static void discard(void *object)
{
    Staged *file = object;
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    if (file->hidden) {
        unlink(file->hidden);
    }
}

Staged *staged_open(Context *cx, const char *path)
{
    const char *folder = path_folder(cx, path);
    Staged *file = NEW(cx, Staged);
    *file = (Staged){cx, path, path_join(cx, folder, str_format(cx, ".%s.part", path_name(path))), -1};
    if (path_exists(path) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        diag_error(cx, NOWHERE, "cannot write '%s': it is not a file\nName a file.", path);
        return NULL;
    }
    if (g_mkdir_with_parents(folder, 0777) != 0 ||
        (file->descriptor = open(file->hidden, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) < 0) {
        fail(file);
        return NULL;
    }
    return mem_own(cx, file, discard);
}

bool staged_write(Staged *file, const void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written =
            TEMP_FAILURE_RETRY(write(file->descriptor, (const uint8_t *)data + done, size - done));
        if (written < 0) {
            return fail(file);
        }
        done += (size_t)written;
    }
    return true;
}

bool staged_copy(Staged *file, const char *from)
{
    int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        diag_error(file->cx, NOWHERE, "cannot read '%s': %s", from, g_strerror(errno));
        return false;
    }
    ssize_t sent;
    while ((sent = sendfile(file->descriptor, source, NULL, 1 << 30)) > 0) {
    }
    bool copied = sent == 0 || fail(file);
    close(source);
    return copied;
}

bool staged_close(Staged *file)
{
    int descriptor = file->descriptor;
    file->descriptor = -1;
    return descriptor < 0 || close(descriptor) == 0 || fail(file);
}

bool staged_commit(Staged *file)
{
    if (!staged_close(file)) {
        return false;
    }
    if (rename(file->hidden, file->path) != 0) {
        return fail(file);
    }
    file->hidden = NULL;
    return true;
}
