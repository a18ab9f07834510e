/* The allocator behind WRAM, VRAM, CGRAM and the DMA channels: ranges of units, each with an owner. */
#ifndef SNES_POOL_H
#define SNES_POOL_H

#include "portable.h"

#define POOL_MOST_BLOCKS 24
#define POOL_NOTHING 0xFFFFU

typedef struct {
    uint16_t start, end;
    uint8_t owner;
} PoolBlock;

/* Set the message and zero the rest to begin. */
typedef struct {
    const char *message; /* for when it is full */
    uint8_t count;
    PoolBlock blocks[POOL_MOST_BLOCKS]; /* in order */
} Pool;

/* Where a block may lie. Its start is a multiple of `alignment`, a power of two. `end` is at most $8000. */
typedef struct {
    uint16_t start, end, alignment;
} PoolZone;

/* The lowest place that fits. If there is none it is a fault, and then POOL_NOTHING. */
uint16_t pool_take(Pool *pool, const PoolZone *zone, uint16_t size, uint8_t owner);
/* Frees all the blocks of an owner. */
void pool_release(Pool *pool, uint8_t owner);

#endif
