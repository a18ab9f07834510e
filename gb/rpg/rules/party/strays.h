/* An update of a game can leave a saved party with items that no bag has room for. They wait in the pouch. */
#pragma once

#include "gb/rpg/rules/party/party.h"

/* Set it when the pouch may hold such items. */
extern bool strays_may_wait;

/* As bags_give, but what finds no room there goes in any free slot. Returns how many are still left. */
uint8_t strays_stow(uint8_t item, uint8_t count) BANKED;
/* Moves what waits in the pouch to the bags, as far as they have room. */
void strays_settle(void) BANKED;
