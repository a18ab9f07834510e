/* PNG files. The same pixels come from any kind of PNG: gamma and colour profiles are ignored. */
#pragma once

#include "base/diag.h"
#include "gfx/tiling.h"

/* Failures are reported at `named_at`, or at the file if that is NOWHERE. */
bool png_load(Context *cx, const char *path, Location named_at, Image *image);
/* As png_load and then tiling_of_image, but faster, and without the whole picture in memory. */
bool png_load_tiling(Context *cx, const char *path, Location named_at, Tiling *picture);
/* How many pixels it has, without decoding them. 0, and no message, if it is no picture. */
size_t png_area(const char *path);

/* The picture must not be empty. */
bool png_save(Context *cx, const char *path, const Image *image);
bool png_save_tiling(Context *cx, const char *path, const Tiling *picture);
