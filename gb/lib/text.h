/* Proportional text. Compose it here, a line or two at a time, and show it with window.h:
 *
 *     text_clear();
 *     text_add_string("Score ");
 *     text_add_number(score);
 *     window_print(1, 1, 8, WINDOW_RIGHT);
 *
 * The build packs the font (tool/gb/text.h) and any text beyond ASCII (tool/text/typeset.h). */
#pragma once

#include "gb/lib/far.h"
#include "gb/lib/text_codes.h"

/* The text is the bytes of the ring from `text_start` up to `text_end`. Earlier texts stay behind it, each
 * after a TEXT_END, so a playtest can read what has been shown. */
extern uint8_t text_ring[256];
extern uint8_t text_start, text_end;

void text_clear(void);
/* One byte: an ASCII character or TEXT_LINE. */
void text_add_code(uint8_t code);
/* ASCII, or the build's text in RAM. */
void text_add_string(const char *string);
/* The build's text, with its arguments filled in. */
void text_add(const Far *text);
/* The same for a text that the build has drawn too (text_codes.h), from a table of Fars. If it is the whole
 * of a line that starts on a tile's edge, it shows three times as fast. */
void text_add_drawn(const Far *table, uint8_t number);
void text_add_number(uint16_t number);
void text_add_signed(int32_t number) BANKED;

/* What each TEXT_ARGUMENT stands for: another text, in ROM or RAM, or a number. */
enum { TEXT_NUMBER_BANK = 0x7FFF };
extern Far text_arguments[TEXT_ARGUMENTS];
#define TEXT_SET_NUMBER(argument, number) \
    (text_arguments[argument].bank = TEXT_NUMBER_BANK, text_arguments[argument].address = (number))

/* In pixels, up to the first control code and at most 255. */
#define text_width() text_measure(text_end)

/* The rest is for window.h, and for code that types text out. */

extern Far text_font[FONT_PAGES];

/* The width from `text_start` to `end`. */
uint8_t text_measure(uint8_t end);
/* Where the glyphs from `text_start` stop fitting in `width` pixels, or a control code comes. */
uint8_t text_fit(uint8_t width);

enum {
    TEXT_DIM = 0x01,    /* in colour 2 instead of 3 */
    TEXT_LOW = 0x02,    /* four pixels down, so a column takes two cells and two tiles */
    TEXT_SIGNED = 0x04, /* tile numbers below 128 are at $9000 */
};

/* Set all but `rows` to begin a line. text_column.s and text_burst.s know this layout. */
typedef struct {
    uint8_t *cell;   /* in a tile map */
    uint8_t tile;    /* the next that is free */
    uint8_t columns; /* that are left; what lies beyond is cut off */
    uint8_t shift;   /* the pixels of this column that are taken, below 8 */
    uint8_t style;
    uint8_t next;              /* in the ring */
    uint8_t rows[TEXT_HEIGHT]; /* this column so far */
} TextPen;

extern TextPen text_pen;

/* Draws glyphs until `next` is `end`, showing each column that is full and passing over control codes. It
 * stops early, after a glyph, if the LCD is between line `busy_until` and VBlank. */
void text_draw(uint8_t end, uint8_t busy_until);
/* The build's drawing of the text's next line. Its `length` is 0 if there is none. */
extern DrawnLine text_drawn_line;
/* Shows it, and takes the next. It stops early as text_draw does, and returns how many columns are left. */
uint8_t text_copy_drawn(uint8_t busy_until);
/* Shows all of it, twice as fast. The LCD must be on with no sprites, window or raster effects, and the tiles
 * at $8000. */
void text_burst_drawn(void);
/* Shows the unfinished column as it is so far, if it has been begun. */
void text_show_column(void);
/* Shows it, and moves the pen past it. Every line must end with this. */
void text_end_line(void);
