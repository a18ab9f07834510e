#include "gb/lib/vram.h"
#include "gb/map_built.h"

/* Tiles on each side that bring a map that does not wrap up to the screen's size. */
static uint32_t border_for(const MapArt *art, uint32_t tiles, uint32_t screen_pixels)
{
    uint32_t screen = screen_pixels / TILE_SIDE;
    return art->wrap || tiles >= screen ? 0 : (screen - tiles + 1) / 2;
}

/* The art's darkest colour, which some palette has already. */
static uint32_t border_motif(Context *cx, MapArt *art)
{
    const Rgba *pixels = color_tiles_items(&art->tiles)->pixels;
    Rgba darkest = pixels[0];
    for (size_t i = 0; i < art->tiles.uses.count * TILE_PIXELS; i++) {
        darkest = rgba_brightness(pixels[i]) < rgba_brightness(darkest) ? pixels[i] : darkest;
    }
    ColorTile plain;
    for (size_t i = 0; i < TILE_PIXELS; i++) {
        plain.pixels[i] = darkest;
    }
    return map_art_add(cx, art, &plain);
}

static void add_border(Context *cx, FormJob *job, uint32_t motif)
{
    const TileGrid *inner = &job->art->grid;
    job->grid = (TileGrid){inner->width + 2 * job->border_x, inner->height + 2 * job->border_y, NULL};
    job->grid.numbers = NEW_ARRAY(cx, uint32_t, (size_t)job->grid.width * job->grid.height);
    for (uint32_t i = 0; i < job->grid.width * job->grid.height; i++) {
        uint32_t x = i % job->grid.width - job->border_x, y = i / job->grid.width - job->border_y;
        job->grid.numbers[i] =
            x < inner->width && y < inner->height ? inner->numbers[y * inner->width + x] : motif;
    }
}

static void list_alternatives(Context *cx, FormJob *job)
{
    uint32_t side = job->art->cell / TILE_SIDE;
    VEC(Alternative) list = {0};
    VEC_EACH (site, &job->art->sites) {
        VEC_EACH (look, &site->looks) {
            for (uint32_t i = 0; i < site->cells.count * side * side; i++) {
                TiledPoint cell = site->cells.items[i / (side * side)];
                uint32_t x = job->border_x + cell.x * side + i % side;
                uint32_t y = job->border_y + cell.y * side + i / side % side;
                VEC_PUSH(cx, &list, (Alternative){y * job->grid.width + x, look->motifs[i]});
            }
        }
    }
    job->alternatives = list.items;
    job->alternative_count = list.count;
}

static MapForm describe_form(const MapArt *art, const Form *form)
{
    MapForm header = {.palette_count = form->palette_count, .clock_count = (uint8_t)art->clocks.count};
    /* The last slot is left for the torch. */
    if (form->count < VRAM_MAP_TILES) {
        header.loading = TILES_RESIDENT;
        header.tile_count = (uint8_t)form->count;
    } else {
        header.loading = form->peak <= VRAM_MAP_TILES ? TILES_CACHED : TILES_POSITIONAL;
        header.roomy = form->peak + VIEW_WIDTH + VIEW_HEIGHT + 1 <= VRAM_MAP_TILES;
    }
    return header;
}

BuiltMap *map_build(Context *cx, MapArt *art, const Pack *pack)
{
    FormJob job = {
        .art = art,
        .grid = art->grid,
        .border_x = border_for(art, art->grid.width, SCREEN_WIDTH),
        .border_y = border_for(art, art->grid.height, SCREEN_HEIGHT),
        .palette_budget = (uint8_t)(MOST_PALETTES - art->dark),
    };
    if (job.border_x || job.border_y) {
        add_border(cx, &job, border_motif(cx, art));
    }
    list_alternatives(cx, &job);
    BuiltMap *map = NEW(cx, BuiltMap);
    map->art = art;
    map->header = (Map){
        .width = (uint16_t)job.grid.width,
        .height = (uint16_t)job.grid.height,
        .border_x = (uint8_t)job.border_x,
        .border_y = (uint8_t)job.border_y,
        .columns = (uint16_t)art->columns,
        .rows = (uint16_t)art->rows,
        .cell = (uint8_t)art->cell,
        .wrap = art->wrap,
        .site_count = (uint8_t)art->sites.count,
    };
    for (job.form = 0; job.form < FORM_COUNT; job.form++) {
        job.capacity = job.form == FORM_DMG ? VRAM_MAP_TILES : ANY_CAPACITY;
        map->jobs[job.form] = job;
        map->has_form[job.form] = pack_has_form(pack, job.form);
        if (map->has_form[job.form]) {
            map->forms[job.form] = form_make(cx, &job);
            map->header.forms[job.form] = describe_form(art, &map->forms[job.form]);
        }
    }
    map->header.has_above = map->has_form[FORM_DMG] && map_mark_above(cx, art, &map->forms[FORM_DMG]);
    map->bands = map_make_bands(cx, map);
    return map;
}

Blob *map_pack_two_bits(Context *cx, Pack *pack, const MapArt *art, const char *kind, const uint8_t *values)
{
    size_t row_bytes = (art->columns + 3) / 4;
    uint8_t *bits = NEW_ARRAY(cx, uint8_t, row_bytes * art->rows);
    for (uint32_t y = 0; y < art->rows; y++) {
        for (uint32_t x = 0; x < art->columns; x++) {
            bits[y * row_bytes + x / 4] |= (uint8_t)(values[y * art->columns + x] << x % 4 * 2);
        }
    }
    Blob *blob = pack_share(pack, kind, art->name, bits, row_bytes * art->rows);
    mem_release(cx, bits);
    return blob;
}

Blob *map_pack(Context *cx, Pack *pack, const BuiltMap *map)
{
    const char *name = map->art->name;
    Blob *blob = pack_add(pack, "map grids", name, &map->header, sizeof map->header);
    pack_link(blob, offsetof(Map, bands), map_pack_bands(pack, map), 0);
    pack_link(blob, offsetof(Map, kinds), map_pack_two_bits(cx, pack, map->art, "collision", map->art->kinds),
              0);
    pack_link(blob, offsetof(Map, sites), map_pack_sites(cx, pack, map), 0);
    for (size_t which = 0; which < FORM_COUNT; which++) {
        const Form *form = &map->forms[which];
        size_t at = offsetof(Map, forms) + which * sizeof(MapForm);
        pack_link(blob, at + offsetof(MapForm, tiles),
                  pack_share(pack, "map tiles", name, form->tiles.items, form->tiles.count * sizeof(Tile)),
                  0);
        pack_link(blob, at + offsetof(MapForm, palettes),
                  pack_share(pack, "map tiles", name, form->palettes, form->palette_count * sizeof(Palette)),
                  0);
        pack_link(blob, at + offsetof(MapForm, clocks),
                  pack_share(pack, "map tiles", name, form->clocks.items, form->clocks.count), 0);
    }
    return blob;
}
