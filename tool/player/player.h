/* `cartwright play`: a game in a window. */
#pragma once

#include "player/session.h"

typedef struct {
    SessionSetup session;
    uint32_t scale;     /* 0 suits the display */
    const char *save;   /* NULL for the .sav beside the ROM */
    const char *record; /* a playtest to write, or NULL */
    bool watch;
} PlayerOptions;

/* Returns when the player quits. With no display it saves a screenshot instead. */
bool player_run(Context *cx, const PlayerOptions *options);
