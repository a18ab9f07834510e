#include "engines/rpg/check/sets.h"

#include "engines/rpg/check/tally.h"

#include <glib.h>
#include <string.h>

enum { FIRST_NODES = 50000, MOST_NODES = 2000000, NODES_FOR_CACHE_ENTRY = 4, WORK_OF_PATH = 8 };

/* Each bit of a fact is two variables side by side: as it is before a turn, and after. */
enum { BEFORE, AFTER, TIMES };

typedef struct {
    int first_bit, bits;
    BDD *where[TIMES]; /* by value */
    BDD variables;     /* its bits, before a turn */
    BDD sum;           /* of a tallied count: it is what its shares make it */
} Coding;

typedef struct {
    uint32_t fact;
    uint16_t mask;
} Bit;

struct Sets {
    Context *cx;
    const Facts *facts;
    Coding *codings;
    VEC(Bit) bits;
    Numbers order, tallies, step_counts;
    GHashTable *writes; /* by their variables */
    uint64_t spent, limit, ceiling;
};

/* The library reports to a function without arguments of ours. */
static bool store_is_full;
static BDD every_variable;

static void on_error(int code)
{
    if (code != BDD_NODENUM && code != BDD_MEMORY && !store_is_full) {
        g_error("BuDDy: %s", bdd_errstring(code));
    }
    store_is_full = true;
}

static void on_collection(int begins, bddGbcStat *statistics)
{
    (void)begins;
    (void)statistics;
    sets_forget_images();
}

/* BuDDy's collector reads one slot of this stack before the slot is first written. */
extern int *bddrefstack;

Sets *sets_open(Context *cx, const Facts *facts, uint64_t ceiling)
{
    Sets *sets = NEW(cx, Sets);
    *sets = (Sets){.cx = cx,
                   .facts = facts,
                   .codings = NEW_ARRAY(cx, Coding, facts->all.count),
                   .writes = g_hash_table_new(NULL, NULL)};
    sets->limit = sets->ceiling = ceiling;
    sets->order = facts_order(cx, facts);
    VEC_EACH (number, &sets->order) {
        const Fact *fact = &facts->all.items[*number];
        size_t count = (size_t)(fact->most - fact->least) + 1;
        Coding *coding = &sets->codings[*number];
        if (fact_is_tallied(fact)) {
            VEC_PUSH(cx, &sets->tallies, *number);
        } else if (fact->stepped) {
            VEC_PUSH(cx, &sets->step_counts, *number);
        }
        *coding = (Coding){.first_bit = (int)sets->bits.count,
                           .bits = (int)g_bit_storage(count - 1),
                           .where = {NEW_ARRAY(cx, BDD, count), NEW_ARRAY(cx, BDD, count)}};
        for (int bit = coding->bits - 1; bit >= 0; bit--) {
            VEC_PUSH(cx, &sets->bits, (Bit){*number, (uint16_t)(1U << bit)});
        }
    }
    size_t variables = TIMES * MAX(sets->bits.count, 1U);
    bdd_init(FIRST_NODES, FIRST_NODES / NODES_FOR_CACHE_ENTRY);
    bdd_error_hook(on_error);
    bdd_gbc_hook(on_collection);
    sets_forget_images();
    bdd_setcacheratio(NODES_FOR_CACHE_ENTRY);
    bdd_setmaxincrease(MOST_NODES);
    bdd_setmaxnodenum(MOST_NODES);
    bdd_setminfreenodes(60);
    bdd_setvarnum((int)variables);
    memset(bddrefstack, 0, 2 * variables * sizeof(int));
    store_is_full = false;
    every_variable = SET_ALL;
    for (int variable = (int)variables - 1; variable >= 0; variable--) {
        set_put(&every_variable, bdd_and(bdd_ithvar(variable), every_variable));
    }
    VEC_EACH (number, &sets->order) {
        Coding *coding = &sets->codings[*number];
        coding->variables = SET_ALL;
        for (int bit = coding->first_bit; bit < coding->first_bit + coding->bits; bit++) {
            set_put(&coding->variables, bdd_and(coding->variables, bdd_ithvar(TIMES * bit + BEFORE)));
        }
    }
    return sets;
}

void sets_close(Sets *sets)
{
    g_hash_table_destroy(sets->writes);
    bdd_done();
}

uint64_t sets_work_done(const Sets *sets)
{
    bddStat statistics;
    bdd_stats(&statistics);
    return (uint64_t)statistics.produced + sets->spent;
}

void sets_spend(Sets *sets, uint64_t work)
{
    sets->spent += work;
}

void sets_allow(Sets *sets, uint64_t work)
{
    sets->limit = MIN(sets_work_done(sets) + work, sets->ceiling);
}

bool sets_exhausted(const Sets *sets)
{
    return store_is_full || sets_work_done(sets) > sets->limit;
}

