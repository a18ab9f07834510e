#include "gfx/image.h"

#include <string.h>

Image image_new(Context *cx, uint32_t width, uint32_t height)
{
    return (Image){width, height, NEW_ARRAY(cx, Rgba, (size_t)width * height)};
}

Image image_filled(Context *cx, uint32_t width, uint32_t height, Rgba color)
{
    Image image = {width, height, mem_resize(cx, NULL, (size_t)width * height * sizeof(Rgba))};
    for (uint32_t x = 0; x < width; x++) {
        image.pixels[x] = color;
    }
    for (uint32_t y = 1; y < height; y++) {
        memcpy(image_at(&image, 0, y), image.pixels, width * sizeof(Rgba));
    }
    return image;
}

void image_copy(Image *to, uint32_t to_x, uint32_t to_y, const Image *from, uint32_t x, uint32_t y,
                uint32_t width, uint32_t height)
{
    for (uint32_t row = 0; row < height; row++) {
        memcpy(image_at(to, to_x, to_y + row), image_at(from, x, y + row), width * sizeof(Rgba));
    }
}

Image image_crop(Context *cx, const Image *image, uint32_t x, uint32_t y, uint32_t width, uint32_t height)
{
    Image part = image_new(cx, width, height);
    image_copy(&part, 0, 0, image, x, y, width, height);
    return part;
}

static uint8_t mix(uint8_t top, uint8_t bottom, uint8_t alpha)
{
    return (uint8_t)((top * alpha + bottom * (255 - alpha) + 127) / 255);
}

Rgba rgba_over(Rgba top, Rgba background)
{
    return RGBA(mix(top.r, background.r, top.a), mix(top.g, background.g, top.a),
                mix(top.b, background.b, top.a), 255);
}

bool image_flatten(Image *image, Rgba background)
{
    bool changed = false;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        if (image->pixels[i].a != 255) {
            image->pixels[i] = rgba_over(image->pixels[i], background);
            changed = true;
        }
    }
    return changed;
}

int rgba_lighter_first(const void *a, const void *b)
{
    const Rgba *first = a, *second = b;
    int difference = rgba_brightness(*second) - rgba_brightness(*first);
    return difference ? difference : (second->g - first->g) * 256 + second->r - first->r;
}
