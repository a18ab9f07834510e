/* The panel below the scene: the heroes' names and gauges, and under them two lines for a message or a menu.
 */
#pragma once

#include "gb/lib/window.h"
#include "gb/rpg/battle/stage.h"

/* In tiles. Each hero has HUD_HERO_COLUMNS. */
enum { HUD_ROWS = 6, HUD_HERO_COLUMNS = 6, HUD_GAUGE_ROW = 1, HUD_TEXT_ROW = 2 };

/* The upper line is set low, so it takes two rows. */
enum {
    TILE_HERO_GAUGES = TILE_HUD + WINDOW_SKIN_TILES,
    TILE_UPPER_LINE = TILE_HERO_GAUGES + SIDE_SIZE * HUD_HERO_COLUMNS,
    TILE_LOWER_LINE = TILE_UPPER_LINE + 2 * HUD_COLUMNS,
    TILE_NAMES = TILE_LOWER_LINE + HUD_COLUMNS,
};

void hud_begin(void) BANKED;
/* Empties the two lines. */
void hud_clear(void) BANKED;
/* Shows a word in place of all that was there. */
void hud_say(uint8_t word) BANKED;
/* The same for a fighter's name. */
void hud_say_name(uint8_t fighter) BANKED;
/* Shows a word below that, if each takes one line; otherwise as hud_say. */
void hud_add(uint8_t word) BANKED;
/* Waits for a button, with a mark that says so. */
void hud_await(void) BANKED;
/* Shows a skill's description, and awaits each page of it. */
void hud_explain(uint8_t skill) BANKED;
/* Makes a fighter's name one of the arguments of a word. */
void hud_name(uint8_t argument, uint8_t fighter) BANKED;
/* hud_add, of a fighter's exact HP and armor. */
void hud_add_health(uint8_t fighter) BANKED;
