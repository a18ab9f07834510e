#include "snes/quantize.h"

#include "snes/palette.h"

#include <string.h>

enum {
    FRESH_TRIES = 4,
    SHAKING_ROUNDS = 12,
    MOST_FOLLOWING_ROUNDS = 6,
    FRAMES_BETWEEN_TRIES = 6,
    /* A cell that is nearer than this to how it last changed is taken as noise, and keeps its pixels. */
    STILL_DIFFERENCE = 8 * CELL_PIXELS,
    /* A frame is a new shot if the old palettes draw it this many times worse. */
    CUT_FACTOR = 3,
    /* Colours further apart than this, squared, would show as grain if they were dithered. */
    BLEND_DISTANCE = 3 * 20 * 20,
};

typedef struct {
    Quantized result;
    uint32_t *errors; /* by cell */
} Attempt;

struct Quantizer {
    QuantizeShape shape;
    uint32_t first; /* the first index that a solid pixel may take */
    Cell *cells;
    KernelCell *prepared;
    Rgba *means;
    uint8_t *rivals;
    Attempt now, kept;
    KernelColour colours[SNES_COLOURS];
    PaletteTally tallies[SNES_COLOURS];
    uint32_t frames, seed;
};

/* How far one round of improvement goes. */
typedef struct {
    bool reassign;    /* cells look for a better palette */
    uint32_t loyalty; /* the percentage that another palette must save */
    uint32_t noise;   /* up to this percentage is added to a cell's own error, to shake it loose */
    uint32_t inertia, daring;
} Round;

static const Round spreading = {.daring = 200};
static const Round searching = {.reassign = true, .daring = 200};
static const Round settling = {.reassign = true, .daring = 100};
static const Round following = {.reassign = true, .loyalty = 10, .inertia = 4, .daring = 120};

static void make_attempt(Context *cx, Attempt *attempt, uint32_t cells)
{
    attempt->result.palette_of = NEW_ARRAY(cx, uint8_t, cells);
    attempt->result.indices = mem_alloc(cx, cells, CELL_PIXELS);
    attempt->errors = NEW_ARRAY(cx, uint32_t, cells);
}

Quantizer *quantizer_new(Context *cx, const QuantizeShape *shape)
{
    Quantizer *q = NEW(cx, Quantizer);
    q->shape = *shape;
    q->shape.kernels = shape->kernels ? shape->kernels : kernels_best();
    q->first = !shape->backdrop;
    q->cells = NEW_ARRAY(cx, Cell, shape->cell_count);
    q->prepared = NEW_ARRAY(cx, KernelCell, shape->cell_count);
    q->means = NEW_ARRAY(cx, Rgba, shape->cell_count);
    q->rivals = NEW_ARRAY(cx, uint8_t, shape->cell_count);
    make_attempt(cx, &q->now, shape->cell_count);
    make_attempt(cx, &q->kept, shape->cell_count);
    return q;
}

static void copy_attempt(const Quantizer *q, Attempt *to, const Attempt *from)
{
    memcpy(to->result.colours, from->result.colours, sizeof to->result.colours);
    memcpy(to->result.palette_of, from->result.palette_of, q->shape.cell_count);
    memcpy(to->result.indices, from->result.indices, (size_t)q->shape.cell_count * CELL_PIXELS);
    memcpy(to->errors, from->errors, q->shape.cell_count * sizeof(uint32_t));
    to->result.error = from->result.error;
}

static void load_cell(Quantizer *q, uint32_t c, const Cell *cell)
{
    q->cells[c] = *cell;
    kernel_prepare_cell(&q->prepared[c], cell);
    uint32_t r = 0, g = 0, b = 0, solid = 0;
    for (int i = 0; i < CELL_PIXELS; i++) {
        r += cell->pixels[i].r;
        g += cell->pixels[i].g;
        b += cell->pixels[i].b;
        solid += cell->pixels[i].a >> 7;
    }
    solid = MAX(solid, 1U);
    q->means[c] = RGBA((uint8_t)(r / solid), (uint8_t)(g / solid), (uint8_t)(b / solid), 255);
}

