/* The field on the screen. The body is tiles, and the head and the tail are sprites that glide between cells.
 */
#pragma once

#include "gb/lib/compiler.h"

enum { LOOK_CALM, LOOK_HUNGRY, LOOK_ALARMED, LOOK_DAZED };
enum { CELL_PIXELS = 8 };

/* Draws a new field. `speed` counts from 0. */
void board_start(uint8_t speed, uint16_t best);
/* Moves the snake the way that field_aim was given, in the rules and on the screen. Returns whether it is
 * about to eat. */
bool board_move(uint8_t way);
/* Half-way to the next cell, the tail's tile changes or the apple is gone. */
void board_arrive(void);
/* `behind` is how many pixels the head and the tail still have to glide. */
void board_draw(uint8_t behind, uint8_t look);
