/* A picture in memory: 8-bit RGBA with straight alpha, row after row. A clear pixel is all zeros. */
#pragma once

#include "base/context.h"

enum { IMAGE_LONGEST_SIDE = 16384, IMAGE_MOST_PIXELS = 4096 * 4096 };

typedef union {
    struct {
        uint8_t r, g, b, a;
    };
    uint32_t bits;
} Rgba;

#define RGBA(red, green, blue, alpha) ((Rgba){{red, green, blue, alpha}})
#define RGBA_WHITE RGBA(255, 255, 255, 255)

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
Image image_filled(Context *cx, uint32_t width, uint32_t height, Rgba color);
/* Copies a rectangle that lies inside both pictures. */
void image_copy(Image *to, uint32_t to_x, uint32_t to_y, const Image *from, uint32_t x, uint32_t y,
                uint32_t width, uint32_t height);
Image image_crop(Context *cx, const Image *image, uint32_t x, uint32_t y, uint32_t width, uint32_t height);
/* Lays the picture over one opaque colour. False if it was opaque already. */
bool image_flatten(Image *image, Rgba background);

/* The low five bits of `level`, which is all that the consoles have of a channel, on the scale of eight. */
static inline uint8_t channel_from_5_bits(uint32_t level)
{
    return (uint8_t)((level & 31) << 3 | (level & 31) >> 2);
}

/* An opaque pixel: this one, laid over an opaque colour. */
Rgba rgba_over(Rgba top, Rgba background);

/* From 0 to 255,000, by the weights of ITU-R BT.601. */
static inline int32_t rgba_brightness(Rgba color)
{
    return 299 * color.r + 587 * color.g + 114 * color.b;
}

/* How much the eye makes of an error in each channel. */
enum { WEIGHT_RED = 3, WEIGHT_GREEN = 4, WEIGHT_BLUE = 2, WEIGHT_ALL = 9 };

/* The weighted square of the distance between two colours. */
static inline int32_t rgba_difference(Rgba a, Rgba b)
{
    int32_t red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
    return WEIGHT_RED * red * red + WEIGHT_GREEN * green * green + WEIGHT_BLUE * blue * blue;
}

/* Which of up to four colours is nearest, the first on a tie, and its rgba_difference. */
static inline uint8_t rgba_nearest(Rgba color, const Rgba *choices, int count, int32_t *difference)
{
    int32_t least = INT32_MAX & ~3; /* the index rides in the low bits, which saves a branch */
    for (int i = 0; i < count; i++) {
        int32_t tagged = rgba_difference(color, choices[i]) * 4 + i;
        least = MIN(least, tagged);
    }
    *difference = least >> 2;
    return least & 3;
}

/* For vec_sort. Of equally bright colours the greener, then the redder, comes first. */
int rgba_lighter_first(const void *a, const void *b);
