/* A set of named files in memory, on their way to a folder or an archive. */
#pragma once

#include "base/vec.h"

typedef struct {
    const char *name; /* with '/' between folders */
    Bytes contents;
} BundleFile;

typedef VEC(BundleFile) Bundle;

/* In a template, @NAME@ stands for `text`. A row of zeros ends a table. */
typedef struct {
    const char *name, *text;
} Blank;

void bundle_add_text(Context *cx, Bundle *bundle, const char *name, const char *text);
/* Adds a text file of the kit, with its blanks filled in. `blanks` may be NULL. What fills a blank is not
 * searched for further ones. */
bool bundle_add_template(Context *cx, Bundle *bundle, const char *name, const char *kit_file,
                         const Blank *blanks);
bool bundle_write(Context *cx, const Bundle *bundle, const char *folder);

/* What modules/archive.so offers as `archiver`. */
typedef struct {
    /* One member of a .tgz or .7z archive. A NUL follows its bytes. */
    bool (*extract)(Context *cx, const Bytes *archive, const char *name, Bytes *contents);
    /* The same files give the same bytes. */
    bool (*zip)(Context *cx, const Bundle *bundle, Bytes *zip);
} Archiver;
