/* A merge can push a neighbouring view over its limit, so the sweep repeats until none is. A tile only ever
 * gives way to a more common one, which is why that ends. */
#include "gfx/memo.h"
#include "gfx/shades.h"
#include "gfx/views/sweep.h"

#define NO_STAND_IN UINT32_MAX

typedef struct {
    uint8_t indices[TILE_PIXELS];
    uint64_t rank; /* by uses, and never equal */
    /* To its stand-in. From an earlier view this is a guess, which saves most comparing. */
    uint32_t distance;
    uint32_t stand_in;
    uint32_t listed_in, compared_in; /* the last crowded view in which it was */
    bool replaced;
} Candidate;

typedef struct {
    const ViewJob *job;
    Candidate *tiles;
    Sweep sweep;
    uint32_t view; /* counts the crowded views */
    Holders holders;
    VEC(uint32_t) present; /* the view's tiles, less those that are kept */
} Merger;

/* What it costs to show each index at each pixel of a tile. */
typedef struct {
    uint8_t of[4][TILE_PIXELS];
} Costs;

static Costs costs_of(const Merger *merger, uint32_t number)
{
    Rgba colors[4];
    shades_colors(SHADES_BGP, colors);
    Costs costs;
    for (int shown = 0; shown < 4; shown++) {
        uint8_t by_index[4];
        for (int i = 0; i < 4; i++) {
            by_index[i] = (uint8_t)((rgba_difference(colors[i], colors[shown]) + WEIGHT_ALL * 255 - 1) /
                                    (WEIGHT_ALL * 255));
        }
        for (int i = 0; i < TILE_PIXELS; i++) {
            costs.of[shown][i] = by_index[merger->tiles[number].indices[i]];
        }
    }
    return costs;
}

/* Without branches, so that it compiles to vector code. */
static uint32_t distance_to(const Costs *costs, const uint8_t *indices)
{
    uint16_t sum = 0;
    for (int i = 0; i < TILE_PIXELS; i++) {
        uint8_t index = indices[i];
        sum += (uint8_t)((costs->of[0][i] & -(index == 0)) | (costs->of[1][i] & -(index == 1)) |
                         (costs->of[2][i] & -(index == 2)) | (costs->of[3][i] & -(index == 3)));
    }
    return sum;
}

static void find_stand_in(Merger *merger, uint32_t number)
{
    Candidate *tile = &merger->tiles[number];
    Costs costs = costs_of(merger, number);
    tile->compared_in = merger->view;
    tile->distance = tile->stand_in = NO_STAND_IN;
    VEC_EACH (other_number, &merger->present) {
        Candidate *other = &merger->tiles[*other_number];
        uint32_t distance = distance_to(&costs, other->indices);
        if (other->rank > tile->rank && distance < tile->distance) {
            tile->distance = distance;
            tile->stand_in = *other_number;
        } else if (other->rank < tile->rank && other->compared_in != merger->view) {
            other->distance = MIN(other->distance, distance);
        }
    }
}

/* The entry of `present` that is cheapest to replace. There are at least two. */
static uint32_t *cheapest(Merger *merger)
{
    for (;;) {
        uint32_t *best = merger->present.items;
        uint64_t least = UINT64_MAX;
        VEC_EACH (number, &merger->present) {
            const Candidate *tile = &merger->tiles[*number];
            bool stuck = tile->distance == NO_STAND_IN && tile->compared_in == merger->view;
            uint64_t cost = (uint64_t)tile->distance * merger->sweep.occurrences[*number];
            if (cost < least && !stuck) {
                least = cost;
                best = number;
            }
        }
        const Candidate *tile = &merger->tiles[*best];
        if (tile->compared_in == merger->view && merger->sweep.occurrences[tile->stand_in]) {
            return best;
        }
        find_stand_in(merger, *best);
    }
}

/* Merges until the present view fits. False if there was nothing to merge. */
static bool relieve(Context *cx, Merger *merger)
{
    Sweep *sweep = &merger->sweep;
    merger->view++;
    merger->present.count = 0;
    sweep_list(cx, sweep, &merger->holders);
    VEC_RESERVE(cx, &merger->present, merger->holders.count);
    VEC_EACH (holder, &merger->holders) {
        Candidate *tile = &merger->tiles[**holder];
        if (tile->listed_in != merger->view && **holder >= merger->job->kept) {
            tile->listed_in = merger->view;
            merger->present.items[merger->present.count++] = **holder;
        }
    }
    bool merged = false;
    for (; sweep->distinct > merger->job->capacity && merger->present.count > 1; merged = true) {
        uint32_t *entry = cheapest(merger);
        uint32_t number = *entry, stand_in = merger->tiles[number].stand_in;
        VEC_EACH (holder, &merger->holders) {
            if (**holder == number) {
                **holder = stand_in;
            }
        }
        sweep->occurrences[stand_in] += sweep->occurrences[number];
        sweep->occurrences[number] = 0;
        sweep->distinct--;
        *entry = merger->present.items[--merger->present.count];
    }
    return merged;
}

static Fitted fit(Context *cx, const ViewJob *job)
{
    Fitted fitted = {.peak = views_pressure(cx, job).peak, .fits = true};
    if (fitted.peak.count <= job->capacity) {
        return fitted;
    }
    Context *scratch = context_scratch(cx);
    Merger merger = {.job = job, .tiles = NEW_ARRAY(scratch, Candidate, job->tile_count)};
    for (uint32_t i = 0; i < job->tile_count; i++) {
        tile_decode(&job->tiles[i], merger.tiles[i].indices);
        merger.tiles[i].rank = job->tile_count - i;
    }
    size_t count = (size_t)job->grid.width * job->grid.height + job->alternative_count;
    uint32_t *drawn = NEW_ARRAY(scratch, uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        drawn[i] = *views_number_at(job, i);
        merger.tiles[drawn[i]].rank += job->tile_count;
    }
    for (bool merged = true; merged;) {
        Context *pass = context_scratch(scratch);
        merged = false;
        fitted.fits = true;
        merger.sweep = sweep_start(pass, job);
        do {
            merged |= merger.sweep.distinct > job->capacity && relieve(scratch, &merger);
            fitted.fits &= merger.sweep.distinct <= job->capacity;
        } while (sweep_next(&merger.sweep));
        context_free(pass);
    }
    for (size_t i = 0; i < count; i++) {
        if (drawn[i] != *views_number_at(job, i)) {
            fitted.merged_positions++;
            fitted.merged_tiles += !merger.tiles[drawn[i]].replaced;
            merger.tiles[drawn[i]].replaced = true;
        }
    }
    context_free(scratch);
    return fitted;
}

Fitted views_fit(Context *cx, const ViewJob *job)
{
    Fitted fitted;
    const uint32_t settings[] = {job->grid.width, job->grid.height, job->wrap, job->capacity, job->kept};
    const MemoOutput outputs[] = {
        {job->grid.numbers, (size_t)job->grid.width * job->grid.height * sizeof *job->grid.numbers},
        {job->alternatives, job->alternative_count * sizeof *job->alternatives},
        {&fitted, sizeof fitted}};
    MemoKey key = MEMO_KEY("views", {settings, sizeof settings}, {job->tiles, job->tile_count * sizeof(Tile)},
                           {outputs[0].data, outputs[0].size}, {outputs[1].data, outputs[1].size});
    if (!memo_recall(key, outputs, COUNT_OF(outputs))) {
        fitted = fit(cx, job);
        memo_keep(key, outputs, COUNT_OF(outputs));
    }
    return fitted;
}
