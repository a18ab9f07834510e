/* The sprites: the cursor, the status icons, and the vehicles. Each has its own entries of OAM, and is
 * written only when it changes. */
#pragma once

#include "gb/lib/sprites.h"
#include "view.h"

enum { OAM_CURSOR = 0, OAM_STATUS = 4, OAM_VEHICLES = 10, VEHICLES = 10 };
enum { SPRITES_IN_BANK_1 = 0x08 };

void scene_hide(void) BANKED;
/* Gives an entry one of the SPRITE_ pictures. */
void scene_dress(OamEntry *entry, uint8_t sprite, uint8_t flips) BANKED;
/* The speed, the people's icon, and the demand for each zone. */
void scene_show_status(void) BANKED;

void vehicles_clear(void) BANKED;
/* Once a frame, after the view has moved. */
void vehicles_update(bool moving) BANKED;
