/* The engine's words, and the names of the game's things, for gb/lib/text.h:
 *
 *     words_argument(0, TEXTS_ENEMIES, enemy);
 *     TEXT_SET_NUMBER(1, damage);
 *     words_compose(WORD_takes_damage);
 *     window_print_lines(1, 1, 18, 2, 0);
 *
 * The stats' words follow one another from WORD_strength. */
#pragma once

#include "gb/lib/text.h"
#include "gb/rpg/ui/layout.h"

extern UiData ui_data;
extern UiStatus ui_status;

/* Adds a text of a table, such as an item's name. A hero's is the one that the player typed, if any. It
 * calls window_pace. */
void words_add(uint8_t table, uint8_t number);
/* Begins a new text with a word. */
void words_compose(uint8_t word);
/* Makes a text of a table what a placeholder stands for. */
void words_argument(uint8_t argument, uint8_t table, uint8_t number);
