/* The two lines under the map: the date, the people and the money, and then the tool, news or advice. */
#pragma once

#include "rules/city.h"

void hud_open(void) BANKED;
/* Once a frame. It reprints at most one thing, and only if there is time. */
void hud_update(void) BANKED;
/* Says why an edit failed. */
void hud_refuse(EditResult result) BANKED;
/* Brings the tool back in place of advice. */
void hud_busy(void) BANKED;
