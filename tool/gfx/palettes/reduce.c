/* Two k-means in one: each unit takes the palette that suits it best, and each palette's colours move to the
 * middle of what they stand for. That soon sticks, so the search then keeps restarting one palette, or one
 * colour, where the error is, and keeps what helps. The dice are seeded: the same art gives the same result.
 */
#include "gfx/palettes/steps.h"

#include <string.h>

enum {
    MOST_SAMPLES = 4096, /* units that the search looks at */
    MOST_TRIALS = 400,
    TRIALS_FOR_EACH_UNIT = 2,
    WORK_LIMIT = 4000000, /* trials times the size of the problem */
    ROUNDS_IN_A_TRIAL = 3,
    LAST_ROUNDS = 12,
};

/* A colour that is this much of what an entry stands for is kept as drawn. A field of grass then has one
 * green in every palette, where means would differ a little and show the tile grid. */
static const float DOMINANT = 0.6F;

typedef float PerPalette[MOST_PALETTES];

typedef struct {
    Choice choice;
    double error;
    float *unit_errors;
    uint8_t *palette_of;
} State;

typedef struct {
    const Demand *demand;
    VEC(const Unit *) samples;
    VEC(uint32_t) colors; /* those in the samples */
    PerPalette *errors;   /* by colour: the distance to the nearest entry */
    PerPalette *weights;  /* by colour: how much of it the palette's units have */
    uint8_t (*nearest)[MOST_PALETTES];
    Choice measured; /* the palettes that `errors` and `nearest` hold for */
    uint64_t seed;
} Reducer;

static double random_fraction(Reducer *reducer)
{
    reducer->seed = reducer->seed * 6364136223846793005U + 1442695040888963407U;
    return (double)(reducer->seed >> 32) / 4294967296.0;
}

static uint8_t random_below(Reducer *reducer, uint8_t bound)
{
    return (uint8_t)(random_fraction(reducer) * bound);
}

static void measure(Reducer *reducer, const Choice *choice)
{
    for (int palette = 0; palette < choice->count; palette++) {
        const Rgba *entries = choice->colors[palette];
        if (memcmp(entries, reducer->measured.colors[palette], sizeof choice->colors[0]) == 0) {
            continue;
        }
        VEC_EACH (color, &reducer->colors) {
            int32_t difference;
            reducer->nearest[*color][palette] =
                rgba_nearest(reducer->demand->colors[*color], entries, reducer->demand->room, &difference);
            reducer->errors[*color][palette] = (float)difference;
        }
        memcpy(reducer->measured.colors[palette], entries, sizeof choice->colors[0]);
    }
}

static void assign_units(Reducer *reducer, State *state)
{
    measure(reducer, &state->choice);
    memset(reducer->weights, 0, reducer->demand->color_count * sizeof(PerPalette));
    state->error = 0;
    for (size_t number = 0; number < reducer->samples.count; number++) {
        const Unit *unit = reducer->samples.items[number];
        PerPalette sums = {0};
        for (const Need *need = unit->needs; need < unit->needs + unit->count; need++) {
#pragma GCC unroll 8
            for (int i = 0; i < MOST_PALETTES; i++) {
                sums[i] += need->weight * reducer->errors[need->color][i];
            }
        }
        uint8_t best = 0;
        float least = sums[0];
        for (uint8_t i = 1; i < state->choice.count; i++) {
            best = sums[i] < least ? i : best;
            least = MIN(sums[i], least);
        }
        for (const Need *need = unit->needs; need < unit->needs + unit->count; need++) {
            reducer->weights[need->color][best] += need->weight;
        }
        state->palette_of[number] = best;
        state->unit_errors[number] = least;
        state->error += least;
    }
}

static uint8_t nearest_level(float value)
{
    return (uint8_t)((int)(value * 31 / 255 + 0.5F) << 3);
}

static void move_entries(const Reducer *reducer, Choice *choice, int palette)
{
    struct {
        float red, green, blue, total, heaviest;
        Rgba dominant;
    } sums[4] = {0};
    VEC_EACH (number, &reducer->colors) {
        float weight = reducer->weights[*number][palette];
        if (weight > 0) {
            Rgba color = reducer->demand->colors[*number];
            uint8_t i = reducer->nearest[*number][palette];
            sums[i].red += weight * (float)color.r;
            sums[i].green += weight * (float)color.g;
            sums[i].blue += weight * (float)color.b;
            sums[i].total += weight;
            if (weight > sums[i].heaviest) {
                sums[i].heaviest = weight;
                sums[i].dominant = color;
            }
        }
    }
    for (int i = 0; i < reducer->demand->room; i++) {
        float total = sums[i].total;
        if (sums[i].heaviest > total * DOMINANT) {
            choice->colors[palette][i] = sums[i].dominant;
        } else if (total > 0) {
            Rgba mean = RGBA(nearest_level(sums[i].red / total), nearest_level(sums[i].green / total),
                             nearest_level(sums[i].blue / total), 255);
            choice->colors[palette][i] = rgb555_to_rgba(rgb555_from(mean));
        }
    }
}