void set_put(BDD *slot, BDD value)
{
    bdd_addref(value);
    bdd_delref(*slot);
    *slot = value;
}

bool set_add(BDD *slot, BDD more)
{
    BDD before = *slot;
    bdd_addref(more);
    set_put(slot, bdd_or(before, more));
    bdd_delref(more);
    return *slot != before;
}

static BDD where(Sets *sets, uint32_t fact, int32_t value, int time)
{
    const Coding *coding = &sets->codings[fact];
    const Fact *range = &sets->facts->all.items[fact];
    int32_t code = CLAMP(value, range->least, range->most) - range->least;
    BDD *set = &coding->where[time][code];
    if (*set == SET_EMPTY) {
        *set = SET_ALL;
        for (int bit = coding->bits - 1; bit >= 0; bit--, code >>= 1) {
            int variable = TIMES * (coding->first_bit + bit) + time;
            set_put(set, bdd_and(code & 1 ? bdd_ithvar(variable) : bdd_nithvar(variable), *set));
        }
    }
    return *set;
}

/* From the last share up. `rest` is by the sum so far, and says what the later shares and the count must be.
 */
static void work_out_sum(Sets *sets, uint32_t count)
{
    const Facts *facts = sets->facts;
    Coding *coding = &sets->codings[count];
    int32_t start = facts->all.items[count].start;
    int32_t low = start;
    int32_t high = start;
    VEC_EACH (share, &facts->shares) {
        *(share->amount < 0 ? &low : &high) += share->count == count ? share->amount : 0;
    }
    BDD *rest = NEW_ARRAY(sets->cx, BDD, (size_t)(high - low + 1));
    int32_t first = low;
    int32_t last = high;
    for (int32_t sum = low; sum <= high; sum++) {
        set_put(&rest[sum - first], where(sets, count, sum, BEFORE));
    }
    for (size_t i = sets->order.count; i-- > 0;) {
        const Fact *fact = &facts->all.items[sets->order.items[i]];
        if (fact->kind != FACT_SHARE || facts->shares.items[fact->id].count != count) {
            continue;
        }
        int32_t amount = facts->shares.items[fact->id].amount;
        *(amount < 0 ? &low : &high) -= amount;
        for (int32_t n = 0; n <= high - low; n++) {
            BDD *slot = &rest[(amount < 0 ? high - n : low + n) - first];
            set_put(slot, bdd_ite(where(sets, sets->order.items[i], 1, BEFORE), slot[amount], *slot));
        }
    }
    set_put(&coding->sum, rest[start - first]);
    for (int32_t sum = first; sum <= last; sum++) {
        bdd_delref(rest[sum - first]);
    }
}

static const Coding *tally_coding(Sets *sets, uint32_t count)
{
    Coding *coding = &sets->codings[count];
    if (coding->sum == SET_EMPTY) {
        work_out_sum(sets, count);
    }
    return coding;
}

bool set_untally(Sets *sets, BDD *slot)
{
    BDD before = *slot;
    VEC_EACH (count, &sets->tallies) {
        const Coding *coding = tally_coding(sets, *count);
        if (bdd_exist(*slot, coding->variables) != *slot) {
            /* In one operation, this outruns the library's cache. */
            set_put(slot, bdd_and(*slot, coding->sum));
            set_put(slot, bdd_exist(*slot, coding->variables));
            before = NOT_FOUND;
        }
    }
    return *slot != before;
}

/* Only a value that stands for all beyond it is still asked for, lest it be reached without cause. */
static void loosen_steps(Sets *sets, uint32_t number, BDD *pairs)
{
    const Fact *fact = &sets->facts->all.items[number];
    BDD beyond = SET_EMPTY;
    BDD others = SET_EMPTY;
    set_add(&beyond, fact->open_below ? where(sets, number, fact->least, BEFORE) : SET_EMPTY);
    set_add(&beyond, fact->open_above ? where(sets, number, fact->most, BEFORE) : SET_EMPTY);
    set_put(&others, bdd_appex(*pairs, beyond, bddop_diff, sets->codings[number].variables));
    set_add(pairs, others);
    bdd_delref(beyond);
    bdd_delref(others);
}

void set_loosen(Sets *sets, BDD *slot, const Writes *writes)
{
    VEC_EACH (number, &sets->step_counts) {
        if (bdd_imp(writes->before, sets->codings[*number].variables) == SET_ALL) {
            loosen_steps(sets, *number, slot);
        }
    }
    VEC_EACH (count, &sets->tallies) {
        set_put(slot, bdd_exist(*slot, tally_coding(sets, *count)->variables));
    }
}

bool set_meets(BDD a, BDD b)
{
    return bdd_appex(a, b, bddop_and, every_variable) != SET_EMPTY;
}

