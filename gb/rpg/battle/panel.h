/* The panel below the scene: the heroes' names and gauges, and under them two lines for a message or a menu.
 */
#pragma once

#include "gb/lib/window.h"
#include "gb/rpg/battle/stage.h"

/* In tiles. Each hero has PANEL_HERO_COLUMNS. */
enum { PANEL_ROWS = 6, PANEL_HERO_COLUMNS = 6, PANEL_COLUMNS = 17, PANEL_GAUGE_ROW = 1, PANEL_TEXT_ROW = 2 };

/* The upper line is set low, so it takes two rows. */
enum {
    TILE_HERO_GAUGES = TILE_PANEL + WINDOW_SKIN_TILES,
    TILE_UPPER_LINE = TILE_HERO_GAUGES + SIDE_SIZE * PANEL_HERO_COLUMNS,
    TILE_LOWER_LINE = TILE_UPPER_LINE + 2 * PANEL_COLUMNS,
    TILE_NAMES = TILE_LOWER_LINE + PANEL_COLUMNS,
};

void panel_begin(void) BANKED;
/* Empties the two lines. */
void panel_clear(void) BANKED;
/* Shows a word in place of all that was there. */
void panel_say(uint8_t word) BANKED;
/* The same for a fighter's name. */
void panel_say_name(uint8_t fighter) BANKED;
/* Shows a word below that, if each takes one line; otherwise as panel_say. */
void panel_add(uint8_t word) BANKED;
/* Waits for A or B, with a mark that says so. */
void panel_await(void) BANKED;
/* Makes a fighter's name one of the arguments of a word. */
void panel_name(uint8_t argument, uint8_t fighter) BANKED;
/* panel_add, of a fighter's exact HP and armor. */
void panel_add_health(uint8_t fighter) BANKED;
