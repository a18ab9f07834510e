#include "pool.h"

#include <string.h>

void (*fault_handler)(const char *message);

uint16_t pool_take(Pool *pool, const PoolZone *zone, uint16_t size, uint8_t owner)
{
    register PoolBlock *block = pool->blocks;
    uint16_t mask = (uint16_t)(zone->alignment - 1);
    uint16_t start = (uint16_t)((zone->start + mask) & ~mask);
    uint8_t after = pool->count;
    for (; after && (block->start < start || block->start - start < size); --after, ++block) {
        if (block->end > start) {
            start = (uint16_t)((block->end + mask) & ~mask);
        }
    }
    if (pool->count == POOL_MOST_BLOCKS || start > zone->end || zone->end - start < size) {
        fault_handler(pool->message);
        return POOL_NOTHING;
    }
    memmove(block + 1, block, after * sizeof(PoolBlock));
    block->start = start;
    block->end = (uint16_t)(start + size);
    block->owner = owner;
    ++pool->count;
    return start;
}

void pool_release(Pool *pool, uint8_t owner)
{
    register PoolBlock *block = pool->blocks;
    uint8_t after = pool->count;
    while (after--) {
        if (block->owner == owner) {
            memmove(block, block + 1, after * sizeof(PoolBlock));
            --pool->count;
        } else {
            ++block;
        }
    }
}
