/* Taking a set of states through a turn. This is where a search spends its time.
 *
 * A turn touches a few facts that lie together, and all that is above them in a diagram would be built anew
 * by each of the library's operations in turn, most often to find that nothing is new. So one descent goes
 * down to those facts, keeps each node that it can, and leaves only the rest to the library. */
#include "engines/rpg/check/sets.h"

#include <glib.h>
#include <string.h>

/* The library has this, and its header leaves it out. No variable ever changes its level. */
int bdd_makenode(unsigned int level, int low, int high);

enum { MEMO_BITS = 15, BOTTOM = INT32_MAX };

typedef struct {
    BDD base, set, within;
} Operands;

typedef struct {
    Operands operands;
    BDD pairs, written;
    uint32_t era; /* twice over, and one more if backwards */
} Question;

typedef struct {
    Question question;
    BDD result;
} Memo;

typedef struct {
    const Relation *relation;
    bool backwards;
    int top; /* the first variable of the relation */
    uint64_t visits;
} Descent;

static Memo memos[1 << MEMO_BITS];
static uint32_t era;

void sets_forget_images(void)
{
    era++;
}

static int variable_of(BDD set)
{
    return set == SET_EMPTY || set == SET_ALL ? BOTTOM : bdd_var(set);
}

/* Renaming by `same`, unlike bdd_replace, goes no deeper into the diagram than the facts that change. */
static BDD through(BDD set, const Relation *relation, bool backwards)
{
    const Writes *writes = relation->writes;
    BDD middle =
        bdd_addref(bdd_appex(set, backwards ? writes->same : relation->pairs, bddop_and, writes->before));
    BDD result = bdd_appex(middle, backwards ? relation->pairs : writes->same, bddop_and, writes->after);
    bdd_delref(middle);
    return result;
}

static BDD finish(const Descent *d, Operands o)
{
    BDD more = SET_EMPTY;
    set_put(&more, d->top == BOTTOM ? o.set : through(o.set, d->relation, d->backwards));
    set_put(&more, bdd_and(more, o.within));
    BDD result = bdd_or(o.base, more);
    bdd_delref(more);
    return result;
}

/* Returns whether the set has a node for that variable. */
static bool split(BDD set, int variable, BDD *low, BDD *high)
{
    bool splits = variable_of(set) == variable;
    *low = splits ? bdd_low(set) : set;
    *high = splits ? bdd_high(set) : set;
    return splits;
}

static uint32_t hash_of(const Question *q)
{
    uint32_t hash = (uint32_t)q->operands.base * 0x9E3779B1U + (uint32_t)q->operands.set * 0x85EBCA77U +
                    (uint32_t)q->operands.within * 0xC2B2AE3DU + (uint32_t)q->pairs * 0x27D4EB2FU;
    return hash >> (32 - MEMO_BITS);
}

static BDD descend(Descent *d, Operands o);

static BDD join_halves(Descent *d, Operands o, int variable)
{
    Operands low;
    Operands high;
    bool base_splits = split(o.base, variable, &low.base, &high.base);
    bool set_splits = split(o.set, variable, &low.set, &high.set);
    split(o.within, variable, &low.within, &high.within);
    BDD if_low = bdd_addref(descend(d, low));
    BDD if_high = bdd_addref(descend(d, high));
    BDD result = base_splits && if_low == low.base && if_high == high.base ? o.base
                 : set_splits && if_low == low.set && if_high == high.set
                     ? o.set
                     : bdd_makenode((unsigned int)variable, if_low, if_high);
    bdd_delref(if_low);
    bdd_delref(if_high);
    return result;
}

static BDD descend(Descent *d, Operands o)
{
    bool only_walks = d->top == BOTTOM;
    if (o.set == SET_EMPTY || o.within == SET_EMPTY || o.base == o.within || o.base == SET_ALL ||
        (only_walks && o.set == o.base)) {
        return o.base;
    }
    if (only_walks && o.base == SET_EMPTY && (o.within == SET_ALL || o.within == o.set)) {
        return o.set;
    }
    Question question = {o, d->relation->pairs, d->relation->writes->before, 2 * era + d->backwards};
    Memo *memo = &memos[hash_of(&question)];
    if (memcmp(&memo->question, &question, sizeof(question)) == 0) {
        return memo->result;
    }
    d->visits++;
    int base = variable_of(o.base);
    int set = variable_of(o.set);
    int within = variable_of(o.within);
    int variable = MIN(base, MIN(set, within));
    BDD result = variable >= d->top ? finish(d, o) : join_halves(d, o, variable);
    *memo = (Memo){question, result};
    return result;
}

static BDD widen(Sets *sets, Operands o, const Relation *relation, bool backwards)
{
    int first_read = variable_of(relation->pairs);
    int first_written = variable_of(relation->writes->before);
    Descent d = {relation, backwards, MIN(first_read, first_written), 0};
    BDD result = relation->pairs == SET_EMPTY ? o.base : descend(&d, o);
    sets_spend(sets, 1 + d.visits / 2);
    return result;
}

BDD set_with_after(Sets *sets, BDD base, BDD before, const Relation *relation)
{
    return widen(sets, (Operands){base, before, SET_ALL}, relation, false);
}

BDD set_with_before(Sets *sets, BDD base, BDD after, const Relation *relation, BDD within)
{
    return widen(sets, (Operands){base, after, within}, relation, true);
}
