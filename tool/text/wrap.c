#include "text/wrap.h"

static bool ends_line(const Piece *piece)
{
    return piece->size == 1 && (piece->bytes[0] == TEXT_LINE || piece->bytes[0] == TEXT_PAGE);
}

/* Whether a line may start with `piece`. At least one piece of the same line comes before it. */
static bool may_start_line(const Piece *piece, bool is_second)
{
    const Piece *before = piece - 1;
    if (piece->breaks == BREAK_SPACE || before->breaks == BREAK_OPENING) {
        return false;
    }
    if (piece->breaks == BREAK_CLOSING) {
        /* Not even after a space, which French sets before ! and ?. */
        return false;
    }
    switch (before->breaks) {
    case BREAK_SPACE:
    case BREAK_INVISIBLE:
    case BREAK_AROUND:
        return piece->breaks != BREAK_AFTER || before->breaks != BREAK_AROUND;
    case BREAK_AFTER:
        /* A dash that opens a word is a minus sign, or starts speech. */
        return piece->breaks != BREAK_AFTER && !is_second && before[-1].breaks != BREAK_SPACE;
    case BREAK_CLOSING:
        return before->wide || piece->wide;
    default:
        return piece->wide;
    }
}

/* Finds where the line that begins at `start` gives way to the next, and how wide it is. */
static size_t fill_line(const Piece *pieces, size_t count, size_t start, uint32_t limit, uint32_t *width)
{
    size_t last_break = start;
    uint32_t width_at_break = 0;
    uint32_t pen = 0;
    *width = 0;
    for (size_t i = start; i < count; i++) {
        const Piece *piece = &pieces[i];
        if (ends_line(piece)) {
            return i;
        }
        if (i > start && may_start_line(piece, i == start + 1)) {
            last_break = i;
            width_at_break = *width;
        }
        pen += piece->width;
        if (piece->breaks == BREAK_SPACE) {
            continue;
        }
        if (pen > limit && i > start) {
            *width = last_break > start ? width_at_break : *width;
            return last_break > start ? last_break : i;
        }
        *width = pen;
    }
    return count;
}

Extent wrap_pieces(Piece *pieces, size_t count, uint32_t width, uint8_t mark)
{
    Extent extent = {0};
    for (size_t start = 0;;) {
        uint32_t line_width = 0;
        start = fill_line(pieces, count, start, width, &line_width);
        extent.width = MAX(extent.width, line_width);
        extent.lines++;
        if (start == count) {
            return extent;
        }
        if (ends_line(&pieces[start])) {
            start++;
        } else {
            pieces[start].starts_line |= mark;
        }
    }
}
