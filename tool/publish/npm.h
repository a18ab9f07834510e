/* Pinned packages from npm, kept in the user's cache folder. Nothing in one is run. */
#pragma once

#include "base/vec.h"

typedef struct {
    const char *spec;   /* NAME@VERSION */
    const char *file;   /* what `npm pack` calls its tarball */
    const char *sha256; /* of the tarball, in hex */
} NpmPackage;

/* Gives the tarball. Only one that the cache lacks needs npm. The hash is checked every time. */
bool npm_tarball(Context *cx, const NpmPackage *package, Bytes *tarball);
