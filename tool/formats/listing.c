#include "formats/listing.h"

#include "base/files.h"

#include <glib.h>
#include <string.h>

enum { BYTES_IN_A_LINE = 16 };

/* Each is a format. Those of a constant take its full name and value; those of an array, its full name. */
typedef struct {
    const char *extension;
    const char *opening, *constant, *array, *line, *hex, *line_end, *array_end;
} Syntax;

static const Syntax syntaxes[] = {
    {".c", "#include <stdint.h>\n", NULL, "\nconst uint8_t %s[] = {\n", "    ", "0x", ",\n", "};\n"},
    {".s", "    .area _CODE\n\n", "%s == %u\n", "\n_%s::\n", "    .db ", "0x", "\n", ""},
    {".asm", "SECTION \"%s\", ROMX\n\n", "DEF %s EQU %u\n", "\n%s::\n", "    db ", "$", "\n", ""},
};

const char *listing_name_for(Context *cx, const char *path)
{
    const char *stem = path_name(path_with_extension(cx, path, ""));
    const char *name = str_identifier(cx, stem);
    return g_ascii_isalpha(*name) ? name : str_format(cx, "data%s", name);
}

static void add_constants(Context *cx, Bytes *text, const Listing *listing, const char *format)
{
    const char *prefix = str_capitals(cx, listing->name);
    VEC_EACH (constant, &listing->constants) {
        bytes_format(cx, text, format, str_format(cx, "%s_%s", prefix, constant->name), constant->value);
    }
}

static void add_bytes(Context *cx, Bytes *text, const Syntax *syntax, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "0123456789ABCDEF";
    for (size_t start = 0; start < size; start += BYTES_IN_A_LINE) {
        char line[BYTES_IN_A_LINE * 8];
        char *end = stpcpy(line, syntax->line);
        for (size_t i = start; i < MIN(start + BYTES_IN_A_LINE, size); i++) {
            end = stpcpy(i > start ? stpcpy(end, ", ") : end, syntax->hex);
            *end++ = digits[bytes[i] >> 4];
            *end++ = digits[bytes[i] & 15];
        }
        bytes_append(cx, text, line, (size_t)(stpcpy(end, syntax->line_end) - line));
    }
}

static Bytes header_of(Context *cx, const Listing *listing)
{
    Bytes text = {0};
    bytes_format(cx, &text, "#pragma once\n\n#include <stdint.h>\n\n");
    add_constants(cx, &text, listing, "#define %s %u\n");
    bytes_format(cx, &text, "\n");
    VEC_EACH (array, &listing->arrays) {
        bytes_format(cx, &text, "extern const uint8_t %s_%s[%zu];\n", listing->name, array->name,
                     array->size);
    }
    return text;
}

static bool write_source(Context *cx, const Listing *listing, const char *path, const Syntax *syntax)
{
    Bytes text = {0};
    bytes_format(cx, &text, syntax->opening, listing->name);
    if (syntax->constant) {
        add_constants(cx, &text, listing, syntax->constant);
    }
    VEC_EACH (array, &listing->arrays) {
        bytes_format(cx, &text, syntax->array, str_format(cx, "%s_%s", listing->name, array->name));
        add_bytes(cx, &text, syntax, array->data, array->size);
        bytes_format(cx, &text, "%s", syntax->array_end);
    }
    Bytes header = header_of(cx, listing);
    const FileContents files[] = {{path, text.items, text.count},
                                  {path_with_extension(cx, path, ".h"), header.items, header.count}};
    return products_write(cx, files, syntax->constant ? 1 : 2);
}

bool listing_write(Context *cx, const Listing *listing, const char *path)
{
    for (const Syntax *syntax = syntaxes; syntax < syntaxes + COUNT_OF(syntaxes); syntax++) {
        if (path_has_extension(path, syntax->extension)) {
            return write_source(cx, listing, path, syntax);
        }
    }
    bool taken = path_has_extension(path, ".h");
    VEC_EACH (array, &listing->arrays) {
        taken |= array->extension && path_has_extension(path, array->extension);
    }
    if (taken) {
        diag_error(cx, NOWHERE,
                   "the output cannot be '%s': that name is for a file that goes beside it\n"
                   "End it in .c for C and its header, in .s or .asm for assembly, or in .bin.",
                   path);
        return false;
    }
    VEC(FileContents) files = {0};
    VEC_EACH (array, &listing->arrays) {
        const char *name = array->extension ? path_with_extension(cx, path, array->extension) : path;
        VEC_PUSH(cx, &files, (FileContents){name, array->data, array->size});
    }
    return products_write(cx, files.items, files.count);
}
