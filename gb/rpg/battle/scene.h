/* The battle screen's background: the backdrop, and the enemies that are pictures. */
#pragma once

#include "gb/lib/compiler.h"

/* From `stage.art`. The screen is off. */
void scene_begin(void) BANKED;
/* Crumbles an enemy's picture away. */
void scene_dissolve(uint8_t enemy) BANKED;
/* Moves the background sideways by up to a tile. */
#define SCENE_SHIFT(pixels) (screen.scx = (uint8_t)(pixels))
/* Covers the top of the scene with a word in a frame. That frees the tiles that the dialogue window takes. */
void scene_banner(uint8_t word) BANKED;
