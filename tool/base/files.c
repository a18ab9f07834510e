#include "base/files.h"

#include "base/names.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 16, MOST_NAMED_OUTPUTS = 4 };

const char *path_join(Context *cx, const char *folder, const char *name)
{
    bool stands_alone = str_equal(folder, ".") || g_path_is_absolute(name);
    return mem_own(cx, g_build_filename(stands_alone ? "" : folder, name, NULL), g_free);
}

const char *path_folder(Context *cx, const char *path)
{
    return mem_own(cx, g_path_get_dirname(path), g_free);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_has_extension(const char *path, const char *extension)
{
    return g_ascii_strcasecmp(extension_of(path), extension) == 0;
}

const char *path_with_extension(Context *cx, const char *path, const char *extension)
{
    return str_format(cx, "%.*s%s", (int)(extension_of(path) - path), path, extension);
}

bool path_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool path_is_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

static Strings names_in(Context *cx, const char *folder)
{
    Strings names = {0};
    GDir *dir = g_dir_open(folder, 0, NULL);
    if (dir) {
        for (const char *name; (name = g_dir_read_name(dir));) {
            VEC_PUSH(cx, &names, str_copy(cx, name, strlen(name)));
        }
        g_dir_close(dir);
    }
    strings_sort(&names);
    return names;
}

static const char *folded(Context *cx, const char *name)
{
    const char *valid = mem_own(cx, g_utf8_make_valid(name, -1), g_free);
    const char *lower = mem_own(cx, g_utf8_casefold(valid, -1), g_free);
    return mem_own(cx, g_utf8_normalize(lower, -1, G_NORMALIZE_NFC), g_free);
}

/* The one entry of the folder that `name` can mean, or else `name`. */
static const char *name_on_disk(Context *cx, const char *folder, const char *name)
{
    if (path_exists(path_join(cx, folder, name))) {
        return name;
    }
    const char *wanted = folded(cx, name);
    const char *match = NULL;
    Strings names = names_in(cx, folder);
    VEC_EACH (entry, &names) {
        if (str_equal(folded(cx, *entry), wanted)) {
            match = match ? name : *entry;
        }
    }
    return match ? match : name;
}

const char *path_resolve(Context *cx, const char *beside, const char *written)
{
    const char *path = g_path_is_absolute(written) ? "/" : path_folder(cx, beside);
    char **parts = g_strsplit_set(written, "/\\", -1);
    for (char **part = parts; *part; part++) {
        if (**part && !str_equal(*part, ".")) {
            path = path_join(cx, path, name_on_disk(cx, path, *part));
        }
    }
    g_strfreev(parts);
    return path;
}

const char *kit_path(Context *cx, const char *name)
{
    const char *program = mem_own(cx, g_file_read_link("/proc/self/exe", NULL), g_free);
    return str_format(cx, "%s/kit/%s", path_folder(cx, program ? program : "."), name);
}

static void gather(Context *cx, const char *folder, const char *extension, uint32_t depth, Strings *files)
{
    Strings names = names_in(cx, folder);
    VEC_EACH (name, &names) {
        const char *path = path_join(cx, folder, *name);
        if (**name == '.') {
            continue;
        }
        if (!path_is_folder(path)) {
            if (!extension || path_has_extension(path, extension)) {
                VEC_PUSH(cx, files, path);
            }
        } else if (depth < DEEPEST_FOLDER && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
            gather(cx, path, extension, depth + 1, files);
        }
    }
}

Strings folder_files(Context *cx, const char *folder, const char *extension)
{
    Strings files = {0};
    if (!path_exists(folder)) {
        folder = path_resolve(cx, folder, path_name(folder));
    }
    gather(cx, folder, extension, 0, &files);
    return files;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, DEEPEST_FOLDER, FTW_DEPTH | FTW_PHYS);
    g_free(path);
}

static void report(Context *cx, Location at, GError *error)
{
    diag_error(cx, at, "%s", error->message);
    g_error_free(error);
}

const char *folder_temporary(Context *cx)
{
    GError *error = NULL;
    char *path = g_dir_make_tmp("cartwright-XXXXXX", &error);
    if (!path) {
        report(cx, NOWHERE, error);
    }
    return mem_own(cx, path, remove_folder);
}

static void (*observer)(void *data, const char *path);
static void *observer_data;

void files_observe(void (*seen)(void *data, const char *path), void *data)
{
    observer = seen;
    observer_data = data;
}

static struct stat outputs[MOST_NAMED_OUTPUTS];
static size_t output_count;

void files_name_output(const char *path)
{
    if (path && output_count < MOST_NAMED_OUTPUTS && stat(path, &outputs[output_count]) == 0) {
        output_count += S_ISREG(outputs[output_count].st_mode);
    }
}

static bool is_no_output(Context *cx, const char *path, const struct stat *input, Location named_at)
{
    for (size_t i = 0; i < output_count; i++) {
        if (input->st_dev == outputs[i].st_dev && input->st_ino == outputs[i].st_ino) {
            diag_error(cx, named_at, "'%s' is an input, and would be overwritten\nName another output.",
                       path);
            return false;
        }
    }
    return true;
}

bool file_may_be_input(Context *cx, const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 || is_no_output(cx, path, &status, NOWHERE);
}

static const char *advice_for_missing(Context *cx, const char *path)
{
    if (g_regex_match_simple("(^|/)[A-Za-z]:/", path, G_REGEX_RAW, 0)) {
        return "This is a Windows path on another computer. Copy the file into the project, and name it "
               "there.";
    }
    Strings near = names_in(cx, path_folder(cx, path));
    return names_suggest(cx, near.items, near.count, path_name(path));
}

bool file_read(Context *cx, const char *path, Location named_at, size_t limit, Bytes *contents)
{
    if (observer) {
        observer(observer_data, path);
    }
    Location at = named_at.source ? named_at : location_of_file(cx, path);
    struct stat status;
    if (stat(path, &status) != 0) {
        const char *cause = g_strerror(errno);
        diag_error(cx, at, "cannot read '%s': %s\n%s", path, cause, advice_for_missing(cx, path));
        return false;
    }
    if (!is_no_output(cx, path, &status, at)) {
        return false;
    }
    if (!S_ISREG(status.st_mode)) {
        diag_error(cx, at, "cannot read '%s': it is not a file", path);
        return false;
    }
    if ((size_t)status.st_size > limit) {
        diag_error(cx, at, "'%s' has %zu bytes, and the limit is %zu", path, (size_t)status.st_size, limit);
        return false;
    }
    char *data;
    gsize size;
    GError *error = NULL;
    if (!g_file_get_contents(path, &data, &size, &error)) {
        report(cx, at, error);
        return false;
    }
    *contents = (Bytes){mem_copy(cx, data, size + 1), size, size + 1};
    g_free(data);
    return true;
}
