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
/* A move that eats has the most to do, so the moves after it make the next pick, a little in each. */
enum { PICK_READY, PICK_TO_WRAP, PICK_TO_THROW };
static uint8_t pick_stage;

/* SDCC is quickest with globals. */
static uint8_t aim;
static uint16_t ahead;

static const uint16_t strides[WAYS] = {1, (uint16_t)-1, (uint16_t)-ROW, ROW};

/* Throwing the dice again until they fit could take any time. Going on from the last pick takes a fixed time,
 * and favours no entry in the long run. */
static void advance_pick(void)
{
    if (pick_stage == PICK_TO_THROW) {
        pick += (uint8_t)(random_byte() & pick_mask);
        pick_stage = PICK_TO_WRAP;
    } else if (pick >= free_count - 1) {
        pick -= (uint16_t)(free_count - 1);
    } else {
        pick_mask = free_count > (uint8_t)(pick_mask >> 1) ? pick_mask : pick_mask >> 1;
        pick_stage = PICK_READY;
    }
}

/* After two apples in quick succession the pick may be past the list's end. */
static void place_apple(void)
{
    pick_stage = PICK_TO_THROW;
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
    static uint8_t way;
    uint8_t *left = &cells[tail];
    way = *left;
    *left = FREE;
    if (tail != head) {
        hand_over(tail);
    }
    tail += strides[way];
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
    if (pick_stage != PICK_READY) {
        advance_pick();
    }
    return false;
}
