#include "gb/picture.h"

#include "gb/lib/vram.h"
#include "gb/map_form.h"

static void pack_form(Context *cx, Pack *pack, const PictureJob *job, const MapArt *art, uint8_t which,
                      Blob *blob)
{
    FormJob form_job = {.art = art, .form = which, .grid = art->grid, .palette_budget = job->most_palettes};
    form_job.capacity = job->most_tiles * (which == FORM_CGB ? 2u : 1u);
    Form form = form_make(cx, &form_job);

    /* Merging leaves gaps among the numbers, which this closes. */
    size_t count = (size_t)art->grid.width * art->grid.height;
    uint32_t *after = NEW_ARRAY(cx, uint32_t, form.count);
    uint8_t *cells = NEW_ARRAY(cx, uint8_t, 2 * count);
    VEC(Tile) tiles = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t number = form_tile_at(&form_job, &form, i);
        if (!after[number]) {
            VEC_PUSH(cx, &tiles, form.tiles.items[number]);
            after[number] = (uint32_t)tiles.count;
        }
        number = after[number] - 1;
        cells[i] = (uint8_t)(job->first_tile + number % job->most_tiles);
        cells[count + i] = (uint8_t)(form.attributes[art->grid.numbers[i]] + job->first_palette +
                                     (number >= job->most_tiles ? ATTRIBUTE_BANK_1 : 0));
    }
    uint16_t in_first = (uint16_t)MIN(tiles.count, job->most_tiles);
    ((Picture *)pack_data(blob))->forms[which] = (PictureForm){
        .tile_counts = {in_first, (uint16_t)(tiles.count - in_first)},
        .palette_count = form.palette_count,
    };
    size_t at = offsetof(Picture, forms) + which * sizeof(PictureForm);
    pack_link(blob, at + offsetof(PictureForm, tiles),
              pack_share(pack, job->kind, job->name, tiles.items, tiles.count * sizeof(Tile)), 0);
    pack_link(blob, at + offsetof(PictureForm, cells),
              pack_share(pack, job->kind, job->name, cells, count * (which + 1u)), 0);
    pack_link(blob, at + offsetof(PictureForm, palettes),
              pack_share(pack, job->kind, job->name, form.palettes, form.palette_count * sizeof(Palette)), 0);
}

Blob *picture_pack(Context *cx, Pack *pack, const PictureJob *job)
{
    Context *scratch = context_scratch(cx);
    TiledMap map = {.at = job->at, .cell = TILE_SIDE, .picture = tiling_of_image(scratch, job->image)};
    map.columns = map.picture.grid.width;
    map.rows = map.picture.grid.height;
    const MapArt *art = map_art_cut(scratch, &map, job->name, false);
    Picture header = {
        .width = (uint8_t)art->grid.width,
        .height = (uint8_t)art->grid.height,
        .first_tile = job->first_tile,
        .first_palette = job->first_palette,
    };
    Blob *blob = pack_add(pack, job->kind, job->name, &header, sizeof header);
    for (uint8_t form = 0; form < FORM_COUNT; form++) {
        if (pack_has_form(pack, form)) {
            pack_form(scratch, pack, job, art, form, blob);
        }
    }
    context_free(scratch);
    return blob;
}

Blob *picture_pack_screen(Context *cx, Pack *pack, const char *name, Location at, const Image *image)
{
    if (image->width > SCREEN_WIDTH || image->height > SCREEN_HEIGHT) {
        diag_warning(cx, at,
                     "this picture is %ux%u, so only its middle shows\nMake it %ux%u, or pick a 'rect'.",
                     image->width, image->height, SCREEN_WIDTH, SCREEN_HEIGHT);
    }
    Image whole = image_filled(cx, SCREEN_WIDTH, SCREEN_HEIGHT, image->pixels[0]);
    uint32_t width = MIN(image->width, SCREEN_WIDTH), height = MIN(image->height, SCREEN_HEIGHT);
    /* On a whole tile, so that the picture's own tiles stay as they were drawn. */
    image_copy(&whole, (SCREEN_WIDTH - width) / 2 & ~7u, (SCREEN_HEIGHT - height) / 2 & ~7u, image,
               (image->width - width) / 2 & ~7u, (image->height - height) / 2 & ~7u, width, height);
    PictureJob job = {"pictures", name, at, &whole, VRAM_FIRST_MAP_TILE, VRAM_MAP_TILES, 0, MOST_PALETTES};
    return picture_pack(cx, pack, &job);
}
