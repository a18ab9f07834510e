/* HP, armor and what ails or helps a fighter: a hero's in the panel, an enemy's in a sprite. */
#pragma once

#include "gb/lib/compiler.h"

void gauges_draw(uint8_t fighter) BANKED;
/* Draws it only if it has changed. */
void gauges_update(uint8_t fighter) BANKED;
/* Draws an outlined number of up to three digits in `stage.number`. */
void gauges_draw_number(uint16_t number) BANKED;
