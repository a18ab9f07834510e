/* PNG files. The same pixels give the same Image from any kind of PNG: gamma and colour profiles are ignored.
 */
#pragma once

#include "base/diag.h"
#include "gfx/tiles.h"

/* Failures are reported at `named_at`, or at the file if that is NOWHERE. */
bool png_load(Context *cx, const char *path, Location named_at, Image *image);
/* As png_load and then color_tiles_cut, but faster, and without the whole picture in memory. */
bool png_load_tiles(Context *cx, const char *path, Location named_at, ColorTiles *tiles, TileGrid *grid);
bool png_save(Context *cx, const char *path, const Image *image);
