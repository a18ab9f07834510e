#include "formats/tracker.h"

#include <string.h>

#define LINE_END_ADVICE                                                                                \
    "Get the original again, and move it as binary. In Git, put '*.mod binary' and '*.uge binary' in " \
    ".gitattributes."

/* A conversion to LF takes few bytes from a song. */
enum { MOST_LOST_TO_LINE_ENDS = 256 };

static bool has_only_crlf(const Bytes *file)
{
    bool any = false;
    for (size_t i = 0; i < file->count; i++) {
        if (file->items[i] == '\n') {
            if (i == 0 || file->items[i - 1] != '\r') {
                return false;
            }
            any = true;
        }
    }
    return any;
}

bool tracker_allow_spare_bytes(Context *cx, Location at, const Bytes *file)
{
    if (has_only_crlf(file)) {
        diag_error(cx, at, "the song was damaged by a line-end conversion: each LF byte has become CR LF\n%s",
                   LINE_END_ADVICE);
        return false;
    }
    return true;
}

bool tracker_cut_short(Context *cx, Location at, const Bytes *file, size_t needed)
{
    if (needed - file->count <= MOST_LOST_TO_LINE_ENDS && memchr(file->items, '\n', file->count) &&
        !memmem(file->items, file->count, "\r\n", 2)) {
        diag_error(
            cx, at,
            "the song is cut short, or a line-end conversion has turned CR LF into LF: it has %zu bytes, "
            "and needs at least %zu\n%s",
            file->count, needed, LINE_END_ADVICE);
    } else {
        diag_error(
            cx, at,
            "the song is cut short: it has %zu bytes, and needs at least %zu\nCopy it again, or save it "
            "again from the tracker.",
            file->count, needed);
    }
    return false;
}

bool tracker_damaged(Context *cx, Location at, const Bytes *file, const char *fault)
{
    if (tracker_allow_spare_bytes(cx, at, file)) {
        diag_error(
            cx, at,
            "%s\nIt is another kind of file, or was damaged, as by a line-end conversion. Save it again "
            "from the tracker.",
            fault);
    }
    return false;
}
