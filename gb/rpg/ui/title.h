/* The screens before and after a game. Each begins with the screen off or faded out, and ends faded out. */
#pragma once

#include "gb/lib/compiler.h"

enum { TITLE_NEW_GAME, TITLE_CONTINUE };

/* Returns the entry that was taken. With `can_continue` that entry is there, and highlighted. */
uint8_t title_screen(bool can_continue) BANKED;
/* All that a game for the Color alone shows on a DMG. */
void title_needs_color(void) BANKED;
/* The win or the game-over screen, until A or Start. */
void title_ending(bool won) BANKED;
