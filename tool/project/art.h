/* A picture as game.yaml names it: a path, or `{ file: PATH, rect: [x, y, w, h], scale: N }`. */
#pragma once

#include "gfx/image.h"
#include "project/schema.h"

extern const Schema art_schema;
/* The record alone, for a schema that adds keys to it. */
extern const Schema art_record_schema;

/* If `node` is NULL, loads the kit's file `fallback` (such as "assets/art/title.png"), or fails quietly if
 * that is NULL too. */
bool art_load(Context *cx, const YamlNode *node, const char *fallback, Image *image);
/* For sprites: in a picture with no clear pixel, clears those of the top left pixel's colour. */
void art_clear_background(Image *image);
