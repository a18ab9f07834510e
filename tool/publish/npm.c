#include "publish/npm.h"

#include "base/files.h"
#include "base/process.h"

#include <glib.h>

enum { LARGEST_TARBALL = 16 << 20 };

static bool read_pinned(Context *cx, const NpmPackage *package, const char *path, const char *advice,
                        Bytes *tarball)
{
    if (!file_read(cx, path, NOWHERE, LARGEST_TARBALL, tarball)) {
        return false;
    }
    const char *hash =
        mem_own(cx, g_compute_checksum_for_data(G_CHECKSUM_SHA256, tarball->items, tarball->count), g_free);
    if (!str_equal(hash, package->sha256)) {
        diag_error(cx, NOWHERE, "this is not the %s that Cartwright was tested with: its SHA-256 is %s\n%s",
                   package->spec, hash, advice);
        return false;
    }
    return true;
}

bool npm_tarball(Context *cx, const NpmPackage *package, Bytes *tarball)
{
    const char *cached = str_format(cx, "%s/cartwright/%s", g_get_user_cache_dir(), package->file);
    if (path_exists(cached)) {
        return read_pinned(cx, package, cached, str_format(cx, "Delete '%s' to fetch it again.", cached),
                           tarball);
    }
    const char *folder = folder_temporary(cx);
    if (!folder) {
        return false;
    }
    fprintf(stderr, "Fetching %s with npm, once.\n", package->spec);
    const char *const argv[] = {"npm", "pack", "--ignore-scripts", "--loglevel=error", package->spec, NULL};
    Process npm = {.argv = argv, .folder = folder, .package = "npm"};
    if (!process_run(cx, &npm)) {
        diag_error(cx, NOWHERE,
                   "cannot fetch %s\n%sYou may also run 'npm pack %s' elsewhere, and copy its file to '%s'.",
                   package->spec, npm.errors, package->spec, cached);
        return false;
    }
    return read_pinned(cx, package, path_join(cx, folder, package->file),
                       "Check which registry npm uses: npm config get registry", tarball) &&
           file_write(cx, cached, tarball->items, tarball->count);
}
