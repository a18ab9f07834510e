/* Checks the library's core from inside a ROM: each global ends up as 1 if its part works. */
#include "gb/lib/banks.h"
#include "gb/lib/frame.h"
#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/lib/scratch.h"
#include "gb/lib/sprites.h"
#include "gb/lib/vram.h"

#include <string.h>

uint8_t memory_works, far_works, vram_works, queue_works, metasprites_work, presses, repeats;
uint8_t initialized = 42;

static uint8_t *const expected = scratch;
static uint8_t *const found = scratch + 1024;

static bool check_memory(void)
{
    for (uint16_t size = 0; size < 600; size += size < 10 ? 1 : 83) {
        memset(found, 7, 700);
        memset(found + 1, 9, size);
        memcpy(expected, found, 700);
        if (expected[0] != 7 || expected[size] != (size ? 9 : 7) || expected[size + 1] != 7) {
            return false;
        }
    }
    return true;
}

/* Past the end of bank 1 comes bank 2, which in a ROM of two banks is bank 0 again. */
static bool check_far(void)
{
    Far far = {0x7F00, 1};
    bank_switch(1);
    memcpy(expected, (const void *)0x7FF0, 0x10);
    bank_switch(2);
    memcpy(expected + 0x10, (const void *)0x4000, 0x200);
    bank_switch(1);
    far_copy(found, &far, 0xF0, 0x210);
    uint8_t byte = far_byte(&far, 0x250);
    far_seek(&far, 0xC123);
    return memcmp(found, expected, 0x210) == 0 && byte == expected[0x160] && far.bank == 5 &&
           far.address == 0x4023 && bank_switch(1) == 1;
}

static bool vram_holds_expected(uint16_t size)
{
    screen_off();
    bool same = memcmp(VRAM_TILE(16), expected, size) == 0;
    frame_wait();
    return same;
}

/* Ten sprites on a line make the gaps as short as they get. */
static bool check_vram(void)
{
    sprites_begin();
    for (uint8_t i = 0; i < OAM_ENTRIES; i++) {
        OamEntry sprite = {(uint8_t)(OAM_TOP + i / 10 * 32), (uint8_t)(i % 10 * 16 + 5), 0, 0};
        sprite_draw(&sprite);
    }
    sprites_end();
    frame_wait();
    for (uint8_t round = 0; round < 8; round++) {
        screen.scx = round;
        uint16_t size = 1000 + round;
        for (uint16_t i = 0; i < size; i++) {
            expected[i] = (uint8_t)(i * 7 + round);
        }
        vram_copy(VRAM_TILE(16), expected, size);
        vram_fill(VRAM_TILE(17), round, 300 + round);
        memset(expected + TILE_BYTES, round, 300 + round);
        if (!vram_holds_expected(size)) {
            return false;
        }
    }
    return true;
}

static bool check_queue(void)
{
    memcpy(expected, (const void *)0x150, 256);
    VramTransfer transfer = {{0x150, 1}, VRAM_TILE(16), 3};
    uint8_t tiles = 0;
    for (; vram_queue(&transfer); transfer.count = tiles == 6 ? 2 : 3) {
        tiles += transfer.count;
        transfer.from.address += transfer.count * TILE_BYTES;
        transfer.to += transfer.count * TILE_BYTES;
    }
    frame_wait();
    return tiles == VRAM_QUEUE_TILES && vram_holds_expected(VRAM_QUEUE_TILES * TILE_BYTES);
}

static bool check_metasprites(void)
{
    static const OamEntry parts[] = {
        {0, 0xF8, 0, 0}, {16, 0, 2, ATTRIBUTE_FLIP_X}, {METASPRITE_END, 0, 0, 0}};
    static const OamEntry plain = {50, 60, 10, 1}, mirrored = {50, 60, 10, ATTRIBUTE_FLIP_X};
    static const OamEntry drawn[] = {
        {50, 52, 10, 1}, {66, 60, 12, ATTRIBUTE_FLIP_X | 1}, {50, 60, 10, ATTRIBUTE_FLIP_X}, {66, 52, 12, 0}};
    sprites_begin();
    metasprite_draw(&plain, parts);
    metasprite_draw(&mirrored, parts);
    sprites_end();
    return memcmp(shadow_oam, drawn, sizeof drawn) == 0 && shadow_oam[COUNT_OF(drawn)].y == 0;
}

int main(void)
{
    memory_works = check_memory();
    far_works = check_far();
    vram_works = check_vram();
    queue_works = check_queue();
    metasprites_work = check_metasprites();
    fade_out(FADE_BLACK);
    for (;;) {
        frame_wait();
        presses += joypad_pressed == KEY_LEFT;
        repeats += joypad_repeated == KEY_LEFT;
    }
}
