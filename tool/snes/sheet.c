#include "snes/sheet.h"

#include "base/files.h"
#include "base/names.h"
#include "snes/ffmpeg.h"
#include "snes/merge.h"
#include "snes/quantize.h"

#include <string.h>

static int in_natural_order(const void *a, const void *b)
{
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

bool sheet_load(Context *cx, const char *path, Location named_at, Sheet *sheet)
{
    Strings files = {0};
    if (path_is_folder(path)) {
        files = ffmpeg_pictures_in(cx, path);
        VEC_SORT(&files, in_natural_order);
    } else {
        VEC_PUSH(cx, &files, path);
    }
    sheet->at = location_of_file(cx, path);
    if (!files.count) {
        diag_error(cx, sheet->at, "the folder holds no pictures\nPut a file there for each frame.");
        return false;
    }
    VEC_EACH (file, &files) {
        Image frame;
        if (!ffmpeg_load_picture(cx, *file, named_at, &frame)) {
            return false;
        }
        VEC_PUSH(cx, &sheet->frames, frame);
        const Image *first = sheet->frames.items;
        if (frame.width != first->width || frame.height != first->height) {
            diag_error(cx, location_of_file(cx, *file),
                       "this frame is %u×%u, but the first is %u×%u\nMake all frames one size.", frame.width,
                       frame.height, first->width, first->height);
            return false;
        }
        if (snes_cell_count(first) * files.count > SHEET_MOST_CELLS) {
            diag_error(cx, sheet->at,
                       "this is %zu cells of 8×8, and the most is %d\nUse smaller or fewer pictures.",
                       snes_cell_count(first) * files.count, SHEET_MOST_CELLS);
            return false;
        }
    }
    return true;
}

bool sheet_is_solid(const Sheet *sheet)
{
    VEC_EACH (frame, &sheet->frames) {
        for (size_t i = 0; i < (size_t)frame->width * frame->height; i++) {
            if (frame->pixels[i].a < 128) {
                return false;
            }
        }
    }
    return true;
}

static uint32_t cells_of(const Sheet *sheet)
{
    return snes_cell_count(sheet->frames.items) * (uint32_t)sheet->frames.count;
}

typedef struct {
    Context *cx;
    const SheetColouring *colouring;
    Cell *cells;
    MergeLink *links;
    Quantizer *quantizer;
    const Quantized *result;
} Conversion;

static uint16_t add_tile(Context *cx, Records *tiles, const uint8_t *indices, uint32_t depth)
{
    uint8_t turned[CELL_PIXELS], packed[CELL_PIXELS];
    for (uint32_t flip = 0; flip < SNES_FLIPS; flip++) {
        for (uint32_t i = 0; i < CELL_PIXELS; i++) {
            turned[i] = indices[snes_flipped(i, flip)];
        }
        snes_tile_pack(turned, depth, packed);
        int32_t found = records_find(tiles, packed);
        if (found != NOT_FOUND) {
            return (uint16_t)((uint32_t)found | flip << SNES_FLIP_SHIFT);
        }
    }
    snes_tile_pack(indices, depth, packed);
    return (uint16_t)records_add(cx, tiles, packed);
}

static void make_tiles(const Conversion *c, Sheet *sheet, uint32_t first)
{
    static const Cell clear;
    Records tiles = {.size = sheet->depth * CELL_SIDE};
    sheet->map = NEW_ARRAY(c->cx, uint16_t, cells_of(sheet));
    for (uint32_t cell = 0; cell < cells_of(sheet); cell++) {
        MergeLink link = c->links[first + cell];
        uint32_t leader = first + link.leader;
        uint8_t indices[CELL_PIXELS];
        memcpy(indices, c->result->indices[leader], CELL_PIXELS);
        if (c->colouring->dither) {
            quantizer_dither(c->quantizer, leader, indices);
        }
        for (uint32_t i = 0; i < CELL_PIXELS; i++) {
            indices[i] = indices[i] ? (uint8_t)(indices[i] + sheet->index_shift) : 0;
        }
        if (sheet->skip_clear && memcmp(&c->cells[leader], &clear, sizeof clear) == 0) {
            sheet->map[cell] = SHEET_NO_TILE;
        } else {
            sheet->map[cell] =
                (uint16_t)((add_tile(c->cx, &tiles, indices, sheet->depth) ^ link.flip << SNES_FLIP_SHIFT) |
                           c->result->palette_of[leader] << SNES_PALETTE_SHIFT);
        }
    }
    sheet->tiles = tiles.data;
    sheet->tile_count = tiles.count;
}

/* Returns false if it found a further sheet that needs merging. */
static bool convert(Conversion *c, Sheet *const *sheets, bool *merged, size_t count)
{
    uint32_t first = 0;
    for (size_t s = 0; s < count; first += cells_of(sheets[s++])) {
        Sheet *sheet = sheets[s];
        for (size_t f = 0; f < sheet->frames.count; f++) {
            snes_cut(&sheet->frames.items[f], c->cells + first + f * sheet->columns * sheet->rows);
        }
        /* Reducing colours makes some tiles equal, so merging waits until a first try has come out too large.
         */
        uint32_t most = merged[s] ? sheet->most_tiles : UINT32_MAX;
        merge_cells(c->cx, c->cells + first, cells_of(sheet), most, c->links + first);
    }
    c->result = quantizer_solve(c->quantizer, c->cells);
    bool fits = true;
    first = 0;
    for (size_t s = 0; s < count; first += cells_of(sheets[s++])) {
        make_tiles(c, sheets[s], first);
        if (!merged[s] && sheets[s]->tile_count > sheets[s]->most_tiles) {
            merged[s] = true;
            fits = false;
        }
    }
    return fits;
}

Bytes sheets_convert(Context *cx, Sheet *const *sheets, size_t count, const SheetColouring *colouring)
{
    Context *scratch = context_scratch(cx);
    QuantizeShape shape = {0, colouring->palettes, colouring->colours, colouring->backdrop, NULL};
    for (size_t s = 0; s < count; s++) {
        sheets[s]->columns = (sheets[s]->frames.items->width + CELL_SIDE - 1) / CELL_SIDE;
        sheets[s]->rows = (sheets[s]->frames.items->height + CELL_SIDE - 1) / CELL_SIDE;
        shape.cell_count += cells_of(sheets[s]);
    }
    Conversion c = {cx,
                    colouring,
                    NEW_ARRAY(scratch, Cell, shape.cell_count),
                    NEW_ARRAY(scratch, MergeLink, shape.cell_count),
                    quantizer_new(scratch, &shape),
                    NULL};
    bool *merged = NEW_ARRAY(scratch, bool, count);
    while (!convert(&c, sheets, merged, count)) {
    }
    Bytes colours = {0};
    for (uint32_t i = 0; i < shape.palettes * shape.colours; i++) {
        bytes_u16(cx, &colours, snes_colour_pack(c.result->colours[i]));
    }
    context_free(scratch);
    return colours;
}

Image sheet_preview(Context *cx, const Sheet *sheet, const Bytes *colours, bool backdrop)
{
    const Image *first = sheet->frames.items;
    Image all = image_new(cx, first->width, first->height * (uint32_t)sheet->frames.count);
    SnesVideoMemory memory = {sheet->tiles.items, colours->items, sheet->depth, backdrop};
    uint32_t cells = sheet->columns * sheet->rows;
    for (uint32_t i = 0; i < cells_of(sheet); i++) {
        Image frame = {first->width, first->height, image_at(&all, 0, i / cells * first->height)};
        if (sheet->map[i] != SHEET_NO_TILE) {
            snes_draw(&memory, sheet->map[i], &frame, i % cells);
        }
    }
    return all;
}
