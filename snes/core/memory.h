/* Memory and channels for the running object, which keeps them until it is removed. Running out is a fault.
 */
#ifndef SNES_MEMORY_H
#define SNES_MEMORY_H

#include "rules/pool.h"

/* In words. Sprites reach only the last quarter, and a layer only 1024 tiles from its base. */
extern Pool vram_pool;
/* In colours. Layers have the first half, unless they have 8 bits a pixel, and sprites the second. */
extern Pool cgram_pool;

/* The owner of what no one object owns is a number from here up. */
#define MEMORY_SHARED 0x80

void memory_start(void);
void memory_release(uint8_t owner);

uint16_t memory_take(Pool *pool, const PoolZone *zone, uint16_t size);
/* Of the 56 KiB in bank $7E that no pointer reaches, and all of bank $7F, in steps of 256 bytes. */
Far memory_wram(uint16_t size);
uint16_t memory_vram(const PoolZone *zone, uint16_t words);
/* The first of some whole palettes for a layer. */
uint8_t memory_layer_colours(uint16_t colours);
/* 1 to 7: the blank has channel 0. */
uint8_t memory_dma_channel(void);

#endif
