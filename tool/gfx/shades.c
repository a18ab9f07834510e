/* Colours are put in order of brightness, and that order is cut into one run for each shade. The cuts keep
 * each colour near its own tone, and fall where they save the most outlines. */
#include "gfx/shades.h"

#include "gfx/census.h"
#include "gfx/memo.h"

#include <math.h>

enum { MOST_BANDS = 64, SHADE_STEP = 85, MOST_DARKENING = SHADE_STEP / 2 };

/* The shades on offer, lightest first. */
typedef struct {
    uint8_t count;
    uint8_t shades[4];
} Ramp;

/* Colours of much the same brightness, which take one shade. Band 0 is the lightest. */
typedef struct {
    uint32_t count;
    uint8_t *of_color;
    bool separate; /* there are shades enough for each band to have its own */
    float weight[MOST_BANDS];
    float tone[MOST_BANDS];              /* the grey that it should have, from 0 to 255 */
    float edges[MOST_BANDS][MOST_BANDS]; /* what is lost if two share a shade; the lighter comes first */
} Bands;

typedef struct {
    float cost;
    uint8_t step_of[MOST_BANDS]; /* along the ramp */
} Cuts;

typedef struct {
    Rgba color; /* first, so that these sort as colours do */
    uint32_t number;
} Ranked;

static void sort_into_bands(Context *cx, const Census *census, Bands *bands)
{
    uint32_t count = census->color_count;
    Ranked *ranked = NEW_ARRAY(cx, Ranked, count);
    for (uint32_t i = 0; i < count; i++) {
        ranked[i] = (Ranked){census->colors[i], i};
    }
    bool few = count <= MOST_BANDS;
    if (few) {
        vec_sort(ranked, count, sizeof *ranked, rgba_lighter_first);
    }
    bands->count = few ? count : MOST_BANDS;
    bands->of_color = NEW_ARRAY(cx, uint8_t, count);
    int32_t lightest = 0, darkest = INT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        lightest = MAX(lightest, rgba_brightness(ranked[i].color));
        darkest = MIN(darkest, rgba_brightness(ranked[i].color));
    }
    for (uint32_t i = 0; i < count; i++) {
        int32_t brightness = rgba_brightness(ranked[i].color);
        int32_t band = few ? (int32_t)i : (lightest - brightness) * MOST_BANDS / (lightest - darkest + 1);
        bands->of_color[ranked[i].number] = (uint8_t)band;
        bands->tone[band] = (float)brightness / 1000;
    }
}

/* Spreads the tones over the whole range, and returns how much that raised the contrast. */
static float spread_tones(const Census *census, Bands *bands)
{
    float total = 0;
    for (const CensusTile *tile = census->tiles; tile < census->tiles + census->tile_count; tile++) {
        const Swatch *swatches = census_swatches(census, tile);
        for (uint32_t i = 0; i < tile->count; i++) {
            bands->weight[bands->of_color[swatches[i].color]] += tile->weight * (float)swatches[i].pixels;
            total += tile->weight * (float)swatches[i].pixels;
        }
    }
    /* A few specks of white or black do not set the range. */
    float light = 0, dark = 255, lighter = 0;
    for (uint32_t i = 0; i < bands->count; i++) {
        if (bands->weight[i] > 0 && lighter + bands->weight[i] > total * 0.02F && lighter < total * 0.98F) {
            light = MAX(light, bands->tone[i]);
            dark = MIN(dark, bands->tone[i]);
        }
        lighter += bands->weight[i];
    }
    float range = MAX(light - dark, (float)SHADE_STEP);
    float middle = (light + dark) / 2;
    for (uint32_t i = 0; i < bands->count; i++) {
        float tone = 127.5F + (bands->tone[i] - middle) * 255 / range;
        /* A beach under a pale sky should not turn into night. */
        tone = MAX(tone, bands->tone[i] - MOST_DARKENING);
        bands->tone[i] = MIN(MAX(tone, 0), 255);
    }
    return 255 / range;
}

static void weigh_edges(const Census *census, Bands *bands, float gain)
{
    for (const CensusTile *tile = census->tiles; tile < census->tiles + census->tile_count; tile++) {
        const Swatch *swatches = census_swatches(census, tile);
        for (int i = 0; i < 2 * (TILE_PIXELS - TILE_SIDE); i++) {
            int pair = i / 2, from = i % 2 ? pair : pair + pair / 7;
            uint8_t a = tile->swatch_at[from], b = tile->swatch_at[from + (i % 2 ? TILE_SIDE : 1)];
            if (a == b || a == CENSUS_CLEAR || b == CENSUS_CLEAR) {
                continue;
            }
            uint32_t first = swatches[a].color, second = swatches[b].color;
            float contrast =
                gain *
                sqrtf((float)rgba_difference(census->colors[first], census->colors[second]) / WEIGHT_ALL);
            /* A faint texture is better lost than shown as a whole step. */
            float loss = SHADE_STEP * (2 * MIN(contrast, SHADE_STEP * 1.5F) - SHADE_STEP * 0.75F);
            a = bands->of_color[first];
            b = bands->of_color[second];
            bands->edges[MIN(a, b)][MAX(a, b)] += tile->weight * loss;
        }
    }
}

