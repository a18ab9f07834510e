#include "board.h"

#include "assets.h"
#include "field.h"
#include "gb/lib/all.h"

/* As art/field.png has them, ten to a row. */
enum {
    TILE_DIGITS = 0,
    TILE_GROUND = 10,
    TILE_ACROSS,
    TILE_UPRIGHT,
    TILE_LEFT_UP,
    TILE_LEFT_DOWN,
    TILE_RIGHT_UP,
    TILE_RIGHT_DOWN,
    TILE_WALL,
    TILE_BAR,
    TILE_APPLE,
    TILE_TAILS, /* one for each way */
    TILE_CROWN = TILE_TAILS + WAYS,
    TILE_SPEED,
    TILE_NO_SPEED,
};

enum { COLUMNS = SCREEN_WIDTH / 8, ROWS = SCREEN_HEIGHT / 8 };
enum { SCORE_X = 2, SPEED_X = 7, BEST_X = 16, DIGITS = 3, SPEED_MARKS = 5 };

/* By the way that the snake came into a cell, and the way that it left. */
static const uint8_t bends[WAYS][WAYS] = {
    {TILE_ACROSS, TILE_ACROSS, TILE_LEFT_UP, TILE_LEFT_DOWN},
    {TILE_ACROSS, TILE_ACROSS, TILE_RIGHT_UP, TILE_RIGHT_DOWN},
    {TILE_RIGHT_DOWN, TILE_LEFT_DOWN, TILE_UPRIGHT, TILE_UPRIGHT},
    {TILE_RIGHT_UP, TILE_LEFT_UP, TILE_UPRIGHT, TILE_UPRIGHT},
};

static uint8_t head_way, tail_way, next_tail_way;
static bool growing;
static uint16_t shown_apple, shown_tail;
static uint8_t hundreds, tens, ones;

void board_start(uint8_t speed, uint16_t best)
{
    tileset_load(&field_tiles);
    tileset_fill(TILE_MAP_0, COLUMNS, 1, TILE_BAR);
    tileset_fill(TILE_MAP_0 + ROW, COLUMNS, ROWS - 1, TILE_WALL);
    tileset_fill(TILE_MAP_0 + CELL_AT(FIELD_LEFT, FIELD_TOP), FIELD_WIDTH, FIELD_HEIGHT, TILE_GROUND);
    tileset_put(TILE_MAP_0 + SCORE_X - 1, TILE_APPLE);
    tileset_put(TILE_MAP_0 + BEST_X - 1, TILE_CROWN);
    for (uint8_t i = DIGITS; i--; best /= 10) {
        tileset_put(TILE_MAP_0 + SCORE_X + i, TILE_DIGITS);
        tileset_put(TILE_MAP_0 + BEST_X + i, (uint8_t)(TILE_DIGITS + best % 10));
    }
    for (uint8_t i = 0; i < SPEED_MARKS; i++) {
        tileset_put(TILE_MAP_0 + SPEED_X + i, i <= speed ? TILE_SPEED : TILE_NO_SPEED);
    }
    tileset_put(TILE_MAP_0 + tail, TILE_TAILS + WAY_RIGHT);
    tileset_fill(TILE_MAP_0 + tail + 1, FIRST_LENGTH - 2, 1, TILE_ACROSS);
    hundreds = tens = ones = 0;
    head_way = next_tail_way = WAY_RIGHT;
    shown_apple = apple;
    shown_tail = tail;
}

bool board_move(uint8_t way)
{
    uint8_t bend = ((const uint8_t *)bends)[(uint8_t)(head_way * WAYS + way)];
    head_way = way;
    tileset_put(TILE_MAP_0 + head, bend);
    if (field_move()) {
        return growing = true;
    }
    tail_way = next_tail_way;
    tileset_put(TILE_MAP_0 + shown_tail, TILE_GROUND);
    return growing = false;
}

void board_arrive(void)
{
    if (!growing) {
        shown_tail = tail;
        next_tail_way = cells[tail];
        tileset_put(TILE_MAP_0 + tail, TILE_TAILS + next_tail_way);
        return;
    }
    shown_apple = apple;
    if (++ones == 10) {
        ones = 0;
        if (++tens == 10) {
            tens = 0;
            tileset_put(TILE_MAP_0 + SCORE_X, TILE_DIGITS + ++hundreds);
        }
        tileset_put(TILE_MAP_0 + SCORE_X + 1, TILE_DIGITS + tens);
    }
    tileset_put(TILE_MAP_0 + SCORE_X + 2, TILE_DIGITS + ones);
}

/* The sprites are 16x16, with the cell in their middle. */
static uint8_t x, y;

static void find(uint16_t cell)
{
    x = (uint8_t)((uint8_t)cell * CELL_PIXELS - 4);
    y = (uint8_t)(((uint8_t)(cell >> 2) & 0xF8) - 4);
}

static void back_up(uint8_t way, uint8_t pixels)
{
    uint8_t *along = way >= WAY_UP ? &y : &x;
    *along = (uint8_t)(way == WAY_RIGHT || way == WAY_DOWN ? *along - pixels : *along + pixels);
}

void board_draw(uint8_t behind, uint8_t look)
{
    sprites_begin();
    find(head);
    back_up(head_way, behind);
    sprite_show(&head_sprite, (uint8_t)(look * WAYS + head_way), x, y);
    if (behind && !growing) {
        find(tail);
        back_up(tail_way, behind);
        sprite_show(&tail_sprite, tail_way, x, y);
    }
    if (shown_apple != NO_CELL) {
        find(shown_apple);
        sprite_show(&apple_sprite, (uint8_t)frame_count >> 4 & 1, x, y);
    }
    sprites_end();
}
