/* What `build --report` says and draws of a map. */
#include "base/files.h"
#include "formats/png.h"
#include "gb/lib/vram.h"
#include "gb/map_built.h"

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

static void save(Context *cx, const char *folder, const BuiltMap *map, const char *suffix, Image image)
{
    png_save(cx, path_join(cx, folder, str_format(cx, "%s.%s.png", map->art->name, suffix)), &image);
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
        Pressure pressure = views_pressure(scratch, &form->views);
        bytes_format(cx, report, " %s %u tiles, at most %u of %u in view", machines[which], form->count,
                     pressure.peak, form->views.capacity);
        save(scratch, folder, map, suffixes[which], form_draw(scratch, &map->jobs[which], form));
        if (which == FORM_CGB) {
            bytes_format(cx, report, ", %u of %u palettes", form->palette_count, MOST_PALETTES);
            save(scratch, folder, map, "palettes", draw_palettes(scratch, form));
        }
        if (which == FORM_DMG || !map->has_form[FORM_DMG]) {
            save(scratch, folder, map, "tiles", views_heat_map(scratch, &form->views, &pressure));
        }
        bytes_format(cx, report, ".");
    }
    bytes_format(cx, report, "\n");
    context_free(scratch);
}
