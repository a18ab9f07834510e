#include "snes/palette.h"

#include <string.h>

void palette_tally(PaletteTally *tallies, const Rgba *colours, const Cell *cell, const uint8_t *indices)
{
    typedef uint32_t Lanes __attribute__((vector_size(16), aligned(4), may_alias));
    uint32_t chosen[CELL_PIXELS], slots[CELL_PIXELS];
    uint32_t red[CELL_PIXELS], green[CELL_PIXELS], blue[CELL_PIXELS], solid[CELL_PIXELS];
    PaletteSum pixels[CELL_PIXELS];
    for (int i = 0; i < CELL_PIXELS; i++) {
        chosen[i] = colours[indices[i]].bits;
    }
    /* A loop of its own, with no look-ups, so that the compiler makes vector code of it. */
    for (int i = 0; i < CELL_PIXELS; i++) {
        uint32_t bits = cell->pixels[i].bits;
        red[i] = bits & 255;
        green[i] = bits >> 8 & 255;
        blue[i] = bits >> 16 & 255;
        solid[i] = bits >> 31;
        slots[i] = indices[i] * 8U + (((chosen[i] & 255) - red[i]) >> 31) +
                   (((chosen[i] >> 8 & 255) - green[i]) >> 31) * 2 +
                   (((chosen[i] >> 16 & 255) - blue[i]) >> 31) * 4;
        pixels[i] = (PaletteSum){red[i], green[i], blue[i], solid[i]};
    }
    for (int i = 0; i < CELL_PIXELS; i++) {
        ((Lanes *)tallies)[slots[i]] += *(const Lanes *)&pixels[i];
    }
}

void palette_add(PaletteSum *sum, PaletteSum more)
{
    *sum = (PaletteSum){sum->r + more.r, sum->g + more.g, sum->b + more.b, sum->count + more.count};
}

static PaletteSum sum_of_octants(const PaletteTally *tally, uint32_t chosen)
{
    PaletteSum sum = {0};
    for (uint32_t octant = 0; octant < 8; octant++) {
        if (chosen >> octant & 1) {
            palette_add(&sum, tally->octants[octant]);
        }
    }
    return sum;
}

PaletteSum palette_total(const PaletteTally *tally)
{
    return sum_of_octants(tally, 0xFF);
}

/* The squared error of drawing the pixels in one colour, less a part that no colour changes. */
static int64_t cost_in(PaletteSum sum, Rgba c)
{
    return (int64_t)sum.count * (c.r * c.r + c.g * c.g + c.b * c.b) -
           2 * ((int64_t)sum.r * c.r + (int64_t)sum.g * c.g + (int64_t)sum.b * c.b);
}

static uint8_t nearest_level(uint32_t sum, uint32_t count)
{
    uint8_t below = snes_snap(sum / count), above = snes_snap(MIN(sum / count + 1, 255U));
    return 2 * (uint64_t)sum > (uint64_t)(below + above) * count ? above : below;
}

static Rgba mean_of(PaletteSum sum)
{
    uint32_t count = MAX(sum.count, 1U);
    return RGBA(nearest_level(sum.r, count), nearest_level(sum.g, count), nearest_level(sum.b, count), 255);
}

static int64_t least_cost(PaletteSum sum)
{
    return cost_in(sum, mean_of(sum));
}

Rgba palette_centre(PaletteSum sum, Rgba colour, uint32_t inertia)
{
    Rgba mean = mean_of(sum);
    return cost_in(sum, colour) - cost_in(sum, mean) > (int64_t)inertia * sum.count ? mean : colour;
}

typedef struct {
    PaletteSum sum;
    int64_t cost;
    int64_t split_gain;
    Rgba halves[2];
    int64_t join_cost;
    uint32_t partner;
    bool taken; /* by a move of this round, which makes its figures stale */
} Option;

static void find_split(Option *option, const PaletteTally *tally)
{
    /* By red, by green, by blue, and by most of the three. */
    static const uint8_t cuts[] = {0xAA, 0xCC, 0xF0, 0xE8};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        PaletteSum high = sum_of_octants(tally, cuts[i]), all = option->sum;
        PaletteSum low = {all.r - high.r, all.g - high.g, all.b - high.b, all.count - high.count};
        Rgba first = mean_of(low), second = mean_of(high);
        int64_t gain = option->cost - cost_in(low, first) - cost_in(high, second);
        if (gain > option->split_gain) {
            option->split_gain = gain;
            option->halves[0] = first;
            option->halves[1] = second;
        }
    }
}

static PaletteSum joined(const Option *a, const Option *b)
{
    PaletteSum both = a->sum;
    palette_add(&both, b->sum);
    return both;
}

/* A colour would be joined with its nearest neighbour in use. One that no pixel chose is free as it is. */
static void find_partner(Option *options, uint32_t own, const Rgba *colours, const PaletteRules *rules)
{
    Option *option = &options[own];
    option->partner = own;
    if (!option->sum.count) {
        return;
    }
    int nearest = INT32_MAX;
    for (uint32_t other = 0; other < rules->count; other++) {
        int r = colours[own].r - colours[other].r, g = colours[own].g - colours[other].g,
            b = colours[own].b - colours[other].b;
        if (r * r + g * g + b * b < nearest && other != own && options[other].sum.count) {
            nearest = r * r + g * g + b * b;
            option->partner = other;
        }
    }
    const Option *partner = &options[option->partner];
    if (option->partner == own) {
        option->join_cost = INT64_MAX / 256;
    } else if (option->partner == 0 && rules->first_fixed) {
        option->join_cost = cost_in(option->sum, colours[0]) - option->cost;
    } else {
        option->join_cost = least_cost(joined(option, partner)) - option->cost - partner->cost;
    }
}

static bool move_one(Option *options, Rgba *colours, const PaletteRules *rules)
{
    Option *split = NULL, *join = NULL;
    for (Option *option = options + rules->first_fixed; option < options + rules->count; option++) {
        if (!option->taken && option->split_gain > (split ? split->split_gain : 0)) {
            split = option;
        }
    }
    for (Option *option = options + rules->first_fixed; split && option < options + rules->count; option++) {
        const Option *partner = &options[option->partner];
        if (!option->taken && !partner->taken && option != split && partner != split &&
            (!join || option->join_cost < join->join_cost)) {
            join = option;
        }
    }
    if (!join || join->join_cost * 100 >= split->split_gain * rules->daring) {
        return false;
    }
    if (join->sum.count && (join->partner || !rules->first_fixed)) {
        colours[join->partner] = mean_of(joined(join, &options[join->partner]));
    }
    colours[split - options] = split->halves[0];
    colours[join - options] = split->halves[1];
    split->taken = join->taken = options[join->partner].taken = true;
    return true;
}

void palette_improve(Rgba *colours, const PaletteTally *tallies, const PaletteRules *rules)
{
    Option options[SNES_COLOURS];
    memset(options, 0, rules->count * sizeof(Option));
    for (uint32_t i = 0; i < rules->count; i++) {
        options[i].sum = palette_total(&tallies[i]);
        if (options[i].sum.count && (i || !rules->first_fixed)) {
            colours[i] = palette_centre(options[i].sum, colours[i], rules->inertia);
            options[i].cost = least_cost(options[i].sum);
            find_split(&options[i], &tallies[i]);
        }
    }
    for (uint32_t i = rules->first_fixed; i < rules->count; i++) {
        find_partner(options, i, colours, rules);
    }
    while (move_one(options, colours, rules)) {
    }
}
