/* Text in a window. It works on globals, for which SDCC writes far quicker code. */
#include "gb/lib/banked.h"

#include "gb/lib/vram.h"
#include "gb/lib/window.h"

enum { PADDING = 3 };

/* Takes the pen past cells that get no ink. */
static void pass_cells(uint8_t count)
{
    if (count != 0 && !(text_pen.style & WINDOW_TIGHT)) {
        uint8_t paper = (uint8_t)(window.first_tile + WINDOW_TILE_PAPER);
        vram_fill(text_pen.cell, paper, count);
        if (text_pen.style & TEXT_LOW) {
            vram_fill(text_pen.cell + TILE_MAP_SIDE, paper, count);
        }
    }
    text_pen.cell += count;
    text_pen.columns -= count;
}

static void align(uint8_t end)
{
    uint8_t room = (uint8_t)(text_pen.columns << 3);
    uint8_t width = text_measure(end);
    uint8_t indent = width < room ? (uint8_t)(room - width) : 0;
    if (text_pen.style & WINDOW_CENTRE) {
        indent >>= 1;
    }
    window_pace();
    pass_cells(indent >> 3);
    text_pen.shift = indent & 7;
}

/* Uses the build's drawing of the text up to `end`, if there is one. */
static bool copy_drawn(uint8_t end)
{
    uint8_t length = text_drawn_line.length;
    if (length == 0 || text_pen.shift != 0 || (uint8_t)(text_start + length) != end) {
        text_drawn_line.length = 0;
        return false;
    }
    if (window.still && !window.addressing && (LCDC & (LCDC_ON | LCDC_OBJ_ON | LCDC_WINDOW_ON)) == LCDC_ON) {
        text_burst_drawn();
        return true;
    }
    while (text_copy_drawn(window.busy_until) != 0) {
        window_pace();
    }
    return true;
}

/* Draws from `text_start` to `end`, where the pen's cell, columns and style say. */
static void print(uint8_t end)
{
    window_pace();
    text_pen.shift = text_pen.style & WINDOW_PADDED ? PADDING : 0;
    if (text_pen.style & (WINDOW_RIGHT | WINDOW_CENTRE)) {
        align(end);
    }
    static uint8_t affordable, beyond;
    affordable = (uint8_t)(window.last_tile - window.tile + 1);
    if (text_pen.style & TEXT_LOW) {
        affordable >>= 1;
    }
    beyond = 0;
    if (text_pen.columns > affordable) {
        beyond = (uint8_t)(text_pen.columns - affordable);
        text_pen.columns = affordable;
    }
    text_pen.tile = window.tile;
    text_pen.next = copy_drawn(end) ? end : text_start;
    while (text_pen.next != end) {
        window_pace();
        text_draw(end, window.busy_until);
    }
    text_end_line();
    window.tile = text_pen.tile;
    if (!(text_pen.style & WINDOW_TIGHT)) {
        window_pace();
        text_pen.columns += beyond;
        pass_cells(text_pen.columns);
    }
    window_pace();
}

void window_print(uint8_t x, uint8_t y, uint8_t columns, uint8_t style) BANKED
{
    text_pen.cell = TILE_MAP_AT(window.map, x, y);
    text_pen.columns = columns;
    text_pen.style = style | window.addressing;
    print(text_end);
    text_drawn_line.length = 0;
}

/* The second byte of a glyph may have the value of a space. */
static bool is_space(uint8_t at)
{
    return text_ring[at] == ' ' && (text_ring[(uint8_t)(at - 1)] & 0xF0) != TEXT_LEAD;
}

static uint8_t skip_spaces(uint8_t at)
{
    while (at != text_end && text_ring[at] == ' ') {
        at++;
    }
    return at;
}

static uint8_t find_line_end(uint8_t columns)
{
    if (text_drawn_line.length != 0 && text_drawn_line.columns <= columns) {
        uint8_t drawn_end = (uint8_t)(text_start + text_drawn_line.length);
        /* More may have been added to the line since. */
        uint8_t after = skip_spaces(drawn_end);
        if (after == text_end || text_ring[after] < TEXT_LEAD) {
            return drawn_end;
        }
    }
    uint8_t end = text_fit((uint8_t)(columns << 3));
    if (end == text_end || text_ring[end] < TEXT_LEAD) {
        return end;
    }
    for (uint8_t at = end; at != text_start; at--) {
        if (is_space(at)) {
            return at;
        }
    }
    return end;
}

bool window_print_lines(uint8_t x, uint8_t y, uint8_t columns, uint8_t lines, uint8_t style) BANKED
{
    uint8_t *cell = TILE_MAP_AT(window.map, x, y);
    for (; lines != 0; lines--, style ^= TEXT_LOW) {
        window_pace();
        uint8_t end = find_line_end(columns);
        text_pen.cell = cell;
        text_pen.columns = columns;
        text_pen.style = style | window.addressing;
        print(end);
        end = skip_spaces(end);
        if (end != text_end && text_ring[end] < TEXT_LEAD) {
            end++;
        }
        text_start = end;
        cell += style & TEXT_LOW ? 2 * TILE_MAP_SIDE : TILE_MAP_SIDE;
    }
    return text_start != text_end;
}