BDD set_of_most_shares(Sets *sets, BDD set, BDD among, const bool *waived)
{
    const Facts *facts = sets->facts;
    BDD shares = SET_ALL;
    BDD richest = bdd_addref(among);
    BDD richer = SET_EMPTY;
    BDD last =
        SET_ALL; /* the share that was last taken, or else one that the same quest gives in its place */
    const Share *taken = NULL;
    VEC_EACH (number, &sets->order) {
        const Fact *fact = &facts->all.items[*number];
        const Share *share = fact->kind == FACT_SHARE ? &facts->shares.items[fact->id] : NULL;
        if (!share || share->amount < 0 || waived[*number]) {
            continue;
        }
        BDD added = where(sets, *number, 1, BEFORE);
        set_put(&richer, bdd_and(last, added));
        set_put(&richer, bdd_and(richest, richer));
        if (set_meets(richer, set)) {
            set_put(&richest, bdd_and(richest, last));
            set_put(&shares, bdd_and(shares, last));
            set_put(&last, added);
            taken = share;
        } else if (taken && taken->handler == share->handler && taken->count == share->count) {
            set_add(&last, added);
        }
    }
    set_put(&shares, bdd_and(shares, last));
    bdd_delref(richest);
    bdd_delref(richer);
    bdd_delref(last);
    return bdd_delref(shares);
}

BDD set_where(Sets *sets, uint32_t fact, int32_t value)
{
    return where(sets, fact, value, BEFORE);
}

BDD set_of_start(Sets *sets)
{
    BDD start = SET_ALL;
    for (size_t i = sets->order.count; i-- > 0;) {
        const Fact *fact = &sets->facts->all.items[sets->order.items[i]];
        if (!fact_is_tallied(fact)) {
            set_put(&start, bdd_and(set_where(sets, sets->order.items[i], fact->start), start));
        }
    }
    return bdd_delref(start);
}

bool set_holds(const Sets *sets, BDD set, const int16_t *values)
{
    while (set != SET_EMPTY && set != SET_ALL) {
        const Bit *bit = &sets->bits.items[bdd_var(set) / TIMES];
        const Fact *fact = &sets->facts->all.items[bit->fact];
        int32_t code = CLAMP(values[bit->fact], fact->least, fact->most) - fact->least;
        set = code & bit->mask ? bdd_high(set) : bdd_low(set);
    }
    return set == SET_ALL;
}

static void add_bits(const Sets *sets, uint32_t fact, Writes *writes)
{
    const Coding *coding = &sets->codings[fact];
    BDD same = SET_EMPTY;
    for (int bit = coding->first_bit + coding->bits - 1; bit >= coding->first_bit; bit--) {
        set_put(&writes->before, bdd_and(bdd_ithvar(TIMES * bit + BEFORE), writes->before));
        set_put(&writes->after, bdd_and(bdd_ithvar(TIMES * bit + AFTER), writes->after));
        set_put(&same, bdd_biimp(bdd_ithvar(TIMES * bit + BEFORE), bdd_ithvar(TIMES * bit + AFTER)));
        set_put(&writes->same, bdd_and(same, writes->same));
    }
    set_put(&same, SET_EMPTY);
}

static bool changes(const Sets *sets, const Touch *touch)
{
    return touch_changes(touch) && !fact_is_tallied(&sets->facts->all.items[touch->fact]);
}

const Writes *sets_writes(Sets *sets, const Turn *path)
{
    BDD key = SET_ALL;
    VEC_EACH (touch, &path->touches) {
        if (changes(sets, touch)) {
            set_put(&key, bdd_and(key, bdd_ithvar(TIMES * sets->codings[touch->fact].first_bit)));
        }
    }
    Writes *writes = g_hash_table_lookup(sets->writes, GINT_TO_POINTER(key));
    if (writes) {
        bdd_delref(key);
        return writes;
    }
    writes = mem_copy(sets->cx, &(Writes){SET_ALL, SET_ALL, SET_ALL}, sizeof(Writes));
    g_hash_table_insert(sets->writes, GINT_TO_POINTER(key), writes);
    VEC_EACH (touch, &path->touches) {
        if (changes(sets, touch)) {
            add_bits(sets, touch->fact, writes);
        }
    }
    return writes;
}

bool writes_are_none(const Writes *writes)
{
    return writes->same == SET_ALL;
}

void sets_of_path(Sets *sets, const Turn *path, BDD *guard, BDD *pairs)
{
    sets->spent += WORK_OF_PATH;
    set_put(guard, SET_ALL);
    VEC_EACH (touch, &path->touches) {
        if (touch->read) {
            set_put(guard, bdd_and(*guard, where(sets, touch->fact, touch->before, BEFORE)));
        }
    }
    set_put(pairs, *guard);
    VEC_EACH (touch, &path->touches) {
        if (changes(sets, touch)) {
            set_put(pairs, bdd_and(*pairs, where(sets, touch->fact, touch->after, AFTER)));
        }
    }
}
