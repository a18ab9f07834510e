#include "engines/fmv/picture.h"

#include <string.h>

/* A field is so many cycles of the master clock: 262 lines, with one short line in two fields, or 312. */
#define NTSC_FIELDS_A_SECOND (236250000.0 / 11 / (262 * 1364 - 2))
#define PAL_FIELDS_A_SECOND (21281370.0 / (312 * 1364))
#define STEPS(rate)                                           \
    {                                                         \
        (uint32_t)(0x1p32 * (rate) / NTSC_FIELDS_A_SECOND),   \
            (uint32_t)(0x1p32 * (rate) / PAL_FIELDS_A_SECOND) \
    }

const char *const picture_names[] = {"tall", "rich", NULL};

const VideoFormat picture_formats[] = {
    /* Two whole buffers of 768 tiles. */
    {.steps = STEPS(24),
     .early_tile_bytes = 768 * 32,
     .palette_bytes = 768,
     .colour_bytes = 128 * 2,
     .early_addresses = {0x0000, 0x3000},
     .map_address = 0x6000,
     .rows = 24,
     .depth = 4,
     .rate = 24},
    /* VRAM cannot hold two of these, so only the top ten and a half rows have two buffers. With any fewer,
     * the two blanks that a PAL console has for some frames would be too short. */
    {.steps = STEPS(30),
     .early_tile_bytes = 336 * 64,
     .late_tile_bytes = 240 * 64,
     .colour_bytes = SHARED_COLOURS * 2,
     .early_addresses = {0x0000, 0x2A00},
     .late_address = 0x5400,
     .map_address = 0x7200,
     .rows = 18,
     .depth = 8,
     .rate = 30},
};
_Static_assert(COUNT_OF(picture_formats) + 1 == COUNT_OF(picture_names), "a name for each format");

uint32_t picture_lines(const VideoFormat *format)
{
    return format->rows * (uint32_t)CELL_SIDE;
}

uint32_t picture_frame_bytes(const VideoFormat *format)
{
    return (uint32_t)format->early_tile_bytes + format->palette_bytes + format->late_tile_bytes +
           format->colour_bytes;
}

static uint32_t cell_count(const VideoFormat *format)
{
    return format->rows * (uint32_t)PICTURE_COLUMNS;
}

static uint32_t tile_size(const VideoFormat *format)
{
    return format->depth * (uint32_t)CELL_SIDE;
}

Bytes picture_map(Context *cx, const VideoFormat *format)
{
    Bytes map = {0};
    uint32_t early = format->early_tile_bytes / tile_size(format), words = tile_size(format) / 2;
    for (int buffer = 0; buffer < 2; buffer++) {
        /* At 4 bits a pixel the layer's tile base moves with the buffer. At 8, tile numbers span all of VRAM.
         */
        uint32_t first = format->depth == 8 ? format->early_addresses[buffer] / words : 0;
        for (uint32_t cell = 0; cell < cell_count(format); cell++) {
            bytes_u16(cx, &map,
                      (uint16_t)(cell < early ? first + cell : format->late_address / words + cell - early));
        }
    }
    return map;
}

struct PictureEncoder {
    const VideoFormat *format;
    bool dither;
    Quantizer *quantizer;
    Cell *cells;
};

PictureEncoder *picture_encoder_new(Context *cx, const VideoFormat *format, bool dither,
                                    const Kernels *kernels)
{
    uint32_t palettes = format->palette_bytes ? SNES_MOST_PALETTES : 1;
    QuantizeShape shape = {cell_count(format), palettes, format->colour_bytes / 2U / palettes, true, kernels};
    PictureEncoder *encoder = NEW(cx, PictureEncoder);
    *encoder =
        (PictureEncoder){format, dither, quantizer_new(cx, &shape), NEW_ARRAY(cx, Cell, shape.cell_count)};
    return encoder;
}

/* No format has both palette bytes and late tiles, so the tiles of a frame are in one run. */
void picture_encode(PictureEncoder *encoder, const Image *image, uint8_t *frame)
{
    const VideoFormat *format = encoder->format;
    snes_cut(image, encoder->cells);
    const Quantized *result = quantizer_follow(encoder->quantizer, encoder->cells);
    for (uint32_t cell = 0; cell < cell_count(format); cell++, frame += tile_size(format)) {
        uint8_t dithered[CELL_PIXELS];
        if (encoder->dither) {
            quantizer_dither(encoder->quantizer, cell, dithered);
        }
        snes_tile_pack(encoder->dither ? dithered : result->indices[cell], format->depth, frame);
    }
    for (uint32_t cell = 0; cell < format->palette_bytes; cell++) {
        *frame++ = (uint8_t)((cell | (uint32_t)result->palette_of[cell] << SNES_PALETTE_SHIFT) >> 8);
    }
    for (uint32_t i = 0; i < format->colour_bytes / 2U; i++) {
        uint16_t colour = snes_colour_pack(result->colours[i]);
        memcpy(frame + 2 * i, &colour, sizeof colour);
    }
}

void picture_decode(const VideoFormat *format, const uint8_t *frame, Image *image)
{
    const uint8_t *high_bytes = frame + cell_count(format) * tile_size(format);
    SnesVideoMemory memory = {frame, high_bytes + format->palette_bytes, format->depth, true};
    for (uint32_t cell = 0; cell < cell_count(format); cell++) {
        snes_draw(&memory,
                  (uint16_t)(format->palette_bytes ? (uint32_t)high_bytes[cell] << 8 | (cell & 0xFF) : cell),
                  image, cell);
    }
}
