/* The rules of Snake. Nothing here loops over the snake or the field during a game, so a move costs the same
 * at any length. */
#pragma once

#include "gb/lib/compiler.h"

/* A cell is numbered as in the Game Boy's tile map. */
#define CELL_AT(x, y) ((uint16_t)((y)*ROW + (x)))
enum { ROW = 32, FIELD_LEFT = 1, FIELD_TOP = 2, FIELD_WIDTH = 18, FIELD_HEIGHT = 15 };
enum { FIELD_CELLS = FIELD_WIDTH * FIELD_HEIGHT, ALL_CELLS = (FIELD_TOP + FIELD_HEIGHT + 1) * ROW };
enum { FIRST_LENGTH = 3, NO_CELL = 0 };

/* In the order of the keys' bits. */
enum { WAY_RIGHT, WAY_LEFT, WAY_UP, WAY_DOWN, WAYS };
#define OPPOSITE(way) ((uint8_t)((way) ^ 1))

/* A cell of the snake holds the way to the next one towards the head. The head's holds the way that it came.
 */
enum { FREE = WAYS, WALL };
extern uint8_t cells[ALL_CELLS];

extern uint16_t head, tail;
extern uint16_t apple; /* NO_CELL once the snake fills the field */
extern uint16_t free_count;

void field_start(void);
/* Picks the way of the next move, and returns whether it is open. The head may follow right behind the tail.
 */
bool field_aim(uint8_t way);
/* Makes that move, which must be open. Returns whether the snake ate, and so grew. */
bool field_move(void);
