#include "gfx/views/sweep.h"

Pressure views_pressure(Context *cx, const ViewJob *job)
{
    uint32_t width = job->grid.width, height = job->grid.height;
    Pressure pressure = {.counts = NEW_ARRAY(cx, uint16_t, (size_t)width * height)};
    if (!width || !height) {
        return pressure;
    }
    Context *scratch = context_scratch(cx);
    Sweep sweep = sweep_start(scratch, job);
    do {
        pressure.counts[sweep.y * width + sweep.x] = (uint16_t)MIN(sweep.distinct, (uint32_t)UINT16_MAX);
        if (sweep.distinct > pressure.peak.count) {
            pressure.peak = (Peak){sweep.distinct, sweep.x, sweep.y};
        }
    } while (sweep_next(&sweep));
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = y < sweep.rows ? sweep.columns : 0; x < width; x++) {
            pressure.counts[y * width + x] =
                pressure.counts[MIN(y, sweep.rows - 1) * width + MIN(x, sweep.columns - 1)];
        }
    }
    context_free(scratch);
    return pressure;
}

static Rgba heat_color(uint32_t count, uint32_t capacity)
{
    static const Rgba stops[] = {
        {{16, 24, 96, 255}}, {{32, 168, 96, 255}}, {{240, 224, 64, 255}}, {{248, 144, 32, 255}}};
    if (count > capacity) {
        return RGBA(224, 16, 32, 255);
    }
    uint32_t along = count * ((uint32_t)COUNT_OF(stops) - 1) * 255 / MAX(capacity, 1U);
    uint32_t stop = MIN(along / 255, (uint32_t)COUNT_OF(stops) - 2);
    Rgba next = stops[stop + 1];
    next.a = (uint8_t)(along - stop * 255);
    return rgba_over(next, stops[stop]);
}

static uint32_t view_around(uint32_t centre, uint32_t view_size, uint32_t grid_size, bool wrap)
{
    uint32_t half = view_size / 2;
    return wrap ? (centre + grid_size - half % grid_size) % grid_size : MAX(centre, half) - half;
}

Image views_heat_map(Context *cx, const ViewJob *job, const Pressure *pressure)
{
    Image image = image_new(cx, job->grid.width, job->grid.height);
    for (uint32_t y = 0; y < image.height; y++) {
        uint32_t top = view_around(y, VIEW_HEIGHT, image.height, job->wrap);
        for (uint32_t x = 0; x < image.width; x++) {
            uint32_t left = view_around(x, VIEW_WIDTH, image.width, job->wrap);
            *image_at(&image, x, y) = heat_color(pressure->counts[top * image.width + left], job->capacity);
        }
    }
    return image;
}
