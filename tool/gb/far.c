/* gb/lib/far.h on the host. */
#include "gb/pack.h"

#include <assert.h>
#include <string.h>

static const uint8_t *rom_bytes;
static size_t rom_size;

void far_use_rom(const uint8_t *rom, size_t size)
{
    rom_bytes = rom;
    rom_size = size;
}

static size_t position(const Far *far, uint16_t offset)
{
    return (size_t)far->bank * BANK_SIZE + far->address % BANK_SIZE + offset;
}

void far_copy(void *to, const Far *from, uint16_t offset, uint16_t size)
{
    assert(position(from, offset) + size <= rom_size);
    memcpy(to, rom_bytes + position(from, offset), size);
}

uint8_t far_byte(const Far *from, uint16_t offset)
{
    assert(position(from, offset) < rom_size);
    return rom_bytes[position(from, offset)];
}

void far_seek(Far *far, uint16_t offset)
{
    size_t at = position(far, offset);
    *far = (Far){(uint16_t)(BANK_SIZE + at % BANK_SIZE), (uint16_t)(at / BANK_SIZE)};
}
