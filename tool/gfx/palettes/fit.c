#include "gfx/memo.h"
#include "gfx/palettes/steps.h"

#include <math.h>

enum { WHITE = 0x7FFF, FLAT_WEIGHT = 4 };

Rgba rgb555_to_rgba(Rgb555 color)
{
    return RGBA(channel_from_5_bits(color), channel_from_5_bits(color >> 5), channel_from_5_bits(color >> 10),
                255);
}

void palette_colors(const Palette *palette, Rgba colors[4])
{
    for (int i = 0; i < 4; i++) {
        colors[i] = rgb555_to_rgba(palette->colors[i]);
    }
}

static size_t unit_of(const PaletteJob *job, size_t tile)
{
    return job->units ? job->units[tile] : tile;
}

/* A wrong colour shows most in a flat area, where it draws the tile's square; among details it hides. */
static void weigh_swatches(const CensusTile *tile, const Swatch *swatches, uint32_t weights[CENSUS_CLEAR + 1])
{
    weights[CENSUS_CLEAR] = 0;
    for (uint32_t i = 0; i < tile->count; i++) {
        weights[i] = swatches[i].pixels;
    }
    for (int y = 1; y < TILE_SIDE; y++) {
        const uint8_t *row = &tile->swatch_at[y * TILE_SIDE], *above = row - TILE_SIDE;
        for (int x = 1; x < TILE_SIDE; x++) {
            weights[row[x]] +=
                (row[x] ^ row[x - 1]) | (row[x] ^ above[x]) | (row[x] ^ above[x - 1]) ? 0 : FLAT_WEIGHT;
        }
    }
}

static Demand demand_of(Context *cx, const PaletteJob *job, const Census *census)
{
    /* Each unit's tiles as a list, by tile number plus one. */
    size_t *first = NEW_ARRAY(cx, size_t, job->count), *next = NEW_ARRAY(cx, size_t, job->count);
    for (size_t i = job->count; i-- > 0;) {
        next[i] = first[unit_of(job, i)];
        first[unit_of(job, i)] = i + 1;
    }
    Unit *units = NEW_ARRAY(cx, Unit, job->count);
    Need *end = NEW_ARRAY(cx, Need, census->swatches.count);
    Need **latest = NEW_ARRAY(cx, Need *, census->color_count);
    for (size_t unit = 0; unit < job->count; unit++) {
        Need *start = end;
        for (size_t link = first[unit]; link; link = next[link - 1]) {
            const CensusTile *tile = &census->tiles[link - 1];
            const Swatch *swatches = census_swatches(census, tile);
            uint32_t weights[CENSUS_CLEAR + 1];
            weigh_swatches(tile, swatches, weights);
            for (uint32_t i = 0; i < tile->count; i++) {
                Need **need = &latest[swatches[i].color];
                if (!*need || *need < start) {
                    *need = end++;
                    (*need)->color = swatches[i].color;
                }
                (*need)->weight += tile->weight * (float)weights[i];
            }
        }
        units[unit] = (Unit){start, (uint32_t)(end - start)};
    }
    return (Demand){census->colors, census->color_count, units, job->count, job->sprites ? 3 : 4};
}

/* For one colour: each palette's nearest entry, and how far off that is. */
typedef struct {
    float errors[MOST_PALETTES];
    uint8_t entries[MOST_PALETTES];
} Match;

static const Match *match_colors(Context *cx, const Demand *demand, const Choice *choice)
{
    Match *matches = NEW_ARRAY(cx, Match, demand->color_count);
    for (uint32_t color = 0; color < demand->color_count; color++) {
        for (int palette = 0; palette < choice->count; palette++) {
            int32_t difference;
            matches[color].entries[palette] = rgba_nearest(demand->colors[color], choice->colors[palette],
                                                           choice->sizes[palette], &difference);
            matches[color].errors[palette] = (float)difference;
        }
    }
    return matches;
}

static uint8_t best_palette(const Unit *unit, const Match *matches, uint8_t count)
{
    float sums[MOST_PALETTES] = {0};
    for (const Need *need = unit->needs; need < unit->needs + unit->count; need++) {
        for (int i = 0; i < MOST_PALETTES; i++) {
            sums[i] += need->weight * matches[need->color].errors[i];
        }
    }
    uint8_t best = 0;
    for (uint8_t i = 1; i < count; i++) {
        best = sums[i] < sums[best] ? i : best;
    }
    return best;
}

/* Gives each tile its palette, and leaves out the palettes that none takes. `sources` leads back to the
 * choice. */
