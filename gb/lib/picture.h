/* Still pictures in the background, as tool/gb/picture.h packs them. */
#pragma once

#include "gb/lib/far.h"

/* Art is packed once for each machine, and indexed by `is_cgb`. */
enum { FORM_DMG, FORM_CGB, FORM_COUNT };

typedef struct PACKED {
    Far tiles;
    Far cells; /* a tile map's bytes, row by row; for the CGB, the attributes follow */
    Far palettes;
    uint16_t tile_counts[2]; /* in each VRAM bank */
    uint8_t palette_count;
} PictureForm;

typedef struct PACKED {
    uint8_t width, height; /* in tiles */
    uint16_t first_tile;
    uint8_t first_palette;
    PictureForm forms[FORM_COUNT];
} Picture;

/* `picture` is in RAM, and points at a Picture. Loads its tiles and palettes. */
void picture_load(const Far *picture) BANKED;
/* Writes a loaded picture to a tile map, with its top left at `at`. */
void picture_draw(const Far *picture, uint8_t *at) BANKED;
/* Makes a picture of 160x144 the whole screen, without sprites. Fade out or turn the screen off first. */
void picture_show(const Far *picture) BANKED;
