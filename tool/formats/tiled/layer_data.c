/* The encodings of a tile layer. Nothing is unpacked past the size that the layer states. */
#include "formats/tiled/document.h"

#include <glib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };

/* Each decoder fills `gids`, and returns what is wrong, or NULL. */
static const char *check_count(Context *cx, size_t found, size_t count)
{
    if (found == count) {
        return NULL;
    }
    return found > count ? str_format(cx, "it holds more than its %zu tiles", count)
                         : str_format(cx, "it holds %zu of its %zu tiles", found, count);
}

static const char *from_csv(Context *cx, const char *text, uint32_t *gids, size_t count)
{
    size_t found = 0;
    for (; found <= count; found++) {
        while (g_ascii_isspace(*text)) {
            text++;
        }
        if (!*text) {
            break;
        }
        const char *start = text;
        uint64_t gid = 0;
        for (; g_ascii_isdigit(*text) && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        while (g_ascii_isspace(*text)) {
            text++;
        }
        if (text == start || gid > UINT32_MAX || (*text && *text != ',')) {
            return str_format(cx, "entry %zu is not a tile's number with a comma after it", found + 1);
        }
        text += *text == ',';
        if (found < count) {
            gids[found] = (uint32_t)gid;
        }
    }
    return check_count(cx, found, count);
}

static const char *from_deflate(Context *cx, const Bytes *packed, uint32_t *gids, size_t count)
{
    z_stream stream = {.next_in = packed->items, .avail_in = (uInt)packed->count};
    stream.next_out = (Bytef *)gids;
    stream.avail_out = (uInt)(count * sizeof *gids);
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    status = status == Z_OK ? inflate(&stream, Z_FINISH) : status;
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return check_count(cx, stream.total_out / sizeof *gids, count);
    }
    bool overflows = status == Z_BUF_ERROR && stream.avail_in > 0;
    return overflows ? check_count(cx, count + 1, count) : "its compressed data is broken or cut short";
}

static const char *from_zstd(Context *cx, const Bytes *packed, uint32_t *gids, size_t count)
{
    size_t size = ZSTD_decompress(gids, count * sizeof *gids, packed->items, packed->count);
    if (ZSTD_isError(size)) {
        return str_format(cx, "its compressed data does not unpack to %zu tiles", count);
    }
    return check_count(cx, size / sizeof *gids, count);
}

static const char *from_base64(Context *cx, const char *text, const char *compression, uint32_t *gids,
                               size_t count)
{
    Bytes packed = {0};
    packed.items = mem_own(cx, g_base64_decode(text, &packed.count), g_free);
    const char *fault;
    if (!compression) {
        fault = check_count(cx, packed.count / sizeof *gids, count);
        if (!fault) {
            memcpy(gids, packed.items, count * sizeof *gids);
        }
    } else if (str_equal(compression, "zlib") || str_equal(compression, "gzip")) {
        fault = from_deflate(cx, &packed, gids, count);
    } else if (str_equal(compression, "zstd")) {
        fault = from_zstd(cx, &packed, gids, count);
    } else {
        fault = str_format(cx, "its compression is '%.40s', not zlib, gzip or zstd", compression);
    }
    for (size_t i = 0; i < count; i++) {
        gids[i] = GUINT32_FROM_LE(gids[i]);
    }
    return fault;
}

const uint32_t *layer_data_read(Context *cx, const TreeNode *data, const TreeNode *chunk, size_t count,
                                const char *layer)
{
    const char *encoding = tree_text(data, "encoding", NULL);
    const char *text = chunk->text.count ? (const char *)chunk->text.items : "";
    bool is_listed = chunk->gids.count > 0 || !encoding;
    uint32_t *gids = is_listed ? chunk->gids.items : NEW_ARRAY(cx, uint32_t, count);
    const char *fault;
    if (is_listed) {
        fault = check_count(cx, chunk->gids.count, count);
    } else if (str_equal(encoding, "csv")) {
        fault = from_csv(cx, text, gids, count);
    } else if (str_equal(encoding, "base64")) {
        fault = from_base64(cx, text, tree_text(data, "compression", NULL), gids, count);
    } else {
        fault = str_format(cx, "its encoding is '%.40s', not csv or base64", encoding);
    }
    if (fault) {
        diag_error(cx, chunk->at, "the layer '%s' is damaged: %s\nMend it, or save the map again from Tiled.",
                   layer, fault);
    }
    return fault ? NULL : gids;
}
