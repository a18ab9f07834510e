#include "text.h"

#include "art.h"
#include "display.h"
#include "far.h"
#include "memory.h"

#include <string.h>

#define CELLS (TEXT_COLUMNS * TEXT_ROWS)
#define GLYPHS 96
#define LARGE_GLYPHS 64
#define MAP_IN_FRONT 0x2000
#define MAP_NEXT_PALETTE 0x400
#define TILE_BASE 0x4000

static uint16_t small_glyphs[GLYPHS], large_base, map_address;
static Far large_map, buffer;
static bool changed;

/* Returns what to add to the entries of the font's map. */
static uint16_t load_font(const ArtRecord *font, uint8_t colours)
{
    static const PoolZone zone = {TILE_BASE, 0x8000U, 16};
    uint16_t tiles = memory_vram(&zone, font->tile_bytes / 2);
    display_queue_vram(tiles, font->tiles, font->tile_bytes);
    return (uint16_t)((tiles - TILE_BASE) / 16 + (colours << 6) + MAP_IN_FRONT);
}

static void init(const void *argument)
{
    static const PoolZone map_zone = {0x4000, 0x6000, 0x400};
    uint8_t number = *(const uint8_t *)argument;
    const ArtRecord *font = art_find(number);
    uint8_t colours = memory_layer_colours(font->colour_bytes / 2);
    map_address = memory_vram(&map_zone, CELLS);
    display_queue_colours(colours, font->colours, font->colour_bytes);
    far_copy_adding(FAR_OF(small_glyphs), font->map, GLYPHS, load_font(font, colours));
    font = art_find(number + 1);
    large_base = load_font(font, colours);
    large_map = font->map;
    buffer = memory_wram(CELLS * 2);
    far_fill(buffer, CELLS, small_glyphs[0]);
    changed = true;
    IO(BG2SC) = (uint8_t)(map_address >> 8);
    ppu.bg2.y = (uint16_t)-display_top;
    ppu.tile_bases |= TILE_BASE >> 8;
    ppu.layers |= TM_BG2;
}

static void play(void)
{
    if (changed) {
        changed = false;
        display_queue_vram(map_address, buffer, CELLS * 2);
    }
}

const Class text_class = {"text", PROPERTY_SCENE, init, play, NULL, NULL, 0};

void text_print(uint8_t column, uint8_t row, uint8_t style, const char *text)
{
    static uint16_t cells[2][TEXT_COLUMNS], four[4];
    static uint8_t count, glyph, side, line;
    size_t width;
    side = style & TEXT_LARGE ? 2 : 1;
    width = strlen(text) * side;
    if (column == TEXT_CENTRED) {
        column = width < TEXT_COLUMNS ? (uint8_t)((TEXT_COLUMNS - width) / 2) : 0;
    }
    for (count = 0; *text && column + count + side <= TEXT_COLUMNS; ++text, count += side) {
        glyph = (uint8_t)(*text - ' ');
        if (glyph >= GLYPHS) {
            glyph = '?' - ' ';
        }
        if (side == 1) {
            cells[0][count] = small_glyphs[glyph];
            continue;
        }
        if (glyph >= LARGE_GLYPHS) {
            glyph -= 'a' - 'A';
        }
        far_copy_adding(FAR_OF(four), large_map + glyph * (uint16_t)sizeof four, 4, large_base);
        memcpy(&cells[0][count], four, sizeof four / 2);
        memcpy(&cells[1][count], four + 2, sizeof four / 2);
    }
    for (line = 0; line < side && row + line < TEXT_ROWS; ++line) {
        far_copy_adding(buffer + (uint16_t)(((row + line) * TEXT_COLUMNS + column) * 2), FAR_OF(cells[line]),
                        count, style & TEXT_GOLD ? MAP_NEXT_PALETTE : 0);
    }
    changed = true;
}
