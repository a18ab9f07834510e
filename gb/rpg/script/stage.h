/* What the statements' files share. */
#pragma once

#include "gb/rpg/rules/script/requests.h"

/* How many `together` blocks are open. */
extern uint8_t stage_together;

/* Before a statement that the player watches on the map: the window rolls out, and any picture goes. */
void stage_show_map(void) BANKED;
/* The same, before one that moves the view, which takes most of its first frame. */
void stage_move_view(void) BANKED;
/* Before another screen takes over. */
void stage_clear(void) BANKED;
/* When text or a wait has given the player time to look at the picture, which then needs no key. */
void stage_picture_seen(void) BANKED;
/* Lets an actor that a script set going arrive, unless that is left to the end of a `together`. */
void stage_await(PlaceId actor) BANKED;
void stage_await_all(void) BANKED;
