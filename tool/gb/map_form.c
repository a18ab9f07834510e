#include "gb/map_form.h"

#include "gb/lib/vram.h"
#include "gfx/shades.h"

#include <string.h>

/* The pictures of the motifs that are used: a still one has one, and an animation one for each step. */
typedef struct {
    VEC(ColorTile) tiles;
    VEC(uint32_t) uses, units;
    VEC(uint64_t) above;
    uint32_t *first; /* for each motif, or UNUSED */
    const Tile *made;
    const uint8_t *palette_of;
} Pictures;

#define UNUSED UINT32_MAX

static size_t positions(const FormJob *job)
{
    return (size_t)job->grid.width * job->grid.height;
}

static void add_picture(Context *cx, Pictures *pictures, const MapArt *art, uint32_t tile, uint32_t uses,
                        const Motif *motif, uint32_t unit)
{
    VEC_PUSH(cx, &pictures->tiles, color_tiles_items(&art->tiles)[tile]);
    VEC_PUSH(cx, &pictures->uses, uses);
    VEC_PUSH(cx, &pictures->units, unit);
    VEC_PUSH(cx, &pictures->above, motif->above ? UINT64_MAX : 0);
}

static Pictures gather_pictures(Context *cx, const FormJob *job)
{
    const MapArt *art = job->art;
    uint32_t *uses = NEW_ARRAY(cx, uint32_t, art->motifs.count);
    uint32_t *sequence_first = NEW_ARRAY(cx, uint32_t, art->sequences.count);
    for (size_t i = 0; i < positions(job); i++) {
        uses[job->grid.numbers[i]]++;
    }
    for (size_t i = 0; i < job->alternative_count; i++) {
        uses[job->alternatives[i].number]++;
    }
    Pictures pictures = {.first = NEW_ARRAY(cx, uint32_t, art->motifs.count)};
    VEC_RESERVE(cx, &pictures.tiles, art->motifs.count);
    for (uint32_t number = 0; number < art->motifs.count; number++) {
        const Motif *motif = map_art_motif(art, number);
        uint32_t first = (uint32_t)pictures.tiles.count;
        pictures.first[number] = uses[number] ? first : UNUSED;
        if (uses[number] && motif->sequence == STILL) {
            add_picture(cx, &pictures, art, motif->tile, uses[number], motif, first);
        } else if (uses[number] && sequence_first[motif->sequence]) {
            pictures.first[number] = sequence_first[motif->sequence] - 1;
        } else if (uses[number]) {
            sequence_first[motif->sequence] = first + 1;
            VEC_EACH (tile, &art->sequences.items[motif->sequence].tiles) {
                add_picture(cx, &pictures, art, *tile, uses[number], motif, first);
            }
        }
    }
    return pictures;
}

/* "pixel 16, 24" */
static const char *pixel_of(Context *cx, const FormJob *job, uint32_t x, uint32_t y)
{
    return str_format(cx, "pixel %u, %u", (MAX(x, job->border_x) - job->border_x) * TILE_SIDE,
                      (MAX(y, job->border_y) - job->border_y) * TILE_SIDE);
}

static void choose_colors(Context *cx, const FormJob *job, Pictures *pictures, Form *form)
{
    Colored colored = palettes_fit(cx, &(PaletteJob){
                                           .tiles = pictures->tiles.items,
                                           .count = pictures->tiles.count,
                                           .uses = pictures->uses.items,
                                           .units = job->art->sequences.count ? pictures->units.items : NULL,
                                           .above = pictures->above.items,
                                           .budget = job->palette_budget,
                                       });
    pictures->made = colored.tiles;
    pictures->palette_of = colored.palette_of;
    memcpy(form->palettes, colored.palettes, sizeof form->palettes);
    form->palette_count = colored.count;
    if (colored.exact) {
        return;
    }
    uint32_t worst = 0;
    while (worst + 1 < positions(job) &&
           pictures->first[job->grid.numbers[worst]] != pictures->units.items[colored.worst_tile]) {
        worst++;
    }
    diag_warning(
        cx, job->art->at,
        "the Game Boy Color cannot show these %u colours exactly: %u of %zu tiles change, most at %s "
        "(%.1f dB)\nEach 8x8 tile has one of %u palettes of 4 colours. 'build --report' draws the result.",
        colored.colors, colored.changed, pictures->tiles.count,
        pixel_of(cx, job, worst % job->grid.width, worst / job->grid.width), colored.psnr,
        job->palette_budget);
}

/* The animated tiles, and their clocks. `numbers` is by picture. */
static void number_animated(Context *cx, const MapArt *art, const Pictures *pictures, TileSet *set,
                            uint32_t *numbers, Form *form)
{
    form->clocks.count = 0;
    bytes_append(cx, &form->clocks, NULL, art->clocks.count * sizeof(Clock));
    for (uint32_t clock = 0; clock < art->clocks.count; clock++) {
        for (uint32_t number = 0; number < art->motifs.count; number++) {
            int32_t sequence = map_art_motif(art, number)->sequence;
            uint32_t first = pictures->first[number];
            if (first != UNUSED && sequence != STILL && art->sequences.items[sequence].clock == clock &&
                numbers[first] == UNUSED) {
                numbers[first] = tile_set_add_unshared(cx, set, &pictures->made[first]);
            }
        }
        ((Clock *)form->clocks.items)[clock].end = (uint8_t)set->tiles.count;
    }
}

