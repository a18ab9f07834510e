/* Notices when the files that a game is made from change. It watches folders, since many editors save by
 * renaming a new file over the old one. */
#pragma once

#include "playtest/target.h"

typedef struct Watch Watch;

/* Watches a project's folder and all below it, or a ROM. NULL on failure. */
Watch *watch_new(Context *cx, const char *path);
/* Before each further build: takes in new folders. */
void watch_cover_folders(Context *cx, Watch *watch);
/* After each build: takes in whatever else it read. A project may name files outside its folder, or link to
 * them. */
void watch_cover_inputs(Context *cx, Watch *watch);
/* True once after a burst of changes has ended. It never waits. */
bool watch_changed(Watch *watch);
