/* Text on BG2, in cells of 8×8, for the screens. It needs one object of text_class, whose argument points at
 * the number of the small font. The large font is the art after that. */
#ifndef SNES_TEXT_H
#define SNES_TEXT_H

#include "rules/object.h"

#define TEXT_COLUMNS 32
#define TEXT_ROWS 28
#define TEXT_CENTRED 0xFF

/* Styles add up. A large letter is 2×2 cells, and a capital. */
enum { TEXT_PLAIN = 0, TEXT_GOLD = 1, TEXT_LARGE = 2 };

extern const Class text_class;

/* `column` may be TEXT_CENTRED. What falls off the screen is left out. */
void text_print(uint8_t column, uint8_t row, uint8_t style, const char *text);

#endif
