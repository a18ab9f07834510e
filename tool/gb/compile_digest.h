/* What decides whether a C file must be compiled again. */
#pragma once

#include "base/context.h"

/* A digest of `options` and of the file as the preprocessor expands it. Of the header that the build makes,
 * only the declarations that the file uses count, so a new asset leaves the other files' objects good.
 * `header_name` may be NULL. */
const char *compile_digest(Context *cx, const char *options, const char *expanded, const char *header_name);
