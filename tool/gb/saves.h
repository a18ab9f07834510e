/* What the build knows of a game's saves (gb/lib/save.h). */
#pragma once

#include "base/vec.h"
#include "gb/lib/save.h"
#include "project/project.h"

/* The key `save_id` of game.yaml, for an engine's schema. */
extern const Schema save_id_schema;

/* The XXH32 hash with seed 0, low byte first. */
void saves_digest(const void *bytes, size_t size, uint8_t digest[SAVE_KEY]);
/* What stands for a name in a save: its digest, with the top bit such that an odd number are set. So a
 * flipped bit shows. It can never change. */
void saves_key(const char *name, uint8_t key[SAVE_KEY]);
/* A shelf without a legend. The game goes by its `save_id`, or else its title, in any letter case. */
SaveShelf saves_shelf(Context *cx, const Project *project, uint8_t areas, uint8_t kib);
/* Pads the bytes to whole rows, and describes them. `checked` is whole rows too. */
SaveLegend saves_legend(Context *cx, Bytes *bytes, size_t checked);