static uint32_t next_random(Quantizer *q, uint32_t bound)
{
    q->seed = q->seed * 1664525 + 1013904223;
    return (uint32_t)((uint64_t)q->seed * bound >> 32);
}

static uint32_t first_colour(const Quantizer *q, uint32_t palette)
{
    return palette * q->shape.colours + q->first;
}

/* The palette other than its own that draws a cell with less error than `limit`, and least; or else its own.
 */
static uint32_t find_rival(const Quantizer *q, uint32_t c, uint32_t *limit)
{
    uint32_t own = q->now.result.palette_of[c], best = own;
    for (uint32_t p = 0; p < q->shape.palettes && *limit; p++) {
        uint32_t error = p == own ? *limit
                                  : q->shape.kernels->error(&q->prepared[c], q->colours + first_colour(q, p),
                                                            q->shape.colours - q->first, *limit);
        if (error < *limit) {
            *limit = error;
            best = p;
        }
    }
    return best;
}

static uint32_t map_cell(Quantizer *q, uint32_t c)
{
    Quantized *result = &q->now.result;
    return q->shape.kernels->nearest(&q->prepared[c], q->colours + first_colour(q, result->palette_of[c]),
                                     q->shape.colours - q->first, result->indices[c]);
}

static void map_cells(Quantizer *q, const Round *round)
{
    Quantized *result = &q->now.result;
    for (uint32_t i = 0; i < q->shape.palettes * q->shape.colours; i++) {
        q->colours[i] = kernel_prepare_colour(result->colours[i]);
    }
    result->error = 0;
    for (uint32_t c = 0; c < q->shape.cell_count; c++) {
        uint32_t error = map_cell(q, c);
        if (round->reassign) {
            uint32_t limit =
                (uint32_t)((uint64_t)error * (100 - round->loyalty + next_random(q, round->noise)) / 100);
            uint32_t rival = find_rival(q, c, &limit);
            if (rival != result->palette_of[c]) {
                result->palette_of[c] = (uint8_t)rival;
                error = map_cell(q, c);
            }
        }
        q->now.errors[c] = error;
        result->error += error;
    }
}

static void improve_palettes(Quantizer *q, const Round *round)
{
    Quantized *result = &q->now.result;
    const QuantizeShape *shape = &q->shape;
    memset(q->tallies, 0, shape->palettes * shape->colours * sizeof(PaletteTally));
    for (uint32_t c = 0; c < shape->cell_count; c++) {
        uint32_t first = first_colour(q, result->palette_of[c]);
        palette_tally(q->tallies + first, result->colours + first, &q->cells[c], result->indices[c]);
    }
    PaletteRules rules = {shape->colours - q->first, shape->backdrop && shape->palettes > 1, round->inertia,
                          round->daring};
    PaletteSum shared = {0};
    for (uint32_t p = 0; p < shape->palettes; p++) {
        palette_add(&shared, palette_total(&q->tallies[p * shape->colours]));
        palette_improve(result->colours + first_colour(q, p), q->tallies + first_colour(q, p), &rules);
    }
    Rgba backdrop = palette_centre(shared, result->colours[0], round->inertia);
    for (uint32_t p = 0; p < shape->palettes && rules.first_fixed; p++) {
        result->colours[p * shape->colours] = backdrop;
    }
}

static void run_rounds(Quantizer *q, uint32_t count, Round round)
{
    for (uint32_t i = 0; i < count; i++) {
        improve_palettes(q, &round);
        map_cells(q, &round);
    }
}

/* Hands part of one palette's cells, and a copy of its colours, to another: those that lie further than the
 * mean in some direction of colour. */
