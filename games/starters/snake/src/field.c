#include "field.h"

#include "gb/lib/random.h"

#include <string.h>

enum { START_X = 4, START_Y = 9 };

uint8_t cells[ALL_CELLS];
uint16_t head, tail, apple, free_count;

/* The free cells in no order, and for each cell its entry there. An apple is then one pick from the list. */
static uint16_t free_cells[FIELD_CELLS];
static uint16_t *entries[ALL_CELLS];
static uint16_t pick;
static uint8_t pick_mask;

/* SDCC is quickest with globals. */
static uint8_t aim;
static uint16_t ahead;

static const uint16_t strides[WAYS] = {1, (uint16_t)-1, (uint16_t)-ROW, ROW};

/* Throwing the dice again until they fit could take any time. Going on from the last pick takes a fixed time,
 * and favours no entry in the long run. */
static void place_apple(void)
{
    if (free_count == 0) {
        apple = NO_CELL;
        return;
    }
    if (free_count <= (uint8_t)(pick_mask >> 1)) {
        pick_mask >>= 1;
    }
    pick += (uint8_t)(random_byte() & pick_mask);
    while (pick >= free_count) {
        pick -= free_count;
    }
    apple = free_cells[pick];
}

void field_start(void)
{
    memset(cells, WALL, sizeof cells);
    tail = CELL_AT(START_X, START_Y);
    head = tail + FIRST_LENGTH - 1;
    free_count = 0;
    for (uint16_t row = CELL_AT(FIELD_LEFT, FIELD_TOP); row < CELL_AT(0, FIELD_TOP + FIELD_HEIGHT);
         row += ROW) {
        for (uint16_t cell = row; cell < row + FIELD_WIDTH; cell++) {
            if (cell >= tail && cell <= head) {
                cells[cell] = WAY_RIGHT;
            } else {
                cells[cell] = FREE;
                entries[cell] = &free_cells[free_count];
                free_cells[free_count++] = cell;
            }
        }
    }
    pick = random_word_below(free_count);
    pick_mask = UINT8_MAX;
    place_apple();
}

bool field_aim(uint8_t way)
{
    aim = way;
    ahead = head + strides[way];
    return cells[ahead] == FREE || ahead == tail;
}

/* Gives the head's entry in the list to another cell. */
static void hand_over(uint16_t cell)
{
    *(entries[cell] = entries[head]) = cell;
}

bool field_move(void)
{
    cells[head] = aim;
    head = ahead;
    bool eats = head == apple;
    if (eats) {
        hand_over(free_cells[--free_count]);
        place_apple();
    } else {
        static uint16_t left;
        left = tail;
        tail += strides[cells[left]];
        if (left != head) {
            cells[left] = FREE;
            hand_over(left);
        }
    }
    cells[head] = aim;
    return eats;
}
