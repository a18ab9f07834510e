#include "engines/fmv/outputs.h"

#include "base/files.h"
#include "base/names.h"
#include "base/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

/* Pieces that the game no longer uses are kept up to this size, so that undoing an edit is quick. */
enum { SPARE_BYTES = 1 << 30 };

static void unlock(void *descriptor)
{
    close(*(int *)descriptor);
}

bool outputs_lock(Context *cx, const char *cache)
{
    int *descriptor = NEW(cx, int);
    if (g_mkdir_with_parents(cache, 0777) != 0 || (*descriptor = open(cache, O_RDONLY | O_CLOEXEC)) < 0) {
        diag_error(cx, NOWHERE, "cannot make the folder '%s': %s", cache, g_strerror(errno));
        return false;
    }
    flock(*descriptor, LOCK_EX);
    mem_own(cx, descriptor, unlock);
    return true;
}

static uint64_t hash_text(const char *text, uint64_t seed)
{
    return XXH3_64bits_withSeed(text, strlen(text), seed);
}

/* Tells a file on disk from any other that has had its name. */
static uint64_t hash_status(const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, (int64_t)status.st_ino};
    return XXH3_64bits(facts, sizeof facts);
}

/* A line of the ledger: what the file was made from, the file as it was left, and its name. */
static const char *entry_of(Context *cx, const Output *output)
{
    uint64_t hash = XXH3_64bits(output->recipe.head.items, output->recipe.head.count);
    VEC_EACH (part, &output->recipe.parts) {
        hash = hash_text(path_name(*part), hash);
    }
    return str_format(cx, "%016" PRIx64 " %016" PRIx64 " %s", hash, hash_status(output->path),
                      path_name(output->path));
}

static Names read_ledger(Context *cx, const char *path)
{
    Names entries = {0};
    char *text = NULL, *rest = NULL;
    if (g_file_get_contents(path, &text, NULL, NULL)) {
        for (char *line = strtok_r(mem_own(cx, text, g_free), "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest)) {
            names_add(cx, &entries, line);
        }
    }
    return entries;
}

static Staged *stage(Context *cx, const Output *output)
{
    Staged *file = staged_open(cx, output->path);
    bool written = file && staged_write(file, output->recipe.head.items, output->recipe.head.count);
    VEC_EACH (part, &output->recipe.parts) {
        written = written && staged_copy(file, *part);
    }
    return written && staged_close(file) ? file : NULL;
}

/* Only a file that is still as a build left it is removed. */
static void remove_stale(Context *cx, const Names *ledger, const Outputs *outputs)
{
    Names current = {0};
    VEC_EACH (output, outputs) {
        names_add(cx, &current, path_name(output->path));
    }
    VEC_EACH (line, &ledger->list) {
        const char *second = strchr(*line, ' ');
        char *name = NULL;
        uint64_t status = second ? g_ascii_strtoull(second + 1, &name, 16) : 0;
        if (name && *name && names_find(&current, name + 1) == NOT_FOUND) {
            const char *path = path_join(cx, path_folder(cx, outputs->items->path), name + 1);
            if (hash_status(path) == status) {
                unlink(path);
            }
        }
    }
}

typedef struct {
    const char *path;
    struct stat status;
} Spare;

static int newest_first(const void *a, const void *b)
{
    time_t left = ((const Spare *)a)->status.st_mtime, right = ((const Spare *)b)->status.st_mtime;
    return (left < right) - (left > right);
}

static void prune(Context *cx, const char *cache, const Outputs *outputs)
{
    Names used = {0};
    VEC_EACH (output, outputs) {
        VEC_EACH (part, &output->recipe.parts) {
            names_add(cx, &used, path_name(*part));
        }
    }
    VEC(Spare) spares = {0};
    Strings files = folder_files(cx, cache, NULL);
    VEC_EACH (file, &files) {
        Spare spare = {.path = *file};
        if (names_find(&used, path_name(*file)) == NOT_FOUND && stat(*file, &spare.status) == 0) {
            VEC_PUSH(cx, &spares, spare);
        }
    }
    VEC_SORT(&spares, newest_first);
    int64_t kept = 0;
    VEC_EACH (spare, &spares) {
        kept += spare->status.st_size;
        if (kept > SPARE_BYTES && !path_has_extension(spare->path, ".ledger")) {
            unlink(spare->path);
        }
    }
}

bool outputs_write(Context *cx, const char *cache, const Outputs *outputs)
{
    const char *set = mem_own(cx, g_canonicalize_filename(outputs->items->path, NULL), g_free);
    const char *ledger_path = str_format(cx, "%s/%016" PRIx64 ".ledger", cache, hash_text(set, 0));
    Names ledger = read_ledger(cx, ledger_path);
    Staged **files = NEW_ARRAY(cx, Staged *, outputs->count);
    for (size_t i = 0; i < outputs->count; i++) {
        if (names_find(&ledger, entry_of(cx, &outputs->items[i])) == NOT_FOUND &&
            !(files[i] = stage(cx, &outputs->items[i]))) {
            return false;
        }
    }
    Bytes entries = {0};
    for (size_t i = 0; i < outputs->count; i++) {
        if (files[i] && !staged_commit(files[i])) {
            return false;
        }
        bytes_format(cx, &entries, "%s\n", entry_of(cx, &outputs->items[i]));
    }
    remove_stale(cx, &ledger, outputs);
    prune(cx, cache, outputs);
    return file_write(cx, ledger_path, entries.items, entries.count);
}