static void divide_palette(Quantizer *q, uint32_t from, uint32_t to)
{
    Quantized *result = &q->now.result;
    int64_t axis[3], sum = 0, weight = 0;
    for (int i = 0; i < 3; i++) {
        axis[i] = (int64_t)next_random(q, 65) - 32;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t c = 0; c < q->shape.cell_count; c++) {
            int64_t along = axis[0] * q->means[c].r + axis[1] * q->means[c].g + axis[2] * q->means[c].b;
            if (result->palette_of[c] == from && pass == 0) {
                sum += along * q->now.errors[c];
                weight += q->now.errors[c];
            } else if (result->palette_of[c] == from && along * weight > sum) {
                result->palette_of[c] = (uint8_t)to;
            }
        }
    }
    memcpy(result->colours + to * q->shape.colours, result->colours + from * q->shape.colours,
           q->shape.colours * sizeof(Rgba));
}

/* A palette by chance, in proportion to its error. */
static uint32_t pick_strained(Quantizer *q)
{
    uint64_t skip = q->now.result.error * next_random(q, 1024) / 1024;
    uint32_t c = 0;
    for (; c + 1 < q->shape.cell_count && skip >= q->now.errors[c]; c++) {
        skip -= q->now.errors[c];
    }
    return q->now.result.palette_of[c];
}

static uint32_t most_strained(const Quantizer *q)
{
    uint64_t errors[SNES_MOST_PALETTES] = {0};
    uint32_t worst = 0;
    for (uint32_t c = 0; c < q->shape.cell_count; c++) {
        errors[q->now.result.palette_of[c]] += q->now.errors[c];
    }
    for (uint32_t p = 0; p < q->shape.palettes; p++) {
        worst = errors[p] > errors[worst] ? p : worst;
    }
    return worst;
}

/* Tries giving up the palette that would be missed least, for a second one where the error is. Rounds alone
 * never find such a move. The result stays only if it saves `margin` percent. */
static void try_moving_palette(Quantizer *q, uint32_t margin)
{
    Quantized *result = &q->now.result;
    copy_attempt(q, &q->kept, &q->now);
    uint32_t strained = pick_strained(q), spare = strained ? 0 : 1;
    int64_t missed[SNES_MOST_PALETTES] = {0};
    for (uint32_t c = 0; c < q->shape.cell_count; c++) {
        uint32_t error = UINT32_MAX;
        q->rivals[c] = (uint8_t)find_rival(q, c, &error);
        missed[result->palette_of[c]] += ((int64_t)error - q->now.errors[c]);
    }
    for (uint32_t p = 0; p < q->shape.palettes; p++) {
        /* By chance in part, so that each try is a new one. */
        missed[p] *= 100 + next_random(q, 200);
        spare = p != strained && p >= spare && missed[p] < missed[spare] ? p : spare;
    }
    for (uint32_t c = 0; c < q->shape.cell_count; c++) {
        result->palette_of[c] = result->palette_of[c] == spare ? q->rivals[c] : result->palette_of[c];
    }
    divide_palette(q, strained, spare);
    map_cells(q, &(Round){0});
    run_rounds(q, 2, spreading);
    run_rounds(q, 3, searching);
    run_rounds(q, 1, settling);
    if (result->error * 100 >= q->kept.result.error * (100 - margin)) {
        copy_attempt(q, &q->now, &q->kept);
        map_cells(q, &(Round){0});
    }
}

static void start_afresh(Quantizer *q)
{
    Quantized *result = &q->now.result;
    uint32_t palettes = q->shape.palettes;
    q->seed = 1;
    memset(result->palette_of, 0, q->shape.cell_count);
    for (uint32_t i = 0; i < SNES_COLOURS; i++) {
        result->colours[i] = RGBA(0, 0, 0, 255);
    }
    q->shape.palettes = 1;
    map_cells(q, &(Round){0});
    run_rounds(q, palettes > 1 ? 6 : 20, spreading);
    while (q->shape.palettes < palettes) {
        divide_palette(q, most_strained(q), q->shape.palettes++);
        run_rounds(q, 1, spreading);
        run_rounds(q, 1, searching);
    }
    for (uint32_t left = SHAKING_ROUNDS; left > 0; left--) {
        Round shaking = searching;
        shaking.noise = 100 * left / SHAKING_ROUNDS;
        run_rounds(q, 1, shaking);
    }
    run_rounds(q, 3, settling);
    for (uint32_t i = 0; i < FRESH_TRIES && palettes > 1 && result->error; i++) {
        try_moving_palette(q, 0);
    }
    run_rounds(q, 3, settling);
}

