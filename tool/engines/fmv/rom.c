#include "engines/fmv/rom.h"

#include "base/files.h"

#include <glib.h>
#include <string.h>

enum {
    SMALLEST = 128 << 10,
    LARGEST = 4 << 20,
    HEADER_TITLE = 0xFFC0,
    TITLE_LENGTH = 21,
    HEADER_MAP_MODE = 0xFFD5,
    HEADER_COMPLEMENT = 0xFFDC,
    FAST_HIROM = 0x31,
    WITH_BATTERY = 0x02,
    NORTH_AMERICA = 0x01,
};

Rom rom_new(Context *cx)
{
    Rom rom = {.cx = cx};
    bytes_append(cx, &rom.bytes, NULL, sizeof(Catalogue));
    return rom;
}

Far rom_add(Rom *rom, const void *data, size_t size)
{
    size_t at = rom->bytes.count, bank_end = (at / ROM_BANK_SIZE + 1) * ROM_BANK_SIZE;
    if (at + size > (at < ROM_BANK_SIZE ? ROM_BANK_SIZE - ROM_RUNTIME_SIZE : bank_end)) {
        bytes_append(rom->cx, &rom->bytes, NULL, bank_end - at);
    }
    return (Far)(CATALOGUE_ADDRESS + bytes_append(rom->cx, &rom->bytes, data, size));
}

static uint8_t size_code(size_t size)
{
    return (uint8_t)(g_bit_storage(size) - 11);
}

bool rom_finish(Rom *rom, const Bytes *runtime, const char *title)
{
    size_t size = SMALLEST;
    while (size < rom->bytes.count) {
        size *= 2;
    }
    if (size > LARGEST) {
        diag_error(rom->cx, NOWHERE, "the art and songs take %zu KiB, and a cartridge holds %d",
                   rom->bytes.count >> 10, LARGEST >> 10);
        return false;
    }
    bytes_append(rom->cx, &rom->bytes, NULL, size - rom->bytes.count);
    uint8_t *bytes = rom->bytes.items;
    memcpy(bytes, &rom->catalogue, sizeof(Catalogue));
    memcpy(bytes + ROM_BANK_SIZE - ROM_RUNTIME_SIZE, runtime->items, runtime->count);
    memcpy(bytes + HEADER_TITLE, str_format(rom->cx, "%-*s", TITLE_LENGTH, title), TITLE_LENGTH);
    const uint8_t facts[] = {FAST_HIROM, WITH_BATTERY, size_code(size), size_code(ROM_BATTERY_SIZE),
                             NORTH_AMERICA};
    memcpy(bytes + HEADER_MAP_MODE, facts, sizeof facts);
    /* Whatever the checksum is, its bytes and its complement's add up to this. */
    uint16_t sum = 2 * 0xFF;
    for (size_t i = 0; i < size; i++) {
        sum += bytes[i];
    }
    const uint16_t checks[] = {(uint16_t)~sum, sum};
    memcpy(bytes + HEADER_COMPLEMENT, checks, sizeof checks);
    return true;
}

const char *rom_track_path(Context *cx, const char *rom_path, size_t number)
{
    return str_format(cx, "%s-%zu.pcm", path_with_extension(cx, rom_path, ""), number);
}

Bytes rom_manifest(const Rom *rom, const char *rom_path, size_t tracks)
{
    Context *cx = rom->cx;
    const char *name = path_name(rom_path);
    Bytes text = {0};
    bytes_format(cx, &text,
                 "cartridge region=NTSC\n"
                 "  rom name=\"%s\" size=0x%zx\n"
                 "  ram name=\"%s\" size=0x%x\n"
                 "  map id=rom address=00-3f,80-bf:8000-ffff\n"
                 "  map id=rom address=40-7d,c0-ff:0000-ffff\n"
                 "  map id=ram address=20-3f,a0-bf:6000-7fff mask=0xe000\n"
                 "  msu1\n"
                 "    rom name=\"%s\"\n"
                 "    map id=io address=00-3f,80-bf:2000-2007\n",
                 name, rom->bytes.count, path_with_extension(cx, name, ".srm"), ROM_BATTERY_SIZE,
                 path_with_extension(cx, name, ".msu"));
    for (size_t track = 1; track <= tracks; track++) {
        bytes_format(cx, &text, "    track number=%zu name=\"%s\"\n", track, rom_track_path(cx, name, track));
    }
    return text;
}
