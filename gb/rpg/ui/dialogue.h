/* The dialogue window, over a map or a picture. The world goes on (world_frame) while these run. Each Far is
 * in RAM, and points at a blob of tool/engines/rpg/text/texts.h. */
#pragma once

#include "gb/rpg/ui/layout.h"

/* Rolls the window in if need be, types the speech out, and waits for A after each page. The window stays. */
void dialogue_say(const Far *speech) BANKED;
/* The same without the last wait, for a speech that dialogue_choose follows at once. */
void dialogue_ask(const Far *speech) BANKED;
/* Offers the options whose bits are set, at least one, below what was said last. Returns the number of the
 * one chosen, among all of them. */
uint8_t dialogue_choose(const Far *choices, uint16_t offered) BANKED;
/* For the speeches that follow. An address of 0 is no portrait. */
void dialogue_portrait(const Far *portrait) BANKED;

/* `window open`: rolls it in, and holds it there. */
void dialogue_open(void) BANKED;
/* `window close`: rolls it out, held or not. */
void dialogue_close(void) BANKED;
/* Call it before a statement that takes time: rolls the window out unless it is held. */
void dialogue_rest(void) BANKED;
/* Call it when a handler ends: closes the window, and drops the portrait. */
void dialogue_end(void) BANKED;
/* Call it before another screen takes over: the window is gone with the next frame. */
void dialogue_drop(void) BANKED;
