#include "base/staging.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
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
    if (file->hidden) {
        unlink(file->hidden);
    }
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
}

/* Two programs that write one file take turns. The one that waited may find that the other renamed it. */
static bool claim(Staged *file)
{
    while ((file->descriptor = open(file->hidden, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666)) >= 0) {
        struct stat held = {0}, named;
        TEMP_FAILURE_RETRY(flock(file->descriptor, LOCK_EX));
        if (fstat(file->descriptor, &held) != 0 ||
            (stat(file->hidden, &named) == 0 && named.st_ino == held.st_ino)) {
            return held.st_size == 0 || ftruncate(file->descriptor, 0) == 0;
        }
        close(file->descriptor);
    }
    return false;
}

Staged *staged_open(Context *cx, const char *path)
{
    const char *folder = path_folder(cx, path);
    Staged *file = NEW(cx, Staged);
    *file = (Staged){cx, path, path_join(cx, folder, str_format(cx, ".%s.part", path_name(path))), -1};
    /* Renaming over a device, such as /dev/null, would replace it. */
    if (path_exists(path) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        diag_error(cx, NOWHERE, "cannot write '%s': it is not a file\nName a file.", path);
        return NULL;
    }
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        diag_error(cx, NOWHERE, "cannot make the folder '%s': %s", folder, g_strerror(errno));
        return NULL;
    }
    if (!claim(file)) {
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

static bool give_name(Staged *file)
{
    if (rename(file->hidden, file->path) != 0) {
        return fail(file);
    }
    file->hidden = NULL;
    return staged_close(file);
}

bool staged_commit(Staged *file)
{
    /* Without the flush, a power cut could leave neither the old contents nor the new. */
    bool replaces = file->descriptor >= 0 && path_exists(file->path);
    return replaces && fdatasync(file->descriptor) != 0 ? fail(file) : give_name(file);
}

static bool write_all(Context *cx, const FileContents *files, size_t count, bool (*commit)(Staged *))
{
    sigset_t held, before;
    sigfillset(&held);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    Context *scratch = context_scratch(cx);
    Staged **staged = NEW_ARRAY(scratch, Staged *, count);
    bool written = true;
    for (size_t i = 0; written && i < count; i++) {
        staged[i] = staged_open(scratch, files[i].path);
        written = staged[i] && staged_write(staged[i], files[i].data, files[i].size);
    }
    for (size_t i = 0; written && i < count; i++) {
        written = commit(staged[i]);
    }
    context_free(scratch);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return written;
}

bool products_write(Context *cx, const FileContents *files, size_t count)
{
    return write_all(cx, files, count, give_name);
}

bool file_write(Context *cx, const char *path, const void *data, size_t size)
{
    return write_all(cx, &(FileContents){path, data, size}, 1, staged_commit);
}
