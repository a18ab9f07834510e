#include "text/wrap.h"

static bool ends_line(const Piece *piece)
{
    return piece->size == 1 && (piece->bytes[0] == TEXT_LINE || piece->bytes[0] == TEXT_PAGE);
}

/* Whether a line may start with `piece`. At least one piece of the same line comes before it. */
static bool may_start_line(const Piece *piece, bool is_second)
{
    const Piece *before = piece - 1;
    if (before->breaks == BREAK_OPENING) {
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

static void find_reaches(const Wrapping *text)
{
    Gap *gaps = text->gaps;
    for (size_t from = 0, to = 0; from < text->last; from++) {
        to = MAX(to, from + 1);
        while (gaps[to].kind < GAP_LINE && gaps[to + 1].ink - gaps[from].pen <= text->width) {
            to++;
        }
        gaps[from].reach = to;
    }
    gaps[text->last].reach = text->last;
}

Wrapping wrap_begin(Piece *pieces, size_t count, Gap *gaps, uint32_t width)
{
    Gap *gap = gaps;
    size_t ink = 0, pen = 0, line_start = 0;
    *gap = (Gap){.kind = GAP_PAGE};
    for (size_t i = 0; i < count; i++) {
        const Piece *piece = &pieces[i];
        if (ends_line(piece)) {
            *++gap = (Gap){i + 1, ink, pen, 0, piece->bytes[0] == TEXT_PAGE ? GAP_PAGE : GAP_LINE};
            line_start = i + 1;
            ink = pen;
            continue;
        }
        if (piece->breaks == BREAK_SPACE) {
            pen += piece->width;
            continue;
        }
        /* Gaps are a pixel apart at least, so a line or a page has only so many. */
        if (pen > gap->pen && may_start_line(piece, i == line_start + 1)) {
            *++gap = (Gap){i, ink, pen, 0, GAP_FREE};
        } else if (pen > gap->pen && pen + piece->width - gap->pen > width) {
            *++gap = (Gap){i, ink, pen, 0, GAP_CUT};
        }
        ink = pen += piece->width;
    }
    *++gap = (Gap){count, ink, pen, 0, GAP_PAGE};
    Wrapping text = {pieces, gaps, (size_t)(gap - gaps), width};
    find_reaches(&text);
    return text;
}

Extent wrap_measure(const Wrapping *text, size_t from, size_t to)
{
    Extent extent = {0};
    for (size_t end; from < to; from = end, extent.lines++) {
        end = MIN(text->gaps[from].reach, to);
        extent.width = MAX(extent.width, (uint32_t)(text->gaps[end].ink - text->gaps[from].pen));
    }
    return extent;
}

void wrap_mark(const Wrapping *text, TextBox box)
{
    for (size_t end = text->gaps[0].reach; end < text->last; end = text->gaps[end].reach) {
        if (text->gaps[end].kind < GAP_LINE) {
            text->pieces[text->gaps[end].piece].wraps[box] = 1;
        }
    }
}
