#include "player/keeper.h"

#include <string.h>

/* In frames. The longest wait is for a game that never stops writing, and between tries at a full disk. */
enum { QUIET_ENOUGH = 10, LONGEST_WAIT = 300 };

Keeper keeper_new(Context *cx, Emulator *emulator, const char *path)
{
    return (Keeper){.path = path, .seen = battery_copy(cx, emulator), .next = battery_copy(cx, emulator)};
}

void keeper_frame(Context *cx, Keeper *keeper, Emulator *emulator)
{
    Bytes now = keeper->next;
    emulator_read_area(emulator, AREA_BATTERY, 0, now.items, now.count);
    bool changed = now.count && memcmp(now.items, keeper->seen.items, now.count) != 0;
    keeper->next = keeper->seen;
    keeper->seen = now;
    keeper->quiet = changed ? 0 : keeper->quiet + 1;
    keeper->unsaved += changed || keeper->unsaved;
    if (keeper->quiet == QUIET_ENOUGH || keeper->unsaved % LONGEST_WAIT == 0) {
        keeper_finish(cx, keeper, emulator);
    }
}

void keeper_finish(Context *cx, Keeper *keeper, Emulator *emulator)
{
    if (keeper->unsaved && battery_save(cx, emulator, keeper->path)) {
        keeper->unsaved = 0;
    }
}
