/* The game's data, and its screens. Each screen returns when the player leaves it. */
#pragma once

#include "rules/layout.h"
#include "rules/screens.h"

extern CityLayout city_layout;

/* Leaves a city open. */
void title_run(void) BANKED;
/* Until the player quits or goes bankrupt. */
void play_run(void) BANKED;
void tools_run(void) BANKED;
void inspector_run(Cell cell) BANKED;
/* False if the player quits. */
bool menu_run(void) BANKED;
void budget_run(void) BANKED;
void bank_run(void) BANKED;
void maps_run(void) BANKED;
void graphs_run(void) BANKED;
/* True if it has moved the cursor to the scene of some news. */
bool news_run(void) BANKED;
/* True if it has started a fire. */
bool options_run(void) BANKED;
void help_run(void) BANKED;
void name_run(void) BANKED;
void slots_save(void) BANKED;
/* False if the player backs out. */
bool slots_load(void) BANKED;

/* The cursor's cell, and what A does there. */
extern uint8_t play_x, play_y;
extern Kind play_tool;
/* For playtests: the last EditResult, and a count of them. */
extern uint8_t play_result, play_edits;
/* Puts the cursor and the view there at once. */
void play_go_to(Cell cell) BANKED;

extern bool music_is_off;

/* Minimaps and graphs are drawn on a canvas in LAYER_QUEUE, while the model is settled. It borrows the map's
 * tiles and colours until canvas_close. */
enum { CANVAS_ATTRIBUTES = 0x08 };
void canvas_show(uint8_t rows) BANKED;
/* From RAM. */
void canvas_set_colors(const uint16_t *colors) BANKED;
/* A swatch of an ink (gb/lib/plot.h), and then the composed text. */
void canvas_legend(uint8_t x, uint8_t y, uint8_t ink) BANKED;
void canvas_close(void) BANKED;

/* Clears the whole screen for a minimap. Draw the first before placing it. */
void minimap_open(void) BANKED;
void minimap_draw(uint8_t which, bool marks_view) BANKED;
void minimap_place(void) BANKED;
