/* What the build knows of a game's saves (gb/lib/save.h). */
#pragma once

#include "base/vec.h"
#include "gb/lib/save.h"
#include "project/project.h"

/* The key `save_id` of game.yaml, for an engine's schema. */
extern const Schema save_id_schema;

/* What stands for a name in a save: its XXH32 hash with seed 0, low byte first. It can never change. */
void saves_key(const char *name, uint8_t key[4]);
/* A shelf without a legend. The game goes by its `save_id`, or else its title, in any letter case. */
SaveShelf saves_shelf(Context *cx, const Project *project, uint8_t areas, uint8_t kib);
/* Pads the bytes to whole rows, and describes them. */
SaveLegend saves_legend(Context *cx, Bytes *bytes);
