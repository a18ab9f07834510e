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
/* A move that eats has the most to do, so the next move that does not makes the next pick for it. */
static bool pick_used;

/* SDCC is quickest with globals. */
static uint8_t aim;
static uint16_t ahead;

static const uint16_t strides[WAYS] = {1, (uint16_t)-1, (uint16_t)-ROW, ROW};

/* Throwing the dice again until they fit could take any time. Going on from the last pick takes a fixed time,
 * and favours no entry in the long run. */
static void pick_again(void)
{
    while (free_count <= (uint8_t)(pick_mask >> 1) && pick_mask > 1) {
        pick_mask >>= 1;
    }
    uint16_t at = (uint8_t)(random_byte() & pick_mask) + pick, count = free_count - 1;
    while (count && at >= count) {
        at -= count;
    }
    pick = at;
    pick_used = false;
}

/* After two apples in a row the pick may be past the list's end. */
static void place_apple(void)
{
    pick_used = true;
    if (pick >= free_count) {
        pick = 0;
        if (free_count == 0) {
            apple = NO_CELL;
            return;
        }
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
    uint16_t cell = head + strides[way];
    ahead = cell;
    return cells[cell] == FREE || cell == tail;
}

/* Gives the entry of the cell ahead to another. */
static void hand_over(uint16_t cell)
{
    uint16_t *entry = entries[ahead];
    *entry = cell;
    entries[cell] = entry;
}

static void pull_tail(void)
{
    uint16_t left = tail;
    tail += strides[cells[left]];
    cells[left] = FREE;
    if (left != head) {
        hand_over(left);
    }
}

bool field_move(void)
{
    cells[head] = aim;
    head = ahead;
    if (head == apple) {
        cells[head] = aim;
        hand_over(free_cells[--free_count]);
        place_apple();
        return true;
    }
    pull_tail();
    cells[head] = aim;
    if (pick_used) {
        pick_again();
    }
    return false;
}
