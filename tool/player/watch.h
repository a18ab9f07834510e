/* Notices when the files that a game is made from change. It watches folders, since many editors save by
 * renaming a new file over the old one. */
#pragma once

#include "playtest/target.h"

typedef struct Watch Watch;

/* NULL on failure. */
Watch *watch_new(Context *cx);
/* Covers a project's folder and all below it, or a ROM, and whatever else builds have read. Call it before a
 * build, for new folders, and after it. */
void watch_cover(Context *cx, Watch *watch, const char *path);
/* True once after a burst of changes has ended. It never waits. */
bool watch_changed(Watch *watch);
