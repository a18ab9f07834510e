/* How a path reads and changes a count that is only bounded: see Span. */
#include "engines/rpg/check/turn.h"

#include <glib.h>

enum { MOST_PATHS_BY_VALUE = 20000 };

static Span *span_of(Turn *turn, uint32_t number)
{
    VEC_EACH (span, &turn->spans) {
        if (span->fact == number) {
            return span;
        }
    }
    const Fact *fact = &turn->facts->all.items[number];
    VEC_PUSH(turn->cx, &turn->spans,
             (Span){.fact = number,
                    .low = fact->open_below ? INT16_MIN : fact->least,
                    .high = INT16_MAX,
                    .assigned = INT16_MIN,
                    .is_blurred = fact->stepped});
    return VEC_LAST(&turn->spans);
}

/* Forks among the values from `first` to `last`, which stand for all beyond them too. */
static int32_t narrow(Turn *turn, Span *span, int32_t first, int32_t last)
{
    first = CLAMP(first, span->low, span->high);
    last = CLAMP(last, first, span->high);
    int32_t before = first + (int32_t)turn_choose(turn, (uint32_t)(last - first + 1));
    span->low = before > first ? before : span->low;
    span->high = before < last ? before : span->high;
    return CLAMP(before + span->added, INT16_MIN, INT16_MAX);
}

int16_t spans_read(Turn *turn, uint32_t number)
{
    const Fact *fact = &turn->facts->all.items[number];
    Span *span = span_of(turn, number);
    int32_t last = MIN(MAX(fact->highest, fact->start + fact->gained) + 1, WIDEST);
    if (span->is_blurred || (int64_t)turn->breadth * (last - fact->least) > MOST_PATHS_BY_VALUE) {
        turn->blind = true;
        return 0;
    }
    int32_t value = narrow(turn, span, fact->least, last);
    turn->blind |= span->low < span->high;
    return (int16_t)value;
}

int16_t spans_compare(Turn *turn, uint32_t number, int32_t constant)
{
    Span *span = span_of(turn, number);
    int32_t equal = constant - span->added;
    turn->blind |= span->is_blurred;
    return (int16_t)(span->is_blurred ? 0 : narrow(turn, span, equal - 1, equal + 1));
}

void spans_add(Turn *turn, uint32_t number, int32_t amount)
{
    Span *span = span_of(turn, number);
    bool has_floor = turn->facts->all.items[number].kind != FACT_VARIABLE;
    span->added += amount;
    span->falls |= amount < 0;
    span->is_blurred |= turn->blind || (has_floor && span->low + span->added < 0);
    span->gained =
        amount > 0 ? MIN(turn->blind ? UNBOUNDED : span->gained + amount, UNBOUNDED) : span->gained;
}

void spans_write(Turn *turn, uint32_t number, int32_t value)
{
    Span *span = span_of(turn, number);
    span->assigned = turn->blind ? UNBOUNDED : MAX(span->assigned, value);
    span->falls = span->is_blurred = true;
}
