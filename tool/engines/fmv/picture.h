/* The two kinds of picture, and one frame of either as the bytes of the data file. */
#pragma once

#include "base/vec.h"
#include "snes/fmv/rules/layout.h"
#include "snes/quantize.h"

enum { PICTURE_WIDTH = 256, PICTURE_COLUMNS = PICTURE_WIDTH / CELL_SIDE };

/* As game.yaml writes them, in the order of `picture_formats`. They end in NULL. */
extern const char *const picture_names[];
extern const VideoFormat picture_formats[];

uint32_t picture_lines(const VideoFormat *format);
uint32_t picture_frame_bytes(const VideoFormat *format);
/* The tile map of both buffers. */
Bytes picture_map(Context *cx, const VideoFormat *format);

/* Encodes the frames of one shot after another. `kernels` is NULL for the fastest. */
typedef struct PictureEncoder PictureEncoder;
PictureEncoder *picture_encoder_new(Context *cx, const VideoFormat *format, bool dither,
                                    const Kernels *kernels);
void picture_encode(PictureEncoder *encoder, const Image *image, uint8_t *frame);

/* What the console shows for those bytes. `image` has the picture's size. */
void picture_decode(const VideoFormat *format, const uint8_t *frame, Image *image);
