/* Turns what is played into a playtest. */
#pragma once

#include "playtest/playtest.h"

/* A zeroed one is empty. */
typedef struct {
    Bytes text;
    Buttons buttons;
    uint32_t frames; /* for which they have been down */
} Recording;

void recording_frame(Context *cx, Recording *recording, Buttons buttons);
void recording_command(Context *cx, Recording *recording, const char *command);
/* The playtest ends by expecting the screen that shows now, which is saved beside it. */
bool recording_write(Context *cx, Recording *recording, Emulator *emulator, const char *path);