static const Quantized *finish(Quantizer *q)
{
    for (uint32_t c = 0; c < q->shape.cell_count && q->first; c++) {
        for (int i = 0; i < CELL_PIXELS; i++) {
            q->now.result.indices[c][i] = q->cells[c].pixels[i].a ? q->now.result.indices[c][i] + 1 : 0;
        }
    }
    return &q->now.result;
}

const Quantized *quantizer_solve(Quantizer *q, const Cell *cells)
{
    for (uint32_t c = 0; c < q->shape.cell_count; c++) {
        load_cell(q, c, &cells[c]);
    }
    start_afresh(q);
    return finish(q);
}

const Quantized *quantizer_follow(Quantizer *q, const Cell *cells)
{
    if (q->frames++ == 0) {
        return quantizer_solve(q, cells);
    }
    uint32_t changed = 0;
    for (uint32_t c = 0; c < q->shape.cell_count; c++) {
        if (q->shape.kernels->difference(&cells[c], &q->cells[c]) > STILL_DIFFERENCE) {
            load_cell(q, c, &cells[c]);
            changed++;
        }
    }
    if (!changed) {
        return &q->now.result;
    }
    uint64_t before = q->now.result.error + (uint64_t)q->shape.cell_count * STILL_DIFFERENCE;
    map_cells(q, &following);
    if (q->now.result.error > before * CUT_FACTOR) {
        start_afresh(q);
        return finish(q);
    }
    for (uint32_t i = 0; i < MOST_FOLLOWING_ROUNDS; i++) {
        before = q->now.result.error;
        run_rounds(q, 1, following);
        if (q->now.result.error >= before - before / 200) {
            break;
        }
    }
    if (q->shape.palettes > 1 && q->frames % FRAMES_BETWEEN_TRIES == 0) {
        try_moving_palette(q, 2);
    }
    return finish(q);
}

static uint8_t step_beyond(uint8_t pixel, uint8_t colour)
{
    int beyond = 3 * pixel - 2 * colour;
    return (uint8_t)(beyond < 0 ? 0 : MIN(beyond, 255));
}

void quantizer_dither(const Quantizer *q, uint32_t cell, uint8_t indices[CELL_PIXELS])
{
    static const uint8_t bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const Quantized *result = &q->now.result;
    uint32_t first = first_colour(q, result->palette_of[cell]);
    const Rgba *colours = result->colours + first - q->first, *pixels = q->cells[cell].pixels;
    /* The colour to blend with is the one nearest to a point beyond the pixel, seen from its own colour. */
    Cell beyond;
    for (int i = 0; i < CELL_PIXELS; i++) {
        Rgba own = colours[result->indices[cell][i]], p = pixels[i];
        beyond.pixels[i] =
            RGBA(step_beyond(p.r, own.r), step_beyond(p.g, own.g), step_beyond(p.b, own.b), p.a);
    }
    KernelCell prepared;
    kernel_prepare_cell(&prepared, &beyond);
    q->shape.kernels->nearest(&prepared, q->colours + first, q->shape.colours - q->first, indices);
    for (int i = 0; i < CELL_PIXELS; i++) {
        uint8_t index = result->indices[cell][i], other = (uint8_t)(indices[i] + q->first);
        Rgba own = colours[index], p = pixels[i];
        int r = colours[other].r - own.r, g = colours[other].g - own.g, b = colours[other].b - own.b;
        int apart = r * r + g * g + b * b, along = (p.r - own.r) * r + (p.g - own.g) * g + (p.b - own.b) * b;
        bool blend = p.a && apart <= BLEND_DISTANCE && along * 32 > (2 * bayer[i / 8 % 4][i % 4] + 1) * apart;
        indices[i] = blend ? other : index;
    }
}
