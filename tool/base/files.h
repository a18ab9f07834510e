/* Paths and files. Each failure is reported at `named_at`, the place that named the file, or at the file
 * itself if that is NOWHERE. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

enum { TEXT_FILE_LIMIT = 16 << 20 };

const char *path_join(Context *cx, const char *folder, const char *name);
const char *path_folder(Context *cx, const char *path);
const char *path_name(const char *path);
/* `extension` has its dot. Letter case does not count. */
bool path_has_extension(const char *path, const char *extension);
const char *path_with_extension(Context *cx, const char *path, const char *extension);
bool path_exists(const char *path);
bool path_is_folder(const char *path);
/* The file that `written` means inside the file `beside`. Backslashes, letter case and the way that accents
 * are composed may differ from the name on disk, as they may on the author's own system. */
const char *path_resolve(Context *cx, const char *beside, const char *written);
/* A file of the kit, which sits beside the program: `kit_path(cx, "assets/font.png")`. */
const char *kit_path(Context *cx, const char *name);

/* The files in and below a folder, sorted, less hidden ones. `extension` may be NULL; so may the folder be
 * missing, or its name be in another letter case. */
Strings folder_files(Context *cx, const char *folder, const char *extension);
/* An empty folder that goes away with the context. NULL on failure. */
const char *folder_temporary(Context *cx);

/* Reads a regular file of at most `limit` bytes. A NUL follows the bytes, and is not counted. */
bool file_read(Context *cx, const char *path, Location named_at, size_t limit, Bytes *contents);
/* From now on file_read tells `seen` of each path that it is asked for, on whichever thread. NULL stops that.
 */
void files_observe(void (*seen)(void *data, const char *path), void *data);
/* A slip on the command line must not cost the author a source, so a file that is named as an output cannot
 * be an input. file_read checks that itself. `path` may be NULL. */
void files_name_output(const char *path);
bool file_may_be_input(Context *cx, const char *path);
/* Reads UTF-8 text: no BOM, LF line ends, composed accents. NULL on failure. */
const Source *source_read(Context *cx, const char *path, Location named_at);
/* The same for text that is already in memory. */
const Source *source_from_bytes(Context *cx, const char *path, const void *data, size_t size);
/* Where the byte at `offset` stands. */
Location source_location(const Source *source, size_t offset);
/* Replaces the file whole or not at all, and makes its folder. */
bool file_write(Context *cx, const char *path, const void *data, size_t size);

typedef struct {
    const char *path;
    const void *data;
    size_t size;
} FileContents;
/* The same for a command's output: none is replaced until all are written, and Ctrl+C waits for that. It does
 * not wait for the disk, which takes longer than most commands do, so it is not for what could not be made
 * again after a power cut, nor for a cache. */
bool products_write(Context *cx, const FileContents *files, size_t count);
