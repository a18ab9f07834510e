/* modules/archive.so: libarchive. */
#include "base/diag.h"
#include "publish/bundle.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct {
    Context *cx;
    Bytes *bytes;
} Sink;

static const char *trouble(struct archive *archive)
{
    const char *message = archive_error_string(archive);
    return message ? message : "it is not there";
}

static bool extract(Context *cx, const Bytes *archive, const char *name, Bytes *contents)
{
    struct archive *reader = archive_read_new();
    archive_read_support_filter_gzip(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_7zip(reader);
    struct archive_entry *entry = NULL;
    int status = archive_read_open_memory(reader, archive->items, archive->count);
    while (status == ARCHIVE_OK && !(entry && str_equal(archive_entry_pathname(entry), name))) {
        status = archive_read_next_header(reader, &entry);
    }
    bool found = status == ARCHIVE_OK;
    if (found) {
        size_t size = (size_t)archive_entry_size(entry);
        *contents = (Bytes){NEW_ARRAY(cx, uint8_t, size + 1), size, size + 1};
        found = archive_read_data(reader, contents->items, size) == (la_ssize_t)size;
    }
    if (!found) {
        diag_error(cx, NOWHERE, "cannot unpack '%s': %s", name, trouble(reader));
    }
    archive_read_free(reader);
    return found;
}

static la_ssize_t append(struct archive *writer, void *data, const void *block, size_t size)
{
    (void)writer;
    Sink *sink = data;
    bytes_append(sink->cx, sink->bytes, block, size);
    return (la_ssize_t)size;
}

static bool add_file(struct archive *writer, const BundleFile *file)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, file->name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)file->contents.count);
    bool added = archive_write_header(writer, entry) == ARCHIVE_OK &&
                 archive_write_data(writer, file->contents.items, file->contents.count) >= 0;
    archive_entry_free(entry);
    return added;
}

static bool zip(Context *cx, const Bundle *bundle, Bytes *bytes)
{
    *bytes = (Bytes){0};
    Sink sink = {cx, bytes};
    struct archive *writer = archive_write_new();
    archive_write_set_format_zip(writer);
    /* The usual level makes an export take 60% longer, for a zip that is an eighth smaller. */
    archive_write_set_format_option(writer, "zip", "compression-level", "2");
    archive_write_set_bytes_in_last_block(writer, 1);
    bool written = archive_write_open(writer, &sink, NULL, append, NULL) == ARCHIVE_OK;
    VEC_EACH (file, bundle) {
        written = written && add_file(writer, file);
    }
    written = written && archive_write_close(writer) == ARCHIVE_OK;
    if (!written) {
        diag_error(cx, NOWHERE, "cannot make the zip: %s", trouble(writer));
    }
    archive_write_free(writer);
    return written;
}

const Archiver archiver = {extract, zip};