static const Bands *bands_of(Context *cx, const Census *census, uint32_t shade_count)
{
    Bands *bands = NEW(cx, Bands);
    sort_into_bands(cx, census, bands);
    bands->separate = bands->count <= shade_count;
    if (bands->separate) {
        for (uint32_t i = 0; i < bands->count; i++) {
            bands->weight[i] = 1;
        }
    } else {
        weigh_edges(census, bands, spread_tones(census, bands));
    }
    return bands;
}

/* `best[n]` is the cheapest way to shade the first n bands with the steps tried so far. */
static Cuts cut(const Bands *bands, const Ramp *ramp)
{
    Cuts best[MOST_BANDS + 1];
    for (uint32_t end = 0; end <= bands->count; end++) {
        best[end] = (Cuts){.cost = end ? INFINITY : 0};
    }
    for (uint8_t step = 0; step < ramp->count; step++) {
        float grey = (float)(255 - SHADE_STEP * ramp->shades[step]);
        for (uint32_t end = bands->count; end > 0; end--) {
            float run = 0;
            for (uint32_t start = end; start-- > (bands->separate ? end - 1 : 0);) {
                run += bands->weight[start] * (bands->tone[start] - grey) * (bands->tone[start] - grey);
                for (uint32_t other = start + 1; other < end; other++) {
                    run += bands->edges[start][other];
                }
                if (best[start].cost + run < best[end].cost) {
                    best[end] = best[start];
                    best[end].cost += run;
                    for (uint32_t i = start; i < end; i++) {
                        best[end].step_of[i] = step;
                    }
                }
            }
        }
    }
    return best[bands->count];
}

static void encode(const Census *census, const Bands *bands, const Cuts *cuts, uint8_t first_index,
                   Tile *tiles)
{
    for (size_t number = 0; number < census->tile_count; number++) {
        const CensusTile *tile = &census->tiles[number];
        const Swatch *swatches = census_swatches(census, tile);
        uint8_t indices[TILE_PIXELS];
        for (uint32_t i = 0; i < tile->count; i++) {
            indices[i] = first_index + cuts->step_of[bands->of_color[swatches[i].color]];
        }
        tiles[number] = census_encode(tile, indices);
    }
}

Tile *shades_for_background(Context *cx, const ColorTile *tiles, const uint32_t *uses, size_t count)
{
    Tile *shaded = NEW_ARRAY(cx, Tile, count);
    MemoKey key = MEMO_KEY("shades", {tiles, count * sizeof *tiles}, {uses, count * sizeof *uses});
    const MemoOutput output = {shaded, count * sizeof *shaded};
    if (!memo_recall(key, &output, 1)) {
        Context *scratch = context_scratch(cx);
        Census census = census_take(scratch, tiles, uses, count, 0);
        const Bands *bands = bands_of(scratch, &census, 4);
        Cuts cuts = cut(bands, &(Ramp){4, {0, 1, 2, 3}});
        encode(&census, bands, &cuts, 0, shaded);
        context_free(scratch);
        memo_keep(key, &output, 1);
    }
    return shaded;
}

SpriteShades shades_for_sprite(Context *cx, const ColorTile *tiles, const uint32_t *uses, size_t count)
{
    Context *scratch = context_scratch(cx);
    Census census = census_take(scratch, tiles, uses, count, CENSUS_SPRITES);
    const Bands *bands = bands_of(scratch, &census, 3);
    Cuts light = cut(bands, &(Ramp){3, {0, 1, 3}});
    Cuts dark = cut(bands, &(Ramp){3, {0, 2, 3}});
    bool darker = dark.cost < light.cost;
    SpriteShades shaded = {NEW_ARRAY(cx, Tile, count), darker ? SHADES_OBP1 : SHADES_OBP0};
    encode(&census, bands, darker ? &dark : &light, 1, shaded.tiles);
    context_free(scratch);
    return shaded;
}

void shades_colors(uint8_t palette_register, Rgba colors[4])
{
    for (int i = 0; i < 4; i++) {
        uint8_t grey = (uint8_t)(255 - SHADE_STEP * (palette_register >> i * 2 & 3));
        colors[i] = RGBA(grey, grey, grey, 255);
    }
}
