/* A list with a cursor, in a window (window.h). A long one is shown a page at a time.
 *
 *     uint8_t event = list_open(&list);
 *     while (event < LIST_CHOSEN) {
 *         if (event == LIST_TURNED) {
 *             ...set window.tile; for each row, compose entry `list.top + row` if there is one...
 *             list_print(&list, row, list.x + 1, 10, 0);
 *         }
 *         event = list_step(&list, window_take_keys());
 *     }
 */
#pragma once

#include "gb/lib/window.h"

/* In steps of four pixels. */
enum { LIST_PITCH_TIGHT = 2, LIST_PITCH_EASY = 3, LIST_PITCH_WIDE = 4 };

/* Keep it in RAM. */
typedef struct {
    uint8_t x;     /* of the cursor */
    uint8_t y;     /* of the first row, in steps of four pixels */
    uint8_t pitch; /* from row to row */
    uint8_t rows;  /* on a page */
    uint8_t count;
    uint8_t at;  /* the entry under the cursor */
    uint8_t top; /* the first on the page; list_open sets it */
} List;

enum {
    LIST_IDLE,
    LIST_SIDEWAYS, /* Left or Right was pressed */
    LIST_MOVED,
    LIST_TURNED, /* it moved to another page, which the caller must print */
    LIST_CHOSEN,
    LIST_CANCELLED,
};

/* Brings `at` within the list, and shows the cursor. Returns LIST_TURNED. */
uint8_t list_open(List *list) BANKED;
/* Up and Down move, round the ends too; A chooses, unless the list is empty; B cancels. */
uint8_t list_step(List *list, uint8_t keys) BANKED;
/* Shows WINDOW_TILE_CURSOR, WINDOW_TILE_RESTING or WINDOW_TILE_PAPER beside the current entry. */
void list_cursor(const List *list, uint8_t mark) BANKED;
/* window_print, on a row of the page. */
void list_print(const List *list, uint8_t row, uint8_t x, uint8_t columns, uint8_t style) BANKED;
/* Shows in column `x` whether there are pages above and below. */
void list_arrows(const List *list, uint8_t x) BANKED;
