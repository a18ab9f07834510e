#include "panel.h"

#include "gb/lib/all.h"

enum { COLUMNS = SCREEN_WIDTH / 8, INSIDE = COLUMNS - 2 };
enum { FIRST_TEXT_TILE = VRAM_FIRST_WINDOW_TILE + WINDOW_SKIN_TILES };

static uint8_t rows;

/* Lines are a tile and a half apart, so the second is set low and takes twice the tiles. */
static const uint8_t line_rows[] = {1, 2, 4}, line_tiles[] = {0, INSIDE, 3 * INSIDE};

void panel_open(uint8_t lines)
{
    rows = (uint8_t)(2 + (3 * lines) / 2);
    window_begin(TILE_MAP_1, VRAM_FIRST_WINDOW_TILE, 0);
    window_frame(0, 0, COLUMNS, rows);
}

void panel_print(uint8_t line)
{
    window.tile = (uint8_t)(FIRST_TEXT_TILE + line_tiles[line]);
    window_print(1, line_rows[line], INSIDE, line == 1 ? WINDOW_CENTRE | TEXT_LOW : WINDOW_CENTRE);
}

void panel_say(uint8_t line, const char *string)
{
    text_clear();
    text_add_string(string);
    panel_print(line);
}

void panel_show(void)
{
    window_show((uint8_t)(rows * 8));
}

void panel_close(void)
{
    window_show(0);
}
