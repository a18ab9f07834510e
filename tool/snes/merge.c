#include "snes/merge.h"

#include "base/names.h"

#include <string.h>

/* A group looks for its match among this many that are next in brightness, so time stays linear. */
enum { NEIGHBOURS = 384 };

typedef struct {
    Cell mean;
    uint32_t sums[CELL_PIXELS][4];
    int32_t totals[4]; /* of each channel of `mean` */
    uint32_t weight, leader;
    uint32_t parent; /* the group that took it in, or itself */
    uint8_t flip;    /* from the parent */
} Group;

typedef struct {
    uint64_t rank; /* a brightness, or the cost of a match */
    uint32_t group, other;
    uint8_t flip;
} Entry;
typedef VEC(Entry) Entries;

static int by_rank(const void *a, const void *b)
{
    uint64_t left = ((const Entry *)a)->rank, right = ((const Entry *)b)->rank;
    return (left > right) - (left < right);
}

static Cell flipped(const Cell *cell, uint32_t flip)
{
    Cell result;
    for (uint32_t i = 0; i < CELL_PIXELS; i++) {
        result.pixels[i] = cell->pixels[snes_flipped(i, flip)];
    }
    return result;
}

static void take_in(Group *group, const Cell *cell, uint32_t weight)
{
    static const Rgba clear;
    group->weight += weight;
    memset(group->totals, 0, sizeof group->totals);
    for (uint32_t i = 0; i < CELL_PIXELS; i++) {
        uint32_t *sums = group->sums[i];
        Rgba pixel = cell->pixels[i];
        sums[0] += pixel.r * weight;
        sums[1] += pixel.g * weight;
        sums[2] += pixel.b * weight;
        sums[3] += pixel.a ? weight : 0;
        uint32_t solid = sums[3];
        Rgba mean = solid * 2 < group->weight || !solid ? clear
                                                        : RGBA((uint8_t)((sums[0] + solid / 2) / solid),
                                                               (uint8_t)((sums[1] + solid / 2) / solid),
                                                               (uint8_t)((sums[2] + solid / 2) / solid), 255);
        group->mean.pixels[i] = mean;
        group->totals[0] += mean.r;
        group->totals[1] += mean.g;
        group->totals[2] += mean.b;
        group->totals[3] += mean.a;
    }
}

/* What joining two groups adds to the error, by Ward's formula. */
static uint64_t join_cost(const Group *a, const Group *b, uint64_t difference)
{
    return difference * a->weight * b->weight / (a->weight + b->weight);
}

static Entry best_match(const Group *groups, const Entries *live, size_t at)
{
    const Kernels *kernels = kernels_best();
    const Group *group = &groups[live->items[at].group];
    Entry best = {UINT64_MAX, live->items[at].group, 0, 0};
    Cell turned[SNES_FLIPS];
    for (uint32_t flip = 0; flip < SNES_FLIPS; flip++) {
        turned[flip] = flipped(&group->mean, flip);
    }
    for (size_t i = at + 1; i < MIN(live->count, at + NEIGHBOURS); i++) {
        const Group *other = &groups[live->items[i].group];
        /* Two cells differ at least as much as their mean colours do. */
        int64_t least = 0;
        for (int channel = 0; channel < 4; channel++) {
            int64_t apart = group->totals[channel] - other->totals[channel];
            least += apart * apart / CELL_PIXELS;
        }
        if (join_cost(group, other, (uint64_t)least) >= best.rank) {
            continue;
        }
        for (uint32_t flip = 0; flip < SNES_FLIPS; flip++) {
            uint64_t cost = join_cost(group, other, kernels->difference(&turned[flip], &other->mean));
            if (cost < best.rank) {
                best = (Entry){cost, best.group, live->items[i].group, (uint8_t)flip};
            }
        }
    }
    return best;
}

/* Joins the cheapest pairs, few enough that their costs stay true. Returns how many. */
static uint32_t join_round(Context *cx, Group *groups, uint32_t count, uint32_t excess)
{
    Context *scratch = context_scratch(cx);
    Entries live = {0}, matches = {0};
    for (uint32_t g = 0; g < count; g++) {
        const int32_t *totals = groups[g].totals;
        if (groups[g].parent == g && totals[3]) {
            VEC_PUSH(scratch, &live,
                     (Entry){.rank = (uint64_t)totals[0] + (uint64_t)(totals[1] + totals[2]), .group = g});
        }
    }
    VEC_SORT(&live, by_rank);
    for (size_t i = 0; i + 1 < live.count; i++) {
        VEC_PUSH(scratch, &matches, best_match(groups, &live, i));
    }
    VEC_SORT(&matches, by_rank);
    bool *touched = NEW_ARRAY(scratch, bool, count);
    uint32_t joined = 0;
    for (size_t i = 0; i < MIN(matches.count, MIN(excess, live.count / 4 + 1)); i++) {
        const Entry *match = &matches.items[i];
        Group *group = &groups[match->group];
        if (!touched[match->group] && !touched[match->other]) {
            touched[match->group] = touched[match->other] = true;
            Cell turned = flipped(&group->mean, match->flip);
            take_in(&groups[match->other], &turned, group->weight);
            group->parent = match->other;
            group->flip = match->flip;
            joined++;
        }
    }
    context_free(scratch);
    return joined;
}

void merge_cells(Context *cx, Cell *cells, uint32_t count, uint32_t most_groups, MergeLink *links)
{
    Context *scratch = context_scratch(cx);
    Records seen = {.size = sizeof(Cell)};
    Group *groups = NEW_ARRAY(scratch, Group, count);
    for (uint32_t c = 0; c < count; c++) {
        int32_t found = NOT_FOUND;
        for (uint32_t flip = 0; flip < SNES_FLIPS && found == NOT_FOUND; flip++) {
            Cell turned = flipped(&cells[c], flip);
            found = records_find(&seen, &turned);
            links[c] = (MergeLink){(uint32_t)found, (uint8_t)flip};
        }
        if (found == NOT_FOUND) {
            uint32_t g = records_add(scratch, &seen, &cells[c]);
            links[c] = (MergeLink){g, 0};
            groups[g].leader = c;
            groups[g].parent = g;
        }
        take_in(&groups[links[c].leader], records_get(&seen, links[c].leader), 1);
    }
    for (uint32_t left = seen.count, joined = 1; left > most_groups && joined; left -= joined) {
        joined = join_round(cx, groups, seen.count, left - most_groups);
    }
    for (uint32_t c = 0; c < count; c++) {
        const Group *group = &groups[links[c].leader];
        for (; group != &groups[group->parent]; group = &groups[group->parent]) {
            links[c].flip ^= group->flip;
        }
        links[c].leader = group->leader;
        cells[c] = flipped(&group->mean, links[c].flip);
    }
    context_free(scratch);
}
