#include "publish/web.h"

#include "base/files.h"
#include "base/process.h"
#include "publish/npm.h"

#include <glib.h>
#include <string.h>

enum { LARGEST_ZIP = 32 << 20 };

/* EmulatorJS's build of RetroArch with mGBA. Its build with Gambatte joins GPL-2.0-only code to GPL-3.0 code,
 * which no author should be asked to publish. assets/web/NOTICE.txt names the versions too. */
static const NpmPackage core_package = {"@emulatorjs/core-mgba@4.2.3", "emulatorjs-core-mgba-4.2.3.tgz",
                                        "9ea664b4f998f6304a49c31a427206e2c12a3c1aa3652765ec5aa6db42cad529"};
/* The build for WebGL 1, without threads: it needs no special headers from the host. */
#define CORE_ARCHIVE "package/mgba-legacy-wasm.data"
/* For the text of the GPL, which the core's package lacks. */
static const NpmPackage licence_package = {
    "@emulatorjs/emulatorjs@4.2.3", "emulatorjs-emulatorjs-4.2.3.tgz",
    "8033a18a3398cae5efd7a4c12a633b10672435977290959633d671365b589639"};

#define CORE_SCRIPT "emulator/core.js"

/* A page opened from disk may load scripts, but may fetch nothing. */
static void add_as_script(Context *cx, Bundle *page, const char *name, const char *constant,
                          const Bytes *data)
{
    const char *text = mem_own(cx, g_base64_encode(data->items, data->count), g_free);
    bundle_add_text(cx, page, name, str_format(cx, "const %s = \"%s\";\n", constant, text));
}

static bool add_emulator(Context *cx, const Archiver *archiver, Bundle *page)
{
    Bytes tarball, core, script, program, mpl, gpl;
    if (!npm_tarball(cx, &core_package, &tarball) || !archiver->extract(cx, &tarball, CORE_ARCHIVE, &core) ||
        !archiver->extract(cx, &core, "mgba_libretro.js", &script) ||
        !archiver->extract(cx, &core, "mgba_libretro.wasm", &program) ||
        !archiver->extract(cx, &core, "license.txt", &mpl) || !npm_tarball(cx, &licence_package, &tarball) ||
        !archiver->extract(cx, &tarball, "package/LICENSE", &gpl)) {
        return false;
    }
    VEC_PUSH(cx, page, (BundleFile){CORE_SCRIPT, script});
    VEC_PUSH(cx, page, (BundleFile){"emulator/MPL-2.0.txt", mpl});
    VEC_PUSH(cx, page, (BundleFile){"emulator/GPL-3.0.txt", gpl});
    add_as_script(cx, page, "emulator/core-wasm.js", "CORE_WASM", &program);
    return true;
}

static const char *as_html(Context *cx, const char *text)
{
    return mem_own(cx, g_markup_escape_text(mem_own(cx, g_utf8_make_valid(text, -1), g_free), -1), g_free);
}

static bool add_player(Context *cx, const WebGame *game, Bundle *page)
{
    static const char *const files[] = {"index.html",  "player.css", "player.js",
                                        "controls.js", "saves.js",   "NOTICE.txt"};
    const Source *licence = source_read(cx, kit_path(cx, "LICENSE"), NOWHERE);
    if (!licence) {
        return false;
    }
    const Blank blanks[] = {{"TITLE", as_html(cx, game->title)},
                            {"SAVE_NAME", as_html(cx, game->save_name)},
                            {"LICENSE", licence->text},
                            {0}};
    bool added = true;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        added &= bundle_add_template(cx, page, files[i], str_format(cx, "assets/web/%s", files[i]), blanks);
    }
    add_as_script(cx, page, "rom.js", "GAME_ROM", &game->rom);
    return added;
}

/* A zip holds its members' names as they are. */
static bool is_earlier_zip(Context *cx, const char *path)
{
    Bytes zip;
    return file_read(cx, path, NOWHERE, LARGEST_ZIP, &zip) &&
           memmem(zip.items, zip.count, CORE_SCRIPT, strlen(CORE_SCRIPT));
}

const char *web_export(Context *cx, const WebGame *game, const char *folder)
{
    /* "web/" and "." have no name to add to. */
    const char *zip_path =
        str_format(cx, "%s.zip", (char *)mem_own(cx, g_canonicalize_filename(folder, NULL), g_free));
    bool has_files = folder_files(cx, folder, NULL).count && !path_exists(path_join(cx, folder, CORE_SCRIPT));
    if (has_files || (path_exists(zip_path) && !is_earlier_zip(cx, zip_path))) {
        diag_error(cx, NOWHERE, "'%s' holds files, and is no earlier export\nName a new or empty folder.",
                   has_files ? folder : zip_path);
        return NULL;
    }
    const Archiver *archiver = module_symbol(cx, "archive", "archiver", "libarchive13");
    Bundle page = {0};
    Bytes zip;
    bool written = archiver && add_emulator(cx, archiver, &page) && add_player(cx, game, &page) &&
                   archiver->zip(cx, &page, &zip) && bundle_write(cx, &page, folder) &&
                   file_write(cx, zip_path, zip.items, zip.count);
    return written ? zip_path : NULL;
}
