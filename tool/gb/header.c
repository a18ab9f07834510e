#include "gb/header.h"

#include <glib.h>
#include <string.h>

enum {
    TITLE = 0x134,
    TITLE_LENGTH = 11,
    CGB_SUPPORT = 0x143,
    CARTRIDGE_TYPE = 0x147,
    ROM_SIZE = 0x148,
    RAM_SIZE = 0x149,
    DESTINATION = 0x14A,
    HEADER_CHECKSUM = 0x14D,
    GLOBAL_CHECKSUM = 0x14E,
};

enum { MBC5 = 0x19, MBC5_RAM_BATTERY = 0x1B, OVERSEAS = 1, LARGEST_SIZE_CODE = 8 };

static void write_title(uint8_t *to, const char *title)
{
    char *ascii = g_str_to_ascii(title, "C");
    size_t length = 0;
    for (const char *letter = ascii; *letter && length < TITLE_LENGTH; letter++) {
        if (g_ascii_isalnum(*letter) || (*letter == ' ' && length)) {
            to[length++] = (uint8_t)g_ascii_toupper(*letter);
        }
    }
    g_free(ascii);
}

static uint8_t ram_size_code(size_t battery)
{
    if (battery == 0) {
        return 0;
    }
    if (battery <= 8 << 10) {
        return 2;
    }
    return battery <= 32 << 10 ? 3 : 4;
}

static uint8_t header_sum(const uint8_t *bytes)
{
    uint8_t sum = 0;
    for (size_t at = TITLE; at < HEADER_CHECKSUM; at++) {
        sum = (uint8_t)(sum - bytes[at] - 1);
    }
    return sum;
}

bool header_fits(const Bytes *rom)
{
    const uint8_t *bytes = rom->items;
    return rom->count >= HEADER_END && bytes[HEADER_CHECKSUM] == header_sum(bytes) &&
           bytes[ROM_SIZE] <= LARGEST_SIZE_CODE && rom->count >= (size_t)2 * BANK_SIZE << bytes[ROM_SIZE];
}

void header_write(Bytes *rom, const char *title, Hardware hardware, size_t battery)
{
    static const uint8_t cgb_flags[] = {[HARDWARE_BOTH] = 0x80, [HARDWARE_DMG] = 0, [HARDWARE_CGB] = 0xC0};
    uint8_t *bytes = rom->items;
    memset(bytes + TITLE, 0, HEADER_END - TITLE);
    write_title(bytes + TITLE, title);
    bytes[CGB_SUPPORT] = cgb_flags[hardware];
    bytes[CARTRIDGE_TYPE] = battery ? MBC5_RAM_BATTERY : MBC5;
    bytes[ROM_SIZE] = (uint8_t)__builtin_ctzl(rom->count / (2 * (size_t)BANK_SIZE));
    bytes[RAM_SIZE] = ram_size_code(battery);
    bytes[DESTINATION] = OVERSEAS;
    bytes[HEADER_CHECKSUM] = header_sum(bytes);
    uint16_t sum = 0;
    for (size_t at = 0; at < rom->count; at++) {
        sum = (uint16_t)(sum + bytes[at]);
    }
    bytes[GLOBAL_CHECKSUM] = (uint8_t)(sum >> 8);
    bytes[GLOBAL_CHECKSUM + 1] = (uint8_t)sum;
}
