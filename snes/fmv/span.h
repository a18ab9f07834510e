/* The abstract event that lasts a while, and keeps something switched on meanwhile. Such events may overlap.
 */
#ifndef SNES_SPAN_H
#define SNES_SPAN_H

#include "rules/layout.h"

/* For `init`: adds one to the count until the event ends. The class has span_play and span_kill. */
void span_begin(const EventRecord *event, uint8_t *count);
void span_play(void);
void span_kill(void);

#endif
