/* Keeps a .sav file up with battery RAM while a game is played. */
#pragma once

#include "emulator/battery.h"

typedef struct {
    const char *path;
    Bytes seen, next; /* the RAM after the last frame, and room for the next look */
    uint32_t quiet;   /* frames since it changed */
    uint32_t unsaved; /* frames since it first did, or 0 if the file has it all */
} Keeper;

/* The file is not written until the game changes the RAM. */
Keeper keeper_new(Context *cx, Emulator *emulator, const char *path);
/* After each frame. It writes once the game has paused in its writing. */
void keeper_frame(Context *cx, Keeper *keeper, Emulator *emulator);
void keeper_finish(Context *cx, Keeper *keeper, Emulator *emulator);