static void add_steps(Context *cx, const MapArt *art, const Pictures *pictures, const uint32_t *picture_of,
                      Form *form)
{
    uint32_t first = 0;
    for (uint32_t number = 0; number < art->clocks.count; number++) {
        const Bytes *lengths = &art->clocks.items[number];
        Clock *clock = &((Clock *)form->clocks.items)[number];
        uint32_t end = clock->end;
        *clock = (Clock){clock->end, (uint8_t)lengths->count, (uint16_t)form->clocks.count};
        for (size_t i = 0; i < lengths->count; i++) {
            ClockStep step = {i ? (uint16_t)(form->tiles.count - first) : 0, lengths->items[i]};
            bytes_append(cx, &form->clocks, &step, sizeof step);
            for (uint32_t tile = first; i && tile < end; tile++) {
                VEC_PUSH(cx, &form->tiles, pictures->made[picture_of[tile] + i]);
            }
        }
        first = end;
    }
}

static void number_tiles(Context *cx, const FormJob *job, const Pictures *pictures, uint8_t flips, Form *form)
{
    const MapArt *art = job->art;
    TileSet set = {0};
    uint32_t *by_picture = NEW_ARRAY(cx, uint32_t, pictures->tiles.count);
    memset(by_picture, 0xFF, pictures->tiles.count * sizeof *by_picture);
    number_animated(cx, art, pictures, &set, by_picture, form);
    uint32_t picture_of[MOST_ANIMATED_TILES] = {0};
    for (uint32_t number = 0; number < art->motifs.count; number++) {
        uint32_t first = pictures->first[number];
        if (first == UNUSED) {
            continue;
        }
        TileUse use = {by_picture[first], 0};
        if (use.number == UNUSED) {
            use = tile_set_add(cx, &set, &pictures->made[first], flips);
        } else {
            picture_of[use.number] = first;
        }
        form->numbers[number] = use.number;
        if (pictures->palette_of) {
            uint8_t priority = map_art_motif(art, number)->above ? ATTRIBUTE_PRIORITY : 0;
            form->attributes[number] = use.flips | pictures->palette_of[first] | priority;
        }
    }
    form->tiles.items = set.tiles.items;
    form->tiles.count = form->tiles.capacity = form->count = (uint32_t)set.tiles.count;
    add_steps(cx, art, pictures, picture_of, form);
}

ViewJob form_views(Context *cx, const FormJob *job, const Form *form)
{
    ViewJob views = {
        .grid = tile_grid_new(cx, job->grid.width, job->grid.height),
        .wrap = job->art->wrap,
        .alternatives = NEW_ARRAY(cx, Alternative, job->alternative_count),
        .alternative_count = job->alternative_count,
        .tile_count = form->count,
        .capacity = job->capacity,
        .tiles = form->tiles.items,
    };
    for (size_t i = 0; i < positions(job); i++) {
        views.grid.numbers[i] = form_tile_at(job, form, i);
    }
    for (size_t i = 0; i < job->alternative_count; i++) {
        views.alternatives[i] =
            (Alternative){job->alternatives[i].position, form_tile_at(job, form, positions(job) + i)};
    }
    return views;
}

static void fit_views(Context *cx, Context *scratch, const FormJob *job, Form *form)
{
    ViewJob views = form_views(scratch, job, form);
    if (job->art->clocks.count) {
        views.kept = ((const Clock *)form->clocks.items)[job->art->clocks.count - 1].end;
    }
    Fitted fitted = views_fit(scratch, &views);
    form->peak = MIN(fitted.peak.count, job->capacity);
    if (fitted.peak.count > job->capacity) {
        form->merged = NEW_ARRAY(cx, uint32_t, positions(job) + job->alternative_count);
        for (size_t i = 0; i < positions(job) + job->alternative_count; i++) {
            form->merged[i] = *views_number_at(&views, i);
        }
        diag_warning(
            cx, job->art->at,
            "the screen at %s needs %u distinct tiles, and the %s has room for %u: %u tiles are "
            "replaced by the most alike\n'build --report' draws the result, and where tiles are scarce.",
            pixel_of(cx, job, fitted.peak.x, fitted.peak.y), fitted.peak.count,
            job->form == FORM_CGB ? "Game Boy Color" : "Game Boy", job->capacity, fitted.merged_tiles);
    }
}

Form form_make(Context *cx, const FormJob *job)
{
    Context *scratch = context_scratch(cx);
    Form form = {.numbers = NEW_ARRAY(cx, uint32_t, job->art->motifs.count),
                 .attributes = NEW_ARRAY(cx, uint8_t, job->art->motifs.count)};
    Pictures pictures = gather_pictures(scratch, job);
    if (job->form == FORM_CGB) {
        choose_colors(scratch, job, &pictures, &form);
    } else {
        pictures.made =
            shades_for_background(scratch, pictures.tiles.items, pictures.uses.items, pictures.tiles.count);
    }
    /* Without flips, art in four colours has the same planes on both machines, which are then stored once. */
    number_tiles(scratch, job, &pictures, 0, &form);
    uint32_t resident = job->capacity == ANY_CAPACITY ? VRAM_MAP_TILES : job->capacity;
    if (job->form == FORM_CGB && form.count > resident) {
        number_tiles(scratch, job, &pictures, FLIP_X | FLIP_Y, &form);
    }
    form.tiles.items = mem_copy(cx, form.tiles.items, form.tiles.count * sizeof(Tile));
    form.clocks.items = mem_copy(cx, form.clocks.items, form.clocks.count);
    form.peak = form.count;
    if (form.count > resident) {
        fit_views(cx, scratch, job, &form);
    }
    context_free(scratch);
    return form;
}
