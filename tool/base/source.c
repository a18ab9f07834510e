/* Text files, as people save them, made into one form. */
#include "base/files.h"

#include <glib.h>
#include <string.h>
#include <utf8proc.h>

static Location location_of_byte(const Source *source, const char *byte)
{
    Location at = {source, 1, 1};
    for (const char *c = source->text; c < byte; c = g_utf8_next_char(c)) {
        at.line += *c == '\n';
        at.column = *c == '\n' ? 1 : at.column + 1;
    }
    return at;
}

const Source *source_from_bytes(Context *cx, const char *path, const void *data, size_t size)
{
    static const char bom[] = "\xEF\xBB\xBF";
    const char *bytes = data;
    char *text = NEW_ARRAY(cx, char, size + 1);
    size_t length = 0;
    for (size_t i = size >= strlen(bom) && memcmp(data, bom, strlen(bom)) == 0 ? strlen(bom) : 0; i < size;
         i++) {
        if (bytes[i] != '\r') {
            text[length++] = bytes[i];
        } else if (i + 1 == size || bytes[i + 1] != '\n') {
            text[length++] = '\n';
        }
    }
    Source *source = NEW(cx, Source);
    *source = (Source){path, text, length};

    const char *bad;
    if (!g_utf8_validate_len(text, length, &bad)) {
        diag_error(
            cx, location_of_byte(source, bad),
            "this file is not UTF-8 text: it may be UTF-16 or in a legacy encoding\nSave it as UTF-8.");
        return NULL;
    }
    if (!g_str_is_ascii(text)) {
        source->text = mem_own(cx, utf8proc_NFC((const utf8proc_uint8_t *)text), free);
        source->size = strlen(source->text);
        mem_release(cx, text);
    }
    return source;
}

const Source *source_read(Context *cx, const char *path, Location named_at)
{
    Bytes bytes;
    if (!file_read(cx, path, named_at, TEXT_FILE_LIMIT, &bytes)) {
        return NULL;
    }
    const Source *source = source_from_bytes(cx, path, bytes.items, bytes.count);
    mem_release(cx, bytes.items);
    return source;
}
