/* Draws stamps with the arithmetic of Qt's painter, which is Tiled's. */
#include "formats/tiled/stamp.h"

#include <string.h>

enum { FRACTION_BITS = 24 };
#define ONE_PIXEL ((int64_t)1 << FRACTION_BITS)

/* A place in a patch, or a step across it, in fixed point. */
typedef struct {
    int64_t x, y;
} Fixed;

static uint8_t scale(uint32_t value, uint32_t by)
{
    uint32_t product = value * by + 128;
    return (uint8_t)((product + (product >> 8)) >> 8);
}

Rgba colour_multiply(Rgba a, Rgba b)
{
    return RGBA(scale(a.r, b.r), scale(a.g, b.g), scale(a.b, b.b), scale(a.a, b.a));
}

static Rgba blend(Rgba top, Rgba bottom)
{
    uint32_t rest = 255U - top.a;
    return RGBA(scale(top.r, top.a) + scale(bottom.r, rest), scale(top.g, top.a) + scale(bottom.g, rest),
                scale(top.b, top.a) + scale(bottom.b, rest), 255);
}

Canvas canvas_new(Context *cx, const TiledDocument *document, TiledPoint cell)
{
    Image image = image_filled(cx, document->cell, document->cell, document->background);
    return (Canvas){image, cell_area(document, cell), 0};
}

static Patch patch_of(const Stamp *stamp, size_t frame)
{
    if (!stamp->tile.tileset) {
        const Image *image = stamp->layer->image;
        return (Patch){image, 0, 0, image->width, image->height};
    }
    const TileDetails *details = tile_details(stamp->tile);
    return tileset_patch(stamp->tile.tileset,
                         details->frames.count ? details->frames.items[frame].id : stamp->tile.id);
}

static Fixed to_fixed(Vector v, const Patch *patch)
{
    double x = v.x * patch->width * ONE_PIXEL, y = v.y * patch->height * ONE_PIXEL;
    return (Fixed){(int64_t)(x + copysign(0.5, x)), (int64_t)(y + copysign(0.5, y))};
}

static bool is_inside(Fixed at, const Patch *patch)
{
    return (uint64_t)at.x < (uint64_t)patch->width << FRACTION_BITS &&
           (uint64_t)at.y < (uint64_t)patch->height << FRACTION_BITS;
}

static const Rgba *pixel_of(Fixed at, const Patch *patch)
{
    return image_at(patch->image, patch->x + (uint32_t)(at.x >> FRACTION_BITS),
                    patch->y + (uint32_t)(at.y >> FRACTION_BITS));
}

/* Nearly all drawing is this. Runs of a fixed length let the compiler use vectors. */
static void draw_plain_row(Rgba *restrict to, const Rgba *restrict from, uint32_t width)
{
    uint32_t x = 0;
    for (; x + TILE_SIDE <= width; x += TILE_SIDE) {
        const Rgba *run = from + x;
        Rgba all = RGBA_WHITE;
        for (size_t i = 0; i < TILE_SIDE; i++) {
            all.bits &= run[i].bits;
        }
        if (all.a != 255) {
            break;
        }
        memcpy(to + x, run, TILE_SIDE * sizeof(Rgba));
    }
    for (; x < width; x++) {
        if (from[x].a) {
            to[x] = from[x].a == 255 ? from[x] : blend(from[x], to[x]);
        }
    }
}

void canvas_draw(Canvas *canvas, const Stamp *stamp, size_t frame)
{
    const Layer *layer = stamp->layer;
    Box box = box_overlap(stamp->box, canvas->area);
    Patch patch = patch_of(stamp, frame);
    Rgba tint = layer->tint;
    tint.a = scale(tint.a, (uint32_t)(layer->opacity * 256) * 255 >> 8);

    /* By whole steps from the stamp's own corner, so that it rounds alike in each cell that it crosses. */
    Fixed right = to_fixed(stamp->rightward, &patch), down = to_fixed(stamp->downward, &patch);
    Fixed row = to_fixed(stamp->first, &patch);
    int64_t skip_x = box.left - stamp->box.left, skip_y = box.top - stamp->box.top;
    row.x += skip_x * right.x + skip_y * down.x;
    row.y += skip_x * right.y + skip_y * down.y;
    bool is_tinted = tint.bits != RGBA_WHITE.bits;
    bool is_plain = !is_tinted && !layer->is_above && right.x == ONE_PIXEL && right.y == 0;
    uint32_t width = (uint32_t)(box.right - box.left);

    for (int32_t y = box.top; y < box.bottom; y++, row.x += down.x, row.y += down.y) {
        Rgba *to = canvas->image.pixels + box_index(canvas->area, box.left, y);
        if (is_plain && is_inside(row, &patch) && (row.x >> FRACTION_BITS) + width <= patch.width) {
            draw_plain_row(to, pixel_of(row, &patch), width);
            continue;
        }
        Fixed at = row;
        for (uint32_t x = 0; x < width; x++, at.x += right.x, at.y += right.y) {
            Rgba pixel = is_inside(at, &patch) ? *pixel_of(at, &patch) : RGBA(0, 0, 0, 0);
            pixel = is_tinted ? colour_multiply(pixel, tint) : pixel;
            if (pixel.a == 0) {
                continue;
            }
            to[x] = pixel.a == 255 ? pixel : blend(pixel, to[x]);
            if (layer->is_above) {
                uint32_t column = ((uint32_t)(box.left - canvas->area.left) + x) / TILE_SIDE;
                uint32_t tile =
                    (uint32_t)(y - canvas->area.top) / TILE_SIDE * (canvas->image.width / TILE_SIDE);
                canvas->above |= (uint16_t)(1U << (tile + column));
            }
        }
    }
}
