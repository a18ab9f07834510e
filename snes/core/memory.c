#include "memory.h"

#include "rules/object.h"

Pool vram_pool, cgram_pool;
static Pool wram_pool, channel_pool;

void memory_start(void)
{
    vram_pool.count = cgram_pool.count = wram_pool.count = channel_pool.count = 0;
    vram_pool.message = "Out of VRAM";
    cgram_pool.message = "Out of colours";
    wram_pool.message = "Out of WRAM";
    channel_pool.message = "Out of DMA channels";
    objects_release = memory_release;
}

void memory_release(uint8_t owner)
{
    pool_release(&vram_pool, owner);
    pool_release(&cgram_pool, owner);
    pool_release(&wram_pool, owner);
    pool_release(&channel_pool, owner);
}

uint16_t memory_take(Pool *pool, const PoolZone *zone, uint16_t size)
{
    object_self->owns_memory = true;
    return pool_take(pool, zone, size, (uint8_t)(object_self->handle & OBJECT_SLOT_MASK));
}

Far memory_wram(uint16_t size)
{
    /* In pages. A block that is aligned to its own size cannot cross from one bank into the next. */
    static PoolZone zone = {0x20, 0x200, 1};
    uint16_t pages = (uint16_t)((size >> 8) + ((size & 0xFF) != 0));
    for (zone.alignment = 1; zone.alignment < pages; zone.alignment <<= 1) {
    }
    return (Far)(0x7E0000UL + ((Far)memory_take(&wram_pool, &zone, pages) << 8));
}

uint16_t memory_vram(const PoolZone *zone, uint16_t words)
{
    return memory_take(&vram_pool, zone, words);
}

uint8_t memory_layer_colours(uint16_t colours)
{
    static const PoolZone zone = {0, 128, 16};
    return (uint8_t)memory_take(&cgram_pool, &zone, colours);
}

uint8_t memory_dma_channel(void)
{
    static const PoolZone zone = {1, 8, 1};
    return (uint8_t)memory_take(&channel_pool, &zone, 1);
}
