/* Still pictures for gb/lib/picture.h: shades for the DMG, palettes for the CGB, and tiles that fit. */
#pragma once

#include "gb/pack.h"
#include "gfx/image.h"

typedef struct {
    const char *kind, *name; /* as for pack_add */
    Location at;             /* for warnings about colours or tiles given up */
    const Image *image;      /* up to 160x144; clear pixels are white, and sides are rounded up to 8 */
    /* The tiles that it may use (gb/lib/vram.h), at most 256. The CGB has as many again in its second bank.
     */
    uint16_t first_tile, most_tiles;
    uint8_t first_palette, most_palettes;
} PictureJob;

/* The blob is a Picture. */
Blob *picture_pack(Context *cx, Pack *pack, const PictureJob *job);
/* For picture_show: centred on 160x144 or cropped to it, in the tiles that a window leaves free. */
Blob *picture_pack_screen(Context *cx, Pack *pack, const char *name, Location at, const Image *image);
