/* A picture in memory: 8-bit RGBA with straight alpha, row after row. A clear pixel is all zeros. */
#pragma once

#include "base/context.h"

enum { IMAGE_LONGEST_SIDE = 16384, IMAGE_MOST_PIXELS = 8192 * 8192 };

typedef union {
    struct {
        uint8_t r, g, b, a;
    };
    uint32_t bits;
} Rgba;

#define RGBA(red, green, blue, alpha) ((Rgba){{red, green, blue, alpha}})

typedef struct {
    uint32_t width, height;
    Rgba *pixels;
} Image;

static inline Rgba *image_at(const Image *image, uint32_t x, uint32_t y)
{
    return &image->pixels[(size_t)y * image->width + x];
}

/* Clear all over. */
Image image_new(Context *cx, uint32_t width, uint32_t height);
/* Copies a rectangle that lies inside both pictures. */
void image_copy(Image *to, uint32_t to_x, uint32_t to_y, const Image *from, uint32_t x, uint32_t y,
                uint32_t width, uint32_t height);
Image image_crop(Context *cx, const Image *image, uint32_t x, uint32_t y, uint32_t width, uint32_t height);
/* Lays the picture over one opaque colour. */
void image_flatten(Image *image, Rgba background);
