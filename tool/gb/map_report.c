/* What `build --report` says and draws of a map. */
#include "base/files.h"
#include "formats/png.h"
#include "gb/lib/vram.h"
#include "gb/map_built.h"
#include "gfx/shades.h"

enum { SWATCH = 16 };

/* A row for each palette. */
static Image draw_palettes(Context *cx, const Form *form)
{
    Image image = image_new(cx, 4 * SWATCH, form->palette_count * SWATCH);
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            *image_at(&image, x, y) = rgb555_to_rgba(form->palettes[y / SWATCH].colors[x / SWATCH]);
        }
    }
    return image;
}

/* As the machine shows it, without the border. */
static Tiling draw_form(Context *cx, const FormJob *job, const Form *form)
{
    typedef struct {
        uint32_t number, attributes;
    } Shown;
    Records shown = {.size = sizeof(Shown)};
    VEC(ColorTile) tiles = {0};
    TileGrid grid = tile_grid_new(cx, job->art->grid.width, job->art->grid.height);
    for (uint32_t i = 0; i < grid.width * grid.height; i++) {
        size_t at =
            (size_t)(i / grid.width + job->border_y) * job->grid.width + i % grid.width + job->border_x;
        Shown here = {form_tile_at(job, form, at), form->attributes[form_motif_at(job, at)]};
        grid.numbers[i] = records_add(cx, &shown, &here);
        if (tiles.count < shown.count) {
            Rgba colors[4];
            shades_colors(SHADES_BGP, colors);
            if (job->form == FORM_CGB) {
                palette_colors(&form->palettes[here.attributes & ATTRIBUTE_PALETTE], colors);
            }
            Tile tile = tile_flip(&form->tiles.items[here.number], here.attributes & (FLIP_X | FLIP_Y));
            VEC_PUSH(cx, &tiles, tile_paint(&tile, colors));
        }
    }
    return tiling_of_tiles(cx, &grid, tiles.items, tiles.count);
}

static const char *picture_path(Context *cx, const char *folder, const BuiltMap *map, const char *suffix)
{
    return path_join(cx, folder, str_format(cx, "%s.%s.png", map->art->name, suffix));
}

void map_report(Context *cx, const BuiltMap *map, const char *folder, Bytes *report)
{
    static const char *const machines[] = {"DMG", "CGB"}, *const suffixes[] = {"dmg", "cgb"};
    Context *scratch = context_scratch(cx);
    bytes_format(cx, report, "  %s:", map->art->name);
    for (uint8_t which = 0; which < FORM_COUNT; which++) {
        if (!map->has_form[which]) {
            continue;
        }
        const Form *form = &map->forms[which];
        ViewJob views = form_views(scratch, &map->jobs[which], form);
        views.capacity = MIN(views.capacity, VIEW_WIDTH * VIEW_HEIGHT);
        Pressure pressure = views_pressure(scratch, &views);
        bytes_format(cx, report, " %s %u tiles, at most %u of %u in view", machines[which], form->count,
                     pressure.peak.count, views.capacity);
        Tiling seen = draw_form(scratch, &map->jobs[which], form);
        png_save_tiling(scratch, picture_path(scratch, folder, map, suffixes[which]), &seen);
        if (which == FORM_CGB) {
            bytes_format(cx, report, ", %u of %u palettes", form->palette_count, MOST_PALETTES);
            Image palettes = draw_palettes(scratch, form);
            png_save(scratch, picture_path(scratch, folder, map, "palettes"), &palettes);
        }
        if (which == FORM_DMG || !map->has_form[FORM_DMG]) {
            Image heat = views_heat_map(scratch, &views, &pressure);
            png_save(scratch, picture_path(scratch, folder, map, "tiles"), &heat);
        }
        bytes_format(cx, report, ".");
    }
    bytes_format(cx, report, "\n");
    context_free(scratch);
}
