/* Each page and each break has a cost, and the cheapest way through the text is taken. */
#include "text/pages.h"

#include <glib.h>

enum {
    COST_PAGE = 100,
    COST_EMPTINESS = 40, /* of a blank page; it goes by the square, which evens pages out */
    COST_LONE_WORD = 50,
    COST_SCRAP = 250, /* a page with a little of a sentence */

    /* Of a break after: */
    COST_SENTENCE = 0,
    COST_CLAUSE = 120,
    COST_PHRASE = 300,
    COST_WORD = 330,
    COST_SMALL_WORD = 380,
    COST_PART_OF_WORD = 450,

    /* In most languages articles, prepositions and conjunctions are this short, and belong to what follows.
     */
    SMALL_WORD = 3,
};

typedef struct {
    uint32_t pause; /* the cost of ending a page at this gap */
    uint64_t cost;  /* of the best pages from here on */
    size_t end;     /* of the first of them */
} Choice;

static bool is_among(uint32_t character, const gunichar *set)
{
    while (*set && *set != character) {
        set++;
    }
    return *set != 0;
}

/* Counts from `piece` towards `limit`, which is not looked at, and no further than tells a small word. */
static size_t count_letters(const Piece *pieces, ptrdiff_t piece, ptrdiff_t limit)
{
    size_t count = 0;
    for (; piece != limit && count <= SMALL_WORD && pieces[piece].letter; count++) {
        piece += piece < limit ? 1 : -1;
    }
    return count;
}

/* Whether the full stop at `stop` follows a word such as "Mr", or an initial. */
static bool is_abbreviation(const Piece *pieces, ptrdiff_t stop)
{
    size_t length = count_letters(pieces, stop - 1, -1);
    const Piece *word = pieces + stop - length;
    for (size_t i = 0; i < length; i++) {
        if (word[i].character >= 0x80 || is_among(word[i].character, U"aeiouyAEIOUY")) {
            return false;
        }
    }
    return length > 0 && length <= SMALL_WORD && g_ascii_isupper(word->character);
}

static bool is_hiragana(uint32_t character)
{
    return g_unichar_get_script(character) == G_UNICODE_SCRIPT_HIRAGANA;
}

static uint32_t cost_between_words(const Wrapping *text, ptrdiff_t before, ptrdiff_t after)
{
    const Piece *pieces = text->pieces;
    if (pieces[before].wide) {
        /* A Japanese phrase ends with its particles and endings, which are hiragana. */
        bool ends_phrase = is_hiragana(pieces[before].character) && !is_hiragana(pieces[after].character);
        return ends_phrase || after > before + 1 ? COST_PHRASE : COST_PART_OF_WORD;
    }
    if (count_letters(pieces, before, -1) <= SMALL_WORD) {
        return COST_SMALL_WORD;
    }
    size_t next = count_letters(pieces, after, (ptrdiff_t)text->gaps[text->last].piece);
    return next <= SMALL_WORD ? COST_PHRASE : COST_WORD;
}

static uint32_t cost_of_pause(const Wrapping *text, const Gap *gap)
{
    if (gap->kind != GAP_FREE) {
        return gap->kind == GAP_CUT ? COST_PART_OF_WORD : COST_SENTENCE;
    }
    const Piece *pieces = text->pieces;
    ptrdiff_t after = (ptrdiff_t)gap->piece, before = after - 1;
    while (before > (ptrdiff_t)gap[-1].piece && !pieces[before].letter &&
           (pieces[before].breaks == BREAK_SPACE || pieces[before].size == 0 ||
            is_among(pieces[before].character, U"\"'’”“»«)]）」』】"))) {
        before--;
    }
    uint32_t mark = pieces[before].character;
    if (pieces[before].letter) {
        return cost_between_words(text, before, after);
    }
    if (mark == '.' && is_abbreviation(pieces, before)) {
        return COST_PART_OF_WORD;
    }
    if (is_among(mark, U".!?…。！？．｡♪♥")) {
        return g_unichar_islower(pieces[after].character) ? COST_CLAUSE : COST_SENTENCE;
    }
    bool is_dash = mark == '-' && after > before + 1;
    return is_dash || is_among(mark, U",;:–—、，；：､") ? COST_CLAUSE : COST_WORD;
}

static uint64_t cost_of_page(const Wrapping *text, const Choice *choices, size_t from, size_t to, size_t room)
{
    size_t used = MIN(text->gaps[to].ink - text->gaps[from].pen, room);
    size_t cost =
        COST_PAGE + choices[to].pause + COST_EMPTINESS * (room - used) * (room - used) / (room * room);
    bool is_lone = to == from + 1;
    if (choices[from].pause != COST_SENTENCE || choices[to].pause != COST_SENTENCE) {
        return is_lone || used < text->width / 2 ? cost + COST_SCRAP : cost;
    }
    return is_lone ? cost + COST_LONE_WORD : cost;
}

/* The furthest gap at which a page from this one can end. */
static size_t page_reach(const Wrapping *text, size_t from, uint32_t lines)
{
    do {
        from = text->gaps[from].reach;
    } while (--lines > 0 && text->gaps[from].kind != GAP_PAGE);
    return from;
}

static void choose_pages(const Wrapping *text, uint32_t lines, Choice *choices)
{
    choices[text->last] = (Choice){.pause = COST_SENTENCE};
    for (size_t from = text->last; from-- > 0;) {
        Choice *best = &choices[from];
        *best = (Choice){.pause = cost_of_pause(text, &text->gaps[from]), .cost = UINT64_MAX};
        for (size_t to = page_reach(text, from, lines); to > from; to--) {
            if (choices[to].cost + choices[to].pause + COST_PAGE >= best->cost) {
                continue;
            }
            uint64_t cost =
                choices[to].cost + cost_of_page(text, choices, from, to, (size_t)text->width * lines);
            if (cost < best->cost) {
                best->cost = cost;
                best->end = to;
            }
        }
    }
}

/* A line ends with a sentence, if it is then still a third full and its page takes no line more. */
static size_t end_of_line(const Wrapping *text, size_t from, size_t page_end, uint32_t lines_after)
{
    const Gap *gaps = text->gaps;
    for (size_t end = gaps[from].reach; end > from && gaps[end].ink - gaps[from].pen >= text->width / 3 &&
                                        wrap_measure(text, end, page_end).lines <= lines_after;
         end--) {
        if (cost_of_pause(text, &gaps[end]) == COST_SENTENCE) {
            return end;
        }
    }
    return gaps[from].reach;
}

static void mark_page(const Wrapping *text, size_t from, size_t to, uint32_t lines, TextBox box)
{
    uint32_t used = wrap_measure(text, from, to).lines;
    for (uint32_t line = 1; line <= used; line++) {
        from = line < used ? end_of_line(text, from, to, used - line) : to;
        const Gap *end = &text->gaps[from];
        if (end->kind != GAP_PAGE) {
            uint32_t empty = line < used ? 0 : lines - used;
            text->pieces[end->piece].wraps[box] = (uint8_t)(end->kind == GAP_LINE ? empty : empty + 1);
        }
    }
}

void pages_mark(const Wrapping *text, uint32_t lines, TextBox box)
{
    if (page_reach(text, 0, lines) == text->last) {
        mark_page(text, 0, text->last, lines, box);
        return;
    }
    Choice *choices = g_new(Choice, text->last + 1);
    choose_pages(text, lines, choices);
    for (size_t from = 0; from < text->last; from = choices[from].end) {
        mark_page(text, from, choices[from].end, lines, box);
    }
    g_free(choices);
}
