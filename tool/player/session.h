/* One build of a game, running. `play --watch` goes from one session to the next. */
#pragma once

#include "playtest/playtest.h"

typedef struct {
    const char *path; /* a project or a ROM */
    MachineChoice machine;
    const char *place; /* where to start, or NULL */
} SessionSetup;

typedef struct {
    Context *cx; /* its own, so that one build's errors are not the next one's */
    PlayTarget target;
    Playtest *test;
    Emulator *emulator;
} Session;

/* Builds the game in memory and switches it on. It prints its diagnostics, and gives NULL if any is an error.
 */
Session *session_open(const SessionSetup *setup);
void session_close(Session *session);
/* The playtest command that starts at the setup's place, or "". */
const char *session_opening(Context *cx, const SessionSetup *setup);
/* Runs playtest commands, and prints why if they fail. */
bool session_run(Session *session, const char *text);

typedef enum { RELOAD_FAILED, RELOAD_SAME, RELOAD_DONE } Reload;
/* Builds again. With RELOAD_DONE `*session` is a new one, which has the old one's battery RAM, and its
 * progress too if the engine can carry that. The old one is then for the caller to close. */
Reload session_reload(Session **session, const SessionSetup *setup);
