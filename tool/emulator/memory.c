#include "emulator/backend.h"

#include <string.h>

typedef struct {
    Area area; /* AREA_COUNT for nothing */
    size_t offset;
} Place;

static Place place_on_snes(uint32_t bank, uint32_t address)
{
    if (bank == 0x7E || bank == 0x7F) {
        return (Place){AREA_WRAM, (bank - 0x7E) << 16 | address};
    }
    return (Place){address < 0x2000 && !(bank & 0x40) ? AREA_WRAM : AREA_COUNT, address};
}

static Place place_of(const Emulator *emulator, BusAddress bus)
{
    uint32_t bank = bus >> 16;
    uint32_t address = bus & 0xFFFF;
    if (emulator->setup.core == CORE_BSNES) {
        return place_on_snes(bank, address);
    }
    if (address < 0x8000) {
        return (Place){AREA_ROM, address < 0x4000 || bank == 0 ? address : bank * 0x4000 + address - 0x4000};
    }
    if (address < 0xC000) {
        return (Place){address < 0xA000 ? AREA_VRAM : AREA_BATTERY, bank * 0x2000 + (address & 0x1FFF)};
    }
    if (address < HIGH_START) {
        return (Place){AREA_WRAM, (address & 0x1000 ? MAX(bank, 1U) * 0x1000 : 0) + (address & 0xFFF)};
    }
    return (Place){AREA_HIGH, address - HIGH_START};
}

size_t emulator_area_size(Emulator *emulator, Area area)
{
    if (area == AREA_ROM) {
        return emulator->setup.rom_size;
    }
    return area < AREA_COUNT ? emulator->machine.areas[area].size : 0;
}

/* The part of a range that is there. */
static Span span_of(Emulator *emulator, Area area, size_t offset, size_t size)
{
    size_t whole = emulator_area_size(emulator, area);
    if (offset >= whole) {
        return (Span){0};
    }
    uint8_t *data = area == AREA_ROM ? emulator->rom : emulator->machine.areas[area].data;
    if (area == AREA_HIGH) {
        data = emulator->high;
        if (!emulator->high_is_fresh) {
            emulator->backend->copy_high(&emulator->machine, data, false);
            emulator->high_is_fresh = true;
        }
    }
    return (Span){data + offset, MIN(size, whole - offset)};
}

void emulator_read_area(Emulator *emulator, Area area, size_t offset, void *data, size_t size)
{
    Span span = span_of(emulator, area, offset, size);
    if (span.size < size) {
        memset(data, 0xFF, size);
    }
    if (span.size) {
        memcpy(data, span.data, span.size);
    }
}

void emulator_write_area(Emulator *emulator, Area area, size_t offset, const void *data, size_t size)
{
    Span span = span_of(emulator, area, offset, size);
    if (!span.size) {
        return;
    }
    memcpy(span.data, data, span.size);
    Span running = emulator->machine.areas[AREA_ROM];
    if (area == AREA_ROM && offset + span.size <= running.size) {
        memcpy(running.data + offset, data, span.size);
    } else if (area == AREA_HIGH) {
        emulator->backend->copy_high(&emulator->machine, emulator->high, true);
    }
}

/* No area or bank ends inside a page of 256 bytes. */
static size_t run_length(BusAddress address, size_t size)
{
    return MIN(size, 0x100 - (address & 0xFF));
}

void emulator_read(Emulator *emulator, BusAddress address, void *data, size_t size)
{
    for (size_t done = 0, run; done < size; done += run, address += (BusAddress)run) {
        Place place = place_of(emulator, address);
        run = run_length(address, size - done);
        emulator_read_area(emulator, place.area, place.offset, (uint8_t *)data + done, run);
    }
}

void emulator_write(Emulator *emulator, BusAddress address, const void *data, size_t size)
{
    for (size_t done = 0, run; done < size; done += run, address += (BusAddress)run) {
        Place place = place_of(emulator, address);
        run = run_length(address, size - done);
        emulator_write_area(emulator, place.area, place.offset, (const uint8_t *)data + done, run);
    }
}

uint8_t emulator_peek(Emulator *emulator, BusAddress address)
{
    uint8_t value = 0;
    emulator_read(emulator, address, &value, 1);
    return value;
}

uint16_t emulator_peek16(Emulator *emulator, BusAddress address)
{
    return (uint16_t)(emulator_peek(emulator, address) | emulator_peek(emulator, address + 1) << 8);
}
