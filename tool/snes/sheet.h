/* Pictures and animations as tiles, tile maps and palettes. Several sheets may share their palettes. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"
#include "snes/tiles.h"

enum { SHEET_MOST_CELLS = 16384, SHEET_MOST_TILES = 1024 };

typedef VEC(Image) SheetFrames;

typedef struct {
    SheetFrames frames; /* all of one size */
    Location at;
    uint32_t depth;      /* bits a pixel */
    uint32_t most_tiles; /* tiles that are alike are merged to fit */
    uint8_t index_shift; /* added to each index but 0, for a small palette inside a large one */
    bool skip_clear;     /* a clear cell gets no tile, and SHEET_NO_TILE in the map */

    /* Set by sheets_convert. */
    uint32_t columns, rows, tile_count;
    Bytes tiles;
    uint16_t *map; /* frame after frame */
} Sheet;

enum { SHEET_NO_TILE = 0xFFFF };

typedef struct {
    uint32_t palettes, colours; /* `colours` in each, with index 0 */
    bool backdrop;              /* index 0 is a colour, and not clear */
    bool dither;
} SheetColouring;

/* Reads a picture, or a folder of them in the natural order of their names. */
bool sheet_load(Context *cx, const char *path, Location named_at, Sheet *sheet);
bool sheet_is_solid(const Sheet *sheet);
/* Returns the palettes, as CGRAM holds them. */
Bytes sheets_convert(Context *cx, Sheet *const *sheets, size_t count, const SheetColouring *colouring);
/* All frames, one below another, decoded from the converted bytes. */
Image sheet_preview(Context *cx, const Sheet *sheet, const Bytes *colours, bool backdrop);
