/* A page that plays a Game Boy ROM. Its own files are in assets/web. */
#pragma once

#include "publish/bundle.h"

typedef struct {
    Bytes rom;
    const char *title;
    const char *save_name; /* pages on one host that have the same one share their saved games */
} WebGame;

/* Writes the page into `folder`, and the same files as `folder`.zip, whose path it returns. NULL on failure.
 */
const char *web_export(Context *cx, const WebGame *game, const char *folder);
