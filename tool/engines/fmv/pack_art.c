#include "engines/fmv/assets.h"
#include "engines/fmv/font.h"

enum {
    VRAM_BYTES = 0x10000,
    SCREEN_LINES = 224,
    LARGEST_SPRITE = 128,
    SPRITE_TILES = 256,
    BACKGROUND_PALETTES = 6, /* text has the other two */
    MOST_BACKGROUND_FRAMES = 16,
    SHORTEST_DASH = 16,
    TALLEST_DASH = 64,
    MAP_IN_FRONT = 0x2000,
};

typedef struct {
    Context *cx;
    Assets *assets;
    const VideoFormat *format;
    Sheet *sheets;
    Bytes *colours; /* empty for art in the shared colours */
} Gallery;

static void check_size(const Gallery *g, size_t number)
{
    const Sheet *sheet = &g->sheets[number];
    uint32_t width = sheet->frames.items->width, height = sheet->frames.items->height;
    bool is_sprite = g->assets->art.items[number].kind == ASSET_SPRITE;
    size_t most_frames = is_sprite ? UINT8_MAX : MOST_BACKGROUND_FRAMES;
    const char *rule = NULL;
    if (is_sprite) {
        rule = MAX(width, height) > LARGEST_SPRITE || snes_cell_count(sheet->frames.items) > 128
                   ? "a sprite is at most 128×64 or 64×128"
                   : NULL;
    } else if (number == BACKGROUND_DASH) {
        rule = width != PICTURE_WIDTH || height < SHORTEST_DASH || height > TALLEST_DASH
                   ? "a dashboard is 256 wide and from 16 to 64 high"
                   : NULL;
    } else {
        rule = width != PICTURE_WIDTH || height != SCREEN_LINES ? "a background is 256×224" : NULL;
    }
    if (rule) {
        diag_error(g->cx, sheet->at, "%s, and this is %u×%u", rule, width, height);
    } else if (sheet->frames.count > most_frames) {
        diag_error(g->cx, sheet->at, "this has %zu frames, and the most is %zu", sheet->frames.count,
                   most_frames);
    }
}

static void load(Gallery *g, bool cockpit)
{
    for (size_t i = 0; i < g->assets->art.count; i++) {
        const Asset *asset = &g->assets->art.items[i];
        bool is_sprite = asset->kind == ASSET_SPRITE || i == SPRITE_DIGITS;
        g->sheets[i] = (Sheet){
            .depth = 4, .most_tiles = is_sprite ? SPRITE_TILES : SHEET_MOST_TILES, .skip_clear = is_sprite};
        if (asset->path && asset->kind != ASSET_FONT &&
            (cockpit || (i != BACKGROUND_DASH && i != SPRITE_WHEEL)) &&
            sheet_load(g->cx, asset->path, NOWHERE, &g->sheets[i])) {
            check_size(g, i);
        }
    }
    font_load(g->cx, g->assets->art.items[FONT_SMALL].path, &g->sheets[SPRITE_DIGITS], &g->sheets[FONT_SMALL],
              &g->sheets[FONT_LARGE]);
}

/* The video leaves 16 colours in a rich picture. In a tall one, a project's further sprites can have their
 * own. */
static bool uses_shared_colours(const Gallery *g, size_t number)
{
    return number <= BACKGROUND_DASH || number == SPRITE_DIGITS ||
           (g->assets->art.items[number].kind == ASSET_SPRITE && g->format->depth == 8);
}

static Bytes convert(Gallery *g)
{
    /* The dashboard is a layer of 8 bits a pixel, as only such a one can reach the sprites' colours. */
    Sheet *dash = &g->sheets[BACKGROUND_DASH];
    dash->depth = 8;
    dash->index_shift = SHARED_COLOURS;
    dash->most_tiles = g->assets->free_bytes * 2 / 5 / CELL_PIXELS;
    VEC(Sheet *) sharing = {0};
    for (size_t i = 0; i < g->assets->art.count; i++) {
        Sheet *sheet = &g->sheets[i];
        AssetKind kind = g->assets->art.items[i].kind;
        if (sheet->frames.count && uses_shared_colours(g, i)) {
            VEC_PUSH(g->cx, &sharing, sheet);
        } else if (sheet->frames.count && kind != ASSET_FONT) {
            SheetColouring colouring = {kind == ASSET_SPRITE ? 1 : BACKGROUND_PALETTES, 16, false,
                                        kind != ASSET_SPRITE};
            g->colours[i] = sheets_convert(g->cx, &sheet, 1, &colouring);
        }
    }
    const SheetColouring one_palette = {1, 16, false, false};
    g->colours[FONT_SMALL] =
        sheets_convert(g->cx, (Sheet *[]){&g->sheets[FONT_SMALL], &g->sheets[FONT_LARGE]}, 2, &one_palette);
    font_add_gold(g->cx, &g->colours[FONT_SMALL]);
    Bytes shared = sheets_convert(g->cx, sharing.items, sharing.count, &one_palette);
    for (size_t i = 0; i < dash->frames.count * dash->columns * dash->rows; i++) {
        dash->map[i] |= MAP_IN_FRONT;
    }
    return shared;
}

void assets_pack_art(Assets *assets, const VideoFormat *format, bool cockpit, Rom *rom)
{
    Context *cx = rom->cx;
    size_t count = assets->art.count, errors = diag_error_count(cx);
    if (count > NO_ART) {
        diag_error(cx, NOWHERE, "the game has %zu sprites and backgrounds, and the most is %d", count,
                   NO_ART);
        return;
    }
    Gallery g = {cx, assets, format, NEW_ARRAY(cx, Sheet, count), NEW_ARRAY(cx, Bytes, count)};
    assets->free_bytes = VRAM_BYTES - 2U * format->map_address - 4U * format->rows * PICTURE_COLUMNS;
    assets->art_bytes = NEW_ARRAY(cx, uint32_t, count);
    load(&g, cockpit);
    if (diag_error_count(cx) != errors) {
        return;
    }
    Bytes shared = convert(&g);
    ArtRecord *records = NEW_ARRAY(cx, ArtRecord, count);
    for (size_t i = 0; i < count; i++) {
        const Sheet *sheet = &g.sheets[i];
        size_t map_size = sheet->columns * sheet->rows * sizeof(uint16_t);
        if (sheet->frames.count) {
            records[i] = (ArtRecord){.tile_bytes = (uint16_t)sheet->tiles.count,
                                     .colour_bytes = (uint16_t)g.colours[i].count,
                                     .columns = (uint8_t)sheet->columns,
                                     .rows = (uint8_t)sheet->rows,
                                     .frames = (uint8_t)sheet->frames.count,
                                     .depth = (uint8_t)sheet->depth};
            records[i].tiles = rom_add(rom, sheet->tiles.items, sheet->tiles.count);
            records[i].colours = rom_add(rom, g.colours[i].items, g.colours[i].count);
            records[i].map = rom_add(rom, sheet->map, sheet->frames.count * map_size);
            assets->art_bytes[i] = (uint32_t)(sheet->tiles.count + (i == BACKGROUND_DASH ? map_size : 0));
        } else if (i > BACKGROUND_MENU) {
            records[i] = records[BACKGROUND_MENU];
        }
    }
    rom->catalogue.shared_colours = rom_add(rom, shared.items, shared.count);
    rom->catalogue.art = rom_add(rom, records, count * sizeof(ArtRecord));
}
