/* The maps, places and actors of an RPG in ROM. */
#pragma once

#include "gb/lib/far.h"
#include "gb/rpg/rules/state.h"

enum { MOVES_STILL, MOVES_WANDER, MOVES_PATROL };
#define NOT_KEPT ((uint16_t)0xFFFF)
