#include "snes/tiles.h"

#include <string.h>

uint16_t snes_colour_pack(Rgba colour)
{
    return (uint16_t)(snes_snap(colour.r) >> 3 | snes_snap(colour.g) >> 3 << 5 |
                      snes_snap(colour.b) >> 3 << 10);
}

Rgba snes_colour_unpack(const uint8_t bytes[2])
{
    uint32_t bits = bytes[0] | (uint32_t)bytes[1] << 8;
    return RGBA(channel_from_5_bits(bits), channel_from_5_bits(bits >> 5), channel_from_5_bits(bits >> 10),
                255);
}

/* Planes go in pairs, and each pair has its rows interleaved. */
static uint32_t plane_offset(uint32_t plane, uint32_t row)
{
    return plane / 2 * 16 + row * 2 + plane % 2;
}

void snes_tile_pack(const uint8_t indices[CELL_PIXELS], uint32_t depth, uint8_t *tile)
{
    for (uint32_t row = 0; row < CELL_SIDE; row++) {
        uint64_t eight;
        memcpy(&eight, indices + row * CELL_SIDE, sizeof eight);
        for (uint32_t plane = 0; plane < depth; plane++) {
            /* The product gathers one bit of each byte, with the leftmost pixel highest. */
            tile[plane_offset(plane, row)] =
                (uint8_t)((eight >> plane & 0x0101010101010101U) * 0x8040201008040201U >> 56);
        }
    }
}

static uint32_t columns_of(const Image *image)
{
    return (image->width + CELL_SIDE - 1) / CELL_SIDE;
}

void snes_draw(const SnesVideoMemory *memory, uint16_t entry, Image *image, uint32_t cell)
{
    const uint8_t *tile = memory->tiles + (entry & SNES_TILE_MASK) * memory->depth * CELL_SIDE;
    uint32_t first = memory->depth == 8 ? 0 : (entry >> SNES_PALETTE_SHIFT & 7U) << memory->depth;
    uint32_t left = cell % columns_of(image) * CELL_SIDE, top = cell / columns_of(image) * CELL_SIDE;
    for (uint32_t i = 0; i < CELL_PIXELS; i++) {
        uint32_t from = snes_flipped(i, entry >> SNES_FLIP_SHIFT), index = 0;
        for (uint32_t plane = 0; plane < memory->depth; plane++) {
            index |= (tile[plane_offset(plane, from / 8)] >> (7 - from % 8) & 1U) << plane;
        }
        uint32_t x = left + i % CELL_SIDE, y = top + i / CELL_SIDE;
        if ((index || memory->backdrop) && x < image->width && y < image->height) {
            *image_at(image, x, y) = snes_colour_unpack(memory->colours + (index ? first + index : 0) * 2);
        }
    }
}

uint32_t snes_cell_count(const Image *image)
{
    return columns_of(image) * ((image->height + CELL_SIDE - 1) / CELL_SIDE);
}

void snes_cut(const Image *image, Cell *cells)
{
    memset(cells, 0, snes_cell_count(image) * sizeof(Cell));
    for (uint32_t y = 0; y < image->height; y++) {
        Cell *row = cells + y / CELL_SIDE * columns_of(image);
        const Rgba *from = image_at(image, 0, y);
        for (uint32_t x = 0; x < image->width; x++) {
            if (from[x].a >= 128) {
                row[x / CELL_SIDE].pixels[y % CELL_SIDE * CELL_SIDE + x % CELL_SIDE].bits =
                    from[x].bits | RGBA(0, 0, 0, 255).bits;
            }
        }
    }
}
