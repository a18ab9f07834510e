#include "gb/lib/banked.h"

#include "gb/lib/joypad.h"
#include "gb/lib/window_list.h"

/* In steps of four pixels. */
static uint8_t row_y(const List *list, uint8_t row)
{
    uint8_t y = list->y;
    for (uint8_t pitch = list->pitch; row != 0; row--) {
        y += pitch;
    }
    return y;
}

void list_cursor(const List *list, uint8_t mark) BANKED
{
    uint8_t y = row_y(list, (uint8_t)(list->at - list->top));
    if (y & 1) {
        uint8_t step = mark != WINDOW_TILE_PAPER;
        mark += step;
        window_mark(list->x, (uint8_t)((y >> 1) + 1), (uint8_t)(mark + step));
    }
    window_mark(list->x, y >> 1, mark);
}

uint8_t list_open(List *list) BANKED
{
    if (list->at >= list->count) {
        list->at = list->count == 0 ? 0 : (uint8_t)(list->count - 1);
    }
    uint8_t top = 0;
    while ((uint8_t)(list->at - top) >= list->rows) {
        top += list->rows;
    }
    list->top = top;
    if (list->count != 0) {
        list_cursor(list, WINDOW_TILE_CURSOR);
    }
    return LIST_TURNED;
}

uint8_t list_step(List *list, uint8_t keys) BANKED
{
    if (keys & KEY_B) {
        return LIST_CANCELLED;
    }
    if ((keys & KEY_A) && list->count != 0) {
        return LIST_CHOSEN;
    }
    if (!(keys & (KEY_UP | KEY_DOWN)) || list->count < 2) {
        return keys & (KEY_LEFT | KEY_RIGHT) ? LIST_SIDEWAYS : LIST_IDLE;
    }
    uint8_t top = list->top;
    list_cursor(list, WINDOW_TILE_PAPER);
    if (keys & KEY_UP) {
        /* From the first entry this gives 255, which list_open brings to the last. */
        list->at--;
    } else if (++list->at == list->count) {
        list->at = 0;
    }
    list_open(list);
    return list->top == top ? LIST_MOVED : LIST_TURNED;
}

void list_print(const List *list, uint8_t row, uint8_t x, uint8_t columns, uint8_t style) BANKED
{
    uint8_t y = row_y(list, row);
    window_print(x, y >> 1, columns, y & 1 ? style | TEXT_LOW : style);
}

void list_arrows(const List *list, uint8_t x) BANKED
{
    bool more = (uint8_t)(list->count - list->top) > list->rows;
    uint8_t last_y = (uint8_t)(row_y(list, (uint8_t)(list->rows - 1)) + 1) >> 1;
    window_mark(x, list->y >> 1, list->top != 0 ? WINDOW_TILE_MORE_ABOVE : WINDOW_TILE_PAPER);
    if (list->rows > 1 || more) {
        window_mark(x, last_y, more ? WINDOW_TILE_MORE_BELOW : WINDOW_TILE_PAPER);
    }
}
