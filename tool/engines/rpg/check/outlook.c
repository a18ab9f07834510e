#include "engines/rpg/check/outlook.h"

#include <glib.h>
#include <string.h>

/* `has key` forks on having one, and on having two or more. Neither is a price. */
enum { CHEAPEST_PRICE = 3 };
enum { RULES_FOR_WORK = 4, MANY_SPENDS = 3 };

typedef struct {
    bool is_had;
    bool is_renewed; /* an open rule gives it */
    bool is_spent;   /* a ceiling rests on its not being renewed */
} Atom;

typedef struct {
    uint32_t fact;
    int32_t now, ceiling;
    int32_t unpaid; /* the ceiling before any price is met */
    bool falls, is_stale, is_traded;
    Numbers changes; /* the open rules that may raise it */
    Numbers waiting; /* the rules that want it other than it can yet be */
} Count;

struct Outlook {
    Context *cx;
    const Facts *facts;
    const Rulebook *book;
    uint64_t *work;
    uint32_t *slots; /* by fact: its number among the counts */
    VEC(Count) counts;

    /* One question. */
    uint32_t *lacks; /* by rule */
    Atom *atoms;
    int32_t *yields; /* by atom, while a ceiling is worked out: the most that spending it gains */
    Numbers fresh;   /* atoms */
    bool all_stale;
    bool pays; /* rules may ask a price */
};

Outlook *outlook_new(const Rulebook *book, uint64_t *work)
{
    Context *cx = book->cx;
    const Facts *facts = book->facts;
    Outlook *o = NEW(cx, Outlook);
    *o = (Outlook){.cx = cx,
                   .facts = facts,
                   .book = book,
                   .slots = NEW_ARRAY(cx, uint32_t, facts->all.count),
                   .lacks = NEW_ARRAY(cx, uint32_t, book->rules.count),
                   .atoms = NEW_ARRAY(cx, Atom, book->needed_by.count),
                   .yields = NEW_ARRAY(cx, int32_t, book->needed_by.count)};
    o->work = work;
    for (uint32_t i = 0; i < facts->all.count; i++) {
        o->slots[i] = (uint32_t)o->counts.count;
        if (facts->all.items[i].focus == FOCUS_BOUNDED) {
            VEC_PUSH(cx, &o->counts, (Count){.fact = i});
        }
    }
    return o;
}

static Count *count_of(const Outlook *o, const Span *span)
{
    return &o->counts.items[o->slots[span->fact]];
}

static const Span *span_of(const Rule *rule, const Count *count)
{
    const Span *span = rule->spans.items;
    while (span->fact != count->fact) {
        span++;
    }
    return span;
}

/* Of the rules that spend the same atom, only one can run, and once, unless it is renewed. */
static bool is_one_off(const Outlook *o, const Rule *rule)
{
    VEC_EACH (atom, &rule->spends) {
        if (!o->atoms[*atom].is_renewed) {
            return true;
        }
    }
    return false;
}

static const Span *find_payment(const Outlook *o, const Rule *rule)
{
    VEC_EACH (span, &rule->spans) {
        if (span->added < 0 && !span->gained && !span->is_blurred &&
            o->facts->all.items[span->fact].kind != FACT_VARIABLE) {
            return span;
        }
    }
    return NULL;
}

/* Raises the yield of what a one-off rule spends until that covers its gain. Returns by how much. */
static int32_t cover_gain(const Outlook *o, const Rule *rule, int32_t gain)
{
    int32_t *first = NULL;
    VEC_EACH (atom, &rule->spends) {
        if (!o->atoms[*atom].is_renewed) {
            o->atoms[*atom].is_spent = true;
            first = first ? first : &o->yields[*atom];
            gain -= o->yields[*atom];
        }
    }
    if (!first || gain <= 0) {
        return 0;
    }
    *first += gain;
    return gain;
}

/* What a count is, and all that one-off rules can add. Those that spend least come first, so that a rule
 * which hands out several rewards at once adds nothing to what they yield singly. */
static double sum_one_offs(const Outlook *o, const Count *count)
{
    int32_t first = count->now;
    double gains = 0;
    for (size_t spends = 0; spends <= MANY_SPENDS; spends++) {
        VEC_EACH (number, &count->changes) {
            const Rule *rule = &o->book->rules.items[*number];
            if (MIN(rule->spends.count, (size_t)MANY_SPENDS) == spends) {
                first = MAX(first, span_of(rule, count)->assigned);
                gains += cover_gain(o, rule, span_of(rule, count)->gained);
            }
        }
    }
    VEC_EACH (number, &count->changes) {
        VEC_EACH (atom, &o->book->rules.items[*number].spends) {
            o->yields[*atom] = 0;
        }
    }
    return first + gains;
}

/* What all the `wares` can fetch in `money`, at `rate` each. Buying more at no lower a price gains nothing.
 */
static double sum_sales(const Outlook *o, const Count *wares, const Count *money, double rate)
{
    VEC_EACH (number, &wares->changes) {
        const Rule *rule = &o->book->rules.items[*number];
        const Span *price = find_payment(o, rule);
        if (!is_one_off(o, rule) && !(price && price->fact == money->fact && rule->gains == 1 &&
                                      span_of(rule, wares)->gained * rate <= -price->added)) {
            return UNBOUNDED;
        }
    }
    return rate * sum_one_offs(o, wares);
}