static void settle(Reducer *reducer, State *state, int rounds)
{
    assign_units(reducer, state);
    for (int round = 0; round < rounds; round++) {
        Choice before = state->choice;
        for (int palette = 0; palette < state->choice.count; palette++) {
            move_entries(reducer, &state->choice, palette);
        }
        if (memcmp(before.colors, state->choice.colors, sizeof before.colors) == 0) {
            break;
        }
        assign_units(reducer, state);
    }
}

/* A unit, the likelier the more error it has. */
static size_t pick_unit(Reducer *reducer, const State *state)
{
    double left = random_fraction(reducer) * state->error;
    size_t number = 0;
    while (number + 1 < reducer->samples.count && (left -= state->unit_errors[number]) >= 0) {
        number++;
    }
    return number;
}

/* The unit's colour that `count` entries serve worst. */
static Rgba worst_served(const Demand *demand, const Unit *unit, const Rgba *entries, int count)
{
    Rgba worst = {0};
    float most = -1;
    for (const Need *need = unit->needs; need < unit->needs + unit->count; need++) {
        int32_t least;
        rgba_nearest(demand->colors[need->color], entries, count, &least);
        if (need->weight * (float)least > most) {
            most = need->weight * (float)least;
            worst = demand->colors[need->color];
        }
    }
    return worst;
}

static void start_palette(const Demand *demand, const Unit *unit, Choice *choice, int palette)
{
    choice->sizes[palette] = demand->room;
    for (int i = 0; i < demand->room; i++) {
        choice->colors[palette][i] = worst_served(demand, unit, choice->colors[palette], i);
    }
}

static Choice disturb(Reducer *reducer, const State *state)
{
    const Demand *demand = reducer->demand;
    Choice choice = state->choice;
    size_t number = pick_unit(reducer, state);
    const Unit *unit = reducer->samples.items[number];
    if (random_below(reducer, 2)) {
        start_palette(demand, unit, &choice, random_below(reducer, choice.count));
        return choice;
    }
    /* The unit's own palette gains the colour that it misses most, in place or as a copy. */
    uint8_t own = state->palette_of[number];
    uint8_t palette = random_below(reducer, 2) ? own : random_below(reducer, choice.count);
    memcpy(choice.colors[palette], state->choice.colors[own], sizeof choice.colors[0]);
    choice.colors[palette][random_below(reducer, demand->room)] =
        worst_served(demand, unit, state->choice.colors[own], demand->room);
    return choice;
}

/* Returns the size of the problem: about the steps in one round. */
static size_t take_samples(Context *cx, Reducer *reducer)
{
    const Demand *demand = reducer->demand;
    bool *seen = NEW_ARRAY(cx, bool, demand->color_count);
    size_t size = 0;
    for (const Unit *unit = demand->units; unit < demand->units + demand->unit_count; unit++) {
        bool passed_over = random_fraction(reducer) * (double)demand->unit_count > MOST_SAMPLES;
        if (!unit->count || (passed_over && reducer->samples.count)) {
            continue;
        }
        VEC_PUSH(cx, &reducer->samples, unit);
        size += unit->count;
        for (const Need *need = unit->needs; need < unit->needs + unit->count; need++) {
            if (!seen[need->color]) {
                seen[need->color] = true;
                VEC_PUSH(cx, &reducer->colors, need->color);
            }
        }
    }
    return size + reducer->colors.count * 16;
}

static State state_new(Context *cx, size_t count)
{
    return (State){.unit_errors = NEW_ARRAY(cx, float, count), .palette_of = NEW_ARRAY(cx, uint8_t, count)};
}

Choice palettes_reduce(Context *cx, const Demand *demand, uint8_t budget)
{
    Reducer reducer = {.demand = demand,
                       .errors = NEW_ARRAY(cx, PerPalette, demand->color_count),
                       .weights = NEW_ARRAY(cx, PerPalette, demand->color_count),
                       .nearest = mem_alloc(cx, demand->color_count, MOST_PALETTES)};
    size_t size = take_samples(cx, &reducer);
    State best = state_new(cx, reducer.samples.count), trial = state_new(cx, reducer.samples.count);
    while (best.choice.count < budget) {
        start_palette(demand, reducer.samples.items[pick_unit(&reducer, &best)], &best.choice,
                      best.choice.count);
        best.choice.count++;
        settle(&reducer, &best, ROUNDS_IN_A_TRIAL);
    }
    size_t trials =
        MIN(MIN(WORK_LIMIT / size, (size_t)MOST_TRIALS), reducer.samples.count * TRIALS_FOR_EACH_UNIT + 16);
    for (size_t i = 0; i < trials && best.error > 0; i++) {
        trial.choice = disturb(&reducer, &best);
        settle(&reducer, &trial, ROUNDS_IN_A_TRIAL);
        if (trial.error < best.error) {
            State beaten = best;
            best = trial;
            trial = beaten;
        }
    }
    trial.choice = best.choice;
    settle(&reducer, &trial, LAST_ROUNDS);
    return trial.error < best.error ? trial.choice : best.choice;
}
