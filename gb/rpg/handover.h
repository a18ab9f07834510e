/* Lets the kit's player put a game in place of a new one, for `play --at` and `play --watch`. On hardware
 * nothing asks for it. */
#pragma once

#include "gb/lib/compiler.h"

/* The host sets HANDOVER_ASKED on the title screen. It writes its game while this is HANDOVER_READY, and then
 * clears it. */
enum { HANDOVER_NONE, HANDOVER_ASKED, HANDOVER_READY };
extern volatile uint8_t handover;

/* Call it once a new game is set up. Returns whether the host has replaced that. */
bool handover_take(void) BANKED;
