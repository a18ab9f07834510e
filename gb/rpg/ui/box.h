/* The dialogue window itself, which speeches, choices and the party's questions share. */
#pragma once

#include "gb/lib/vram.h"
#include "gb/lib/window.h"
#include "gb/rpg/ui/layout.h"

enum {
    BOX_WIDTH = 20,
    BOX_ROWS = 6,
    BOX_TEXT_TILE = VRAM_FIRST_WINDOW_TILE + WINDOW_SKIN_TILES,
    BOX_END_TILE = VRAM_FIRST_WINDOW_TILE + VRAM_WINDOW_TILES,
    BOX_PORTRAIT_TILE = BOX_END_TILE - PORTRAIT_SIDE * PORTRAIT_SIDE,
};
_Static_assert(BOX_TEXT_TILE + 4 * DIALOGUE_COLUMNS <= BOX_END_TILE, "a full page has its tiles");

typedef struct {
    uint8_t height; /* in pixels on the screen; 0 when closed */
    uint8_t rows;   /* of its frame in the tile map, or 0 if that must be drawn afresh */
    uint8_t left;   /* where text starts: further right beside a portrait */
    uint8_t lines;  /* of text that the page has so far */
    bool held;
    Far portrait; /* the one that shows */
} Box;

extern Box box;

/* The row of a line of text. Odd lines are set low. */
#define BOX_LINE_ROW(line) ((uint8_t)(1 + (line) + ((line) >> 1)))

/* For `window.wait`: world_frame, and as much of the next frame for drawing as the world can spare. */
void box_frame(void);

/* Makes the box an empty one of the usual size. It does not roll in yet. `portrait` is in RAM,
 * or NULL. */
void box_prepare(const Far *portrait) BANKED;
/* `kept` is 1 to leave the first line, which is the title, and else 0. */
void box_clear_page(uint8_t kept) BANKED;
/* Rolls it until `rows` of it show. */
void box_roll(uint8_t rows) BANKED;
/* Shows that there is more, until A or B is pressed. */
void box_wait_for_key(void) BANKED;
/* Shows the composed text at once, and waits after every page but the last. */
void box_tell(void) BANKED;

/* An entry of a list of choices: a text of one of the tables, and a quantity unless that is 0. */
enum { OPTION_OF_SCRIPT = TEXTS_COUNT };
typedef struct {
    uint8_t table, number, quantity;
} Option;

/* Lists them below the page's text, or in its place if there is no room. There are at most MOST_CHOICES.
 * Returns the index of the one chosen. */
uint8_t box_choose(const Option *options, uint8_t count) BANKED;
