/* Scripts: a `play` that reads from top to bottom and waits where it likes. Any number run at once, since
 * each keeps its place in its own state.
 *
 *     static void play(void)
 *     {
 *         SCRIPT_BEGIN(THIS(Door)->script);
 *         SCRIPT_UNTIL(pad_pressed & KEY_A);
 *         SCRIPT_WAIT(60);
 *         SCRIPT_END;
 *     }
 *
 * Local variables do not last across a wait. A wait cannot stand inside a `switch`, or share its line. */
#ifndef SNES_COROUTINE_H
#define SNES_COROUTINE_H

#include "object.h"

typedef struct {
    uint16_t line, frames;
} Coroutine;

#define SCRIPT_BEGIN(script)                \
    register Coroutine *place_ = &(script); \
    switch (place_->line) {                 \
    case 0:

#define SCRIPT_UNTIL(condition) \
    place_->line = __LINE__;    \
    FALL_THROUGH;               \
    case __LINE__:              \
        if (!(condition)) {     \
            return;             \
        }

#define SCRIPT_WAIT(count)    \
    place_->frames = (count); \
    SCRIPT_UNTIL(place_->frames-- == 0)

/* A script that reaches its end kills its object. */
#define SCRIPT_END \
    }              \
    object_kill_self()

#endif