static void hand_out(Context *cx, const PaletteJob *job, const Demand *demand, const Choice *choice,
                     const Match *matches, Colored *colored, uint8_t sources[MOST_PALETTES])
{
    uint8_t *chosen = NEW_ARRAY(cx, uint8_t, job->count);
    for (size_t i = 0; i < job->count; i++) {
        chosen[i] = best_palette(&demand->units[i], matches, choice->count);
    }
    uint8_t numbers[MOST_PALETTES] = {0}; /* plus one */
    for (size_t i = 0; i < job->count; i++) {
        uint8_t source = chosen[unit_of(job, i)];
        if (!numbers[source]) {
            Palette *palette = &colored->palettes[colored->count];
            palette->colors[0] = WHITE;
            for (int entry = 0; entry < choice->sizes[source]; entry++) {
                palette->colors[job->sprites + entry] = rgb555_from(choice->colors[source][entry]);
            }
            sources[colored->count] = source;
            numbers[source] = ++colored->count;
        }
        colored->palette_of[i] = numbers[source] - 1;
    }
}

static void paint(Context *cx, const PaletteJob *job, const Census *census, const Demand *demand,
                  const Choice *choice, Colored *colored)
{
    const Match *matches = match_colors(cx, demand, choice);
    uint8_t sources[MOST_PALETTES];
    hand_out(cx, job, demand, choice, matches, colored, sources);
    double squares = 0, samples = 0;
    uint32_t worst = 0;
    for (uint32_t number = 0; number < job->count; number++) {
        const CensusTile *tile = &census->tiles[number];
        const Swatch *swatches = census_swatches(census, tile);
        uint8_t source = sources[colored->palette_of[number]], indices[TILE_PIXELS];
        uint32_t error = 0, pixels = 0;
        for (uint32_t i = 0; i < tile->count; i++) {
            uint8_t entry = matches[swatches[i].color].entries[source];
            Rgba drawn = census->colors[swatches[i].color], shown = choice->colors[source][entry];
            int red = drawn.r - shown.r, green = drawn.g - shown.g, blue = drawn.b - shown.b;
            error += swatches[i].pixels * (uint32_t)(red * red + green * green + blue * blue);
            pixels += swatches[i].pixels;
            indices[i] = (uint8_t)(job->sprites + entry);
        }
        colored->tiles[number] = census_encode(tile, indices);
        colored->changed += error > 0;
        if (error > worst) {
            worst = error;
            colored->worst_tile = number;
        }
        double uses = job->uses ? MAX(job->uses[number], 1U) : 1;
        squares += uses * error;
        samples += uses * pixels * 3;
    }
    colored->exact = !colored->changed;
    colored->psnr = colored->exact ? INFINITY : 10 * log10(255.0 * 255 * samples / squares);
}

static void fit(Context *cx, const PaletteJob *job, Colored *colored)
{
    Context *scratch = context_scratch(cx);
    Census census = census_take(scratch, job->tiles, job->uses, job->count,
                                CENSUS_15_BITS | (job->sprites ? CENSUS_SPRITES : 0));
    Demand demand = demand_of(scratch, job, &census);
    Choice choice;
    if (!palettes_pack(&demand, MAX(job->budget, job->exact_budget), &choice)) {
        choice = palettes_reduce(scratch, &demand, job->budget);
    }
    for (int i = 0; i < choice.count; i++) {
        vec_sort(choice.colors[i], choice.sizes[i], sizeof(Rgba), rgba_lighter_first);
    }
    colored->colors = census.color_count;
    paint(scratch, job, &census, &demand, &choice, colored);
    palettes_order(scratch, job, colored);
    context_free(scratch);
}

Colored palettes_fit(Context *cx, const PaletteJob *job)
{
    size_t count = job->count;
    const uint8_t settings[] = {job->budget, job->exact_budget, job->sprites};
    MemoKey key = MEMO_KEY("palettes", {settings, sizeof settings}, {job->tiles, count * sizeof *job->tiles},
                           {job->uses, count * sizeof *job->uses}, {job->units, count * sizeof *job->units},
                           {job->above, count * sizeof *job->above});
    Colored colored = {.tiles = NEW_ARRAY(cx, Tile, count), .palette_of = NEW_ARRAY(cx, uint8_t, count)};
    const MemoOutput outputs[] = {{&colored, offsetof(Colored, tiles)},
                                  {colored.tiles, count * sizeof(Tile)},
                                  {colored.palette_of, count}};
    if (!memo_recall(key, outputs, COUNT_OF(outputs))) {
        fit(cx, job, &colored);
        memo_keep(key, outputs, COUNT_OF(outputs));
    }
    return colored;
}
