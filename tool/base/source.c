/* Text files, as people save them, made into one form. */
#include "base/files.h"

#include <glib.h>
#include <string.h>
#include <utf8proc.h>

Location source_location(const Source *source, size_t offset)
{
    Location at = {source, 1, 1};
    for (const char *c = source->text; c < source->text + offset; c = g_utf8_next_char(c)) {
        at.line += *c == '\n';
        at.column = *c == '\n' ? 1 : at.column + 1;
    }
    return at;
}

/* Nothing below U+0300 changes, and utf8proc takes four bytes for each character: so it gets only the runs
 * above that, each with the character before it. */
static void compose_accents(Context *cx, Source *source)
{
    enum { FIRST_BYTE_OF_U0300 = 0xCC };
    Bytes composed = {0};
    const char *done = source->text;
    for (const char *c = done; *c;) {
        if ((uint8_t)*c < FIRST_BYTE_OF_U0300) {
            c++;
            continue;
        }
        const char *start = c > done ? g_utf8_prev_char(c) : c;
        while ((uint8_t)*c >= FIRST_BYTE_OF_U0300) {
            c = g_utf8_next_char(c);
        }
        utf8proc_uint8_t *run = NULL;
        utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)start, c - start, &run,
                                             UTF8PROC_STABLE | UTF8PROC_COMPOSE);
        if (size >= 0) {
            bytes_append(cx, &composed, done, (size_t)(start - done));
            bytes_append(cx, &composed, run, (size_t)size);
            done = c;
        }
        free(run);
    }
    if (composed.count) {
        bytes_append(cx, &composed, done, strlen(done) + 1);
        mem_release(cx, (char *)source->text);
        *source = (Source){source->path, (const char *)composed.items, composed.count - 1};
    }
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
            cx, source_location(source, (size_t)(bad - text)),
            "this file is not UTF-8 text: it may be UTF-16 or in a legacy encoding\nSave it as UTF-8.");
        return NULL;
    }
    compose_accents(cx, source);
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
