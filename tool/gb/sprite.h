/* Sheets of sprites: finding their frames, fitting their colours, and packing them for gb/lib/sprite_sheet.h.
 */
#pragma once

#include "gb/lib/sprite_sheet.h"
#include "gb/pack.h"
#include "gfx/palettes.h"

enum { WALK_FRAME_TILES = 4, SPRITE_LONGEST_SIDE = 48 };

/* A frame is made of 8x16 parts, row by row, and a part of its upper tile and its lower. */
typedef struct {
    const char *name;
    Location at;
    bool turns;
    bool narrow;           /* a walk sheet whose right halves are blank */
    uint8_t width, height; /* of a frame */
    uint8_t columns, rows; /* parts in a frame */
    uint32_t frame_count;  /* 0 if it could not be read */
    VEC(ColorTile) tiles;
    Blob *grey; /* for whoever packs it more than once: its frames for the DMG */
} Sheet;

/* Cuts a walk sheet into frames of WALK_FRAME_TILES. `settings` is a record of walk_schema, or NULL. */
void sheet_cut(Context *cx, Image *image, const YamlNode *settings, Sheet *sheet);
/* Cuts a grid of frames of one size, row by row. */
void sheet_cut_grid(Context *cx, Image *image, uint32_t width, uint32_t height, Sheet *sheet);
/* Clears the pixels that a sheet means to be see-through. */
void sheet_clear_background(Image *image);

/* Palettes that the sheets share. `job` gives the budgets. The result has their tiles one after another. */
Colored sheets_fit_colors(Context *cx, const Sheet *sheets, size_t count, PaletteJob job);

/* Makes the global a SpriteSheet. Returns the most tiles that it takes in VRAM. */
uint32_t sheet_pack(Context *cx, Pack *pack, const Sheet *sheet, const char *global);
