#include "gfx/tones.h"

void tones_adjust(ColorTile *tiles, size_t count, Tones tones, bool grey)
{
    /* Contrast turns about the middle grey: flat at its least, and a threshold at its most. */
    double slope = (TONES_MOST + tones.contrast) / MAX(TONES_MOST - tones.contrast + 0.0, 0.5);
    uint8_t curve[256];
    for (int i = 0; i < 256; i++) {
        double value = (i + tones.brightness * 255.0 / TONES_MOST - 127.5) * slope + 128;
        curve[i] = (uint8_t)MIN(MAX(value, 0), 255);
    }
    for (ColorTile *tile = tiles; tile < tiles + count; tile++) {
        for (Rgba *pixel = tile->pixels; pixel < tile->pixels + TILE_PIXELS; pixel++) {
            Rgba color = pixel->a == 255 ? *pixel : rgba_over(*pixel, RGBA_WHITE);
            if (grey) {
                uint8_t level = (uint8_t)((rgba_brightness(color) + 500) / 1000);
                color = RGBA(level, level, level, 255);
            }
            *pixel = RGBA(curve[color.r], curve[color.g], curve[color.b], 255);
        }
    }
}

/* Bayer's 4x4 matrix. */
static const uint8_t thresholds[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

/* Mixes the nearest colour with the one that brings the mix nearest, in the share that does so. */
static uint8_t dithered(Rgba pixel, const Rgba colors[4], uint8_t nearest, int32_t error, int threshold)
{
    uint8_t partner = nearest;
    /* A mix that mends less than this only adds specks. */
    float most = (float)error * 0.6F, share = 0;
    for (uint8_t i = 0; i < 4; i++) {
        float span = (float)rgba_difference(colors[nearest], colors[i]);
        float along = ((float)(error - rgba_difference(pixel, colors[i])) + span) / 2;
        /* Of mixes that are equally true, that of the closest colours is the least grainy. */
        float gain = along > 0 ? along * along / span * (1 - span / (WEIGHT_ALL * 512 * 512)) : 0;
        /* So does a sprinkling of a far colour. */
        bool speck = span > WEIGHT_ALL * 88 * 88 && along < span / 4;
        if (gain > most && !speck) {
            most = gain;
            share = along / span;
            partner = i;
        }
    }
    /* The pattern goes by the pair's order, so that it does not jump where the nearest changes. */
    float level = ((float)(partner > nearest ? threshold : 15 - threshold) + 0.5F) / 16;
    return share > level ? partner : nearest;
}

Tile tones_map(const ColorTile *tile, const Rgba colors[4], bool dither)
{
    uint8_t indices[TILE_PIXELS];
    for (int i = 0; i < TILE_PIXELS; i++) {
        int32_t error;
        indices[i] = rgba_nearest(tile->pixels[i], colors, 4, &error);
        if (dither && error) {
            indices[i] =
                dithered(tile->pixels[i], colors, indices[i], error, thresholds[i / TILE_SIDE % 4][i % 4]);
        }
    }
    return tile_encode(indices);
}
