/* Errors and warnings. They are gathered, so that one run reports all that it can, and printed in file order:
 *
 *     path:line:column: error: what is wrong
 *         the line
 *         ^
 *         what to do
 *
 * A message's first line says what is wrong, and any further lines what to do. */
#pragma once

#include "base/context.h"

#include <stdio.h>

/* A file that diagnostics can point into. `text` is NULL for one that has no lines, such as a picture. */
typedef struct {
    const char *path;
    const char *text;
    size_t size;
} Source;

/* Lines and columns count from 1, columns in characters. Line 0 stands for the whole file. */
typedef struct {
    const Source *source;
    uint32_t line, column;
} Location;

#define NOWHERE ((Location){0})
Location location_of_file(Context *cx, const char *path);

void diag_error(Context *cx, Location at, const char *format, ...) PRINTF_LIKE(3);
void diag_warning(Context *cx, Location at, const char *format, ...) PRINTF_LIKE(3);
size_t diag_error_count(Context *cx);
/* Prints what was gathered since the last call. */
void diag_print(Context *cx, FILE *stream);

Diagnostics *diagnostics_new(Context *owner);
