/* A few centred lines in a frame at the bottom of the screen. */
#pragma once

#include "gb/lib/compiler.h"

/* Draws an empty one, out of sight. */
void panel_open(uint8_t lines);
/* Puts the text that has been composed (gb/lib/text.h) on a line, or else a string. */
void panel_print(uint8_t line);
void panel_say(uint8_t line, const char *string);
void panel_show(void);
void panel_close(void);
