/* Reading a script's text into the composed text (gb/lib/text.h), with its {fields} filled in. */
#pragma once

#include "gb/lib/text.h"

/* The blob, and how far into it the reading has come. */
extern Far speech_blob;
extern uint16_t speech_offset;

/* Adds all up to the next TEXT_END as a new text. */
void speech_compose(void) BANKED;