static int32_t work_out_ceiling(const Outlook *o, Count *count)
{
    double rates[NO_ID + 1] = {0}; /* by item, and then gold: the most that one of it is traded for */
    uint32_t first_item = o->facts->first[FACT_ITEM];
    VEC_EACH (number, &count->changes) {
        const Rule *rule = &o->book->rules.items[*number];
        int32_t gained = span_of(rule, count)->gained;
        if (!gained || is_one_off(o, rule)) {
            continue;
        }
        const Span *payment = find_payment(o, rule);
        if (!payment) {
            return UNBOUNDED;
        }
        double *rate = &rates[payment->fact - first_item];
        *rate = MAX(*rate, (double)gained / -payment->added);
        count->is_traded = true;
    }
    double sum = sum_one_offs(o, count);
    for (uint32_t i = 0; count->is_traded && i < COUNT_OF(rates); i++) {
        sum += rates[i] > 0 ? sum_sales(o, &o->counts.items[o->slots[first_item + i]], count, rates[i]) : 0;
    }
    /* Thirds must not add up to just short of a whole. */
    return sum >= INT16_MAX ? UNBOUNDED : (int32_t)(sum + (sum > 0 ? 0.001 : 0));
}

static void have(Outlook *o, uint32_t atom)
{
    if (!o->atoms[atom].is_had) {
        o->atoms[atom].is_had = true;
        VEC_PUSH(o->cx, &o->fresh, atom);
    }
}

/* The rule has its atoms. */
static void try_rule(Outlook *o, uint32_t number)
{
    const Rule *rule = &o->book->rules.items[number];
    VEC_EACH (span, &rule->spans) {
        Count *count = count_of(o, span);
        if (span->low > count->ceiling || (span->low >= CHEAPEST_PRICE && !o->pays) ||
            (span->high < count->now && !count->falls)) {
            VEC_PUSH(o->cx, &count->waiting, number);
            return;
        }
    }
    VEC_EACH (atom, &rule->gives) {
        o->all_stale |= o->atoms[*atom].is_spent && !o->atoms[*atom].is_renewed;
        o->atoms[*atom].is_renewed = true;
        have(o, *atom);
    }
    VEC_EACH (span, &rule->spans) {
        Count *count = count_of(o, span);
        count->is_stale |= span->falls && !count->falls;
        count->falls |= span->falls;
        if (span->gained || span->assigned > count->now) {
            count->is_stale = true;
            VEC_PUSH(o->cx, &count->changes, number);
        }
    }
}

/* Returns whether it may open more rules. */
static bool revise(Outlook *o, Count *count, bool is_stale)
{
    int32_t before = count->ceiling;
    if ((is_stale || count->is_traded) && before < UNBOUNDED) {
        count->ceiling = work_out_ceiling(o, count);
        *o->work += count->changes.count / RULES_FOR_WORK;
    }
    if (!is_stale && count->ceiling == before) {
        return false;
    }
    count->is_stale = false;
    size_t waiting = count->waiting.count;
    count->waiting.count = 0;
    for (size_t i = 0; i < waiting; i++) {
        try_rule(o, count->waiting.items[i]);
    }
    return true;
}

static void begin(Outlook *o, uint32_t situation, const int16_t *values)
{
    for (size_t i = 0; i < o->book->rules.count; i++) {
        o->lacks[i] = o->book->rules.items[i].needs;
    }
    memset(o->atoms, 0, o->book->needed_by.count * sizeof(Atom));
    have(o, situation);
    for (uint32_t i = 0; i < o->facts->all.count; i++) {
        if (fact_has_atoms(&o->facts->all.items[i])) {
            have(o, rulebook_value(o->book, i, values[i]));
        }
    }
    VEC_EACH (count, &o->counts) {
        count->now = count->ceiling = values[count->fact];
        count->falls = count->is_stale = count->is_traded = false;
        count->changes.count = count->waiting.count = 0;
    }
}

static void open_rules(Outlook *o)
{
    for (bool more = true; more;) {
        while (o->fresh.count) {
            const Numbers *rules = &o->book->needed_by.items[o->fresh.items[--o->fresh.count]];
            VEC_EACH (rule, rules) {
                if (--o->lacks[*rule] == 0) {
                    try_rule(o, *rule);
                }
            }
        }
        bool all_stale = o->all_stale;
        more = o->all_stale = false;
        VEC_EACH (count, &o->counts) {
            more |= revise(o, count, count->is_stale || all_stale);
        }
    }
}

bool outlook_may_win(Outlook *o, const Situation *situation, const int16_t *values)
{
    int32_t atom = rulebook_situation(o->book, situation);
    if (atom == NOT_FOUND) {
        VEC_EACH (count, &o->counts) {
            count->ceiling = count->unpaid = UNBOUNDED;
        }
        return true;
    }
    begin(o, (uint32_t)atom, values);
    o->pays = false;
    open_rules(o);
    VEC_EACH (count, &o->counts) {
        count->unpaid = count->ceiling;
    }
    o->pays = o->all_stale = true;
    open_rules(o);
    *o->work += o->book->rules.count / RULES_FOR_WORK;
    return o->atoms[o->book->win].is_had;
}

int32_t outlook_ceiling(const Outlook *o, uint32_t fact)
{
    return o->counts.items[o->slots[fact]].ceiling;
}

int32_t outlook_means(const Outlook *o, uint32_t fact)
{
    const Count *count = &o->counts.items[o->slots[fact]];
    return count->ceiling < UNBOUNDED ? count->ceiling : count->unpaid;
}
