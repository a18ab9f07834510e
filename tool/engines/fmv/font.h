/* A font is a picture of 16×6 cells of 8×8, with the characters of ASCII from the space on. */
#pragma once

#include "snes/sheet.h"

/* Gives each sheet a frame for each of its characters. The large ones are twice the size, and stop before
 * 'a'. */
bool font_load(Context *cx, const char *path, Sheet *digits, Sheet *small, Sheet *large);
/* Adds a second palette to the font's, in gold. */
void font_add_gold(Context *cx, Bytes *colours);
