/* Writing to VRAM. Each of these is safe at any time: with the LCD on they wait for the gaps between lines,
 * and move about 8 bytes a line (16 on the CGB). They write to the VRAM bank in VBK; leave that at 0
 * afterwards. */
#pragma once

#include "gb/lib/far.h"
#include "gb/lib/hardware.h"

/* Tiles are numbered 0 to 383 from $8000. A tile map holds the low byte of the number. */
#define VRAM_TILE(number) (VRAM + (uint16_t)(number)*TILE_BYTES)
#define TILE_MAP_AT(map, x, y) ((map) + (uint16_t)(y)*TILE_MAP_SIDE + (x))

/* How the tiles are shared out while a map (map.h) or a full-screen picture shows. */
enum {
    VRAM_SPRITE_TILES = 64,
    VRAM_FIRST_WINDOW_TILE = 64,
    VRAM_WINDOW_TILES = 104,
    VRAM_FIRST_MAP_TILE = 168,
    VRAM_MAP_TILES = 216,
    WINDOW_PALETTE = 7,
};

void vram_put(uint8_t *to, uint8_t value);
void vram_copy(uint8_t *to, const void *from, uint16_t size);
void vram_copy_far(uint8_t *to, const Far *from, uint16_t offset, uint16_t size);
void vram_fill(uint8_t *to, uint8_t value, uint16_t size);
/* Down a column of a tile map. `count` is 1 or more. */
void vram_copy_down(uint8_t *to, const uint8_t *from, uint8_t count);

/* The queue is for tiles that must change with the frame, such as a sprite's. It holds what a DMG can copy in
 * one VBlank: VRAM_QUEUE_TILES in up to three pieces, or fewer in more. They go to VRAM bank 0. */
enum { VRAM_QUEUE_TILES = 8 };

typedef struct {
    Far from; /* RAM will do as well, with any bank; leave it alone until frame_wait */
    uint8_t *to;
    uint8_t count; /* tiles */
} VramTransfer;

/* False if there is no room in this frame. */
bool vram_queue(const VramTransfer *transfer);
