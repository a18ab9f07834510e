/* The walk sheets of an RPG: each is read once, and made to suit the palettes of each map that uses it. */
#pragma once

#include "engines/rpg/world/world.h"
#include "gb/sprite.h"

typedef struct Sheets {
    Names keys;
    VEC(Sheet) all;
    Names paths;
    SheetList of_paths;
    SheetList player; /* each hero's, and then those of `sprite player` */
} Sheets;

/* `node` is a path or a record of walk_schema. Returns the sheet's number. */
uint16_t sheets_of_node(RpgGame *game, const YamlNode *node);
/* A path that can be opened. It takes its layout from `sprites` if an entry there has that file. */
uint16_t sheets_of_path(RpgGame *game, const char *path, Location at);
/* The position of a sheet in a list, to which it is added if need be. */
size_t sheets_join(Context *cx, SheetList *list, uint16_t sheet);

/* cast.c */
typedef struct {
    Blob *roles, *palettes;
    uint8_t palette_count;
} Cast;

/* The blob is a HeroSheet for each of the player's sheets. */
Blob *cast_pack_player(RpgGame *game, uint8_t *palette_count);
Cast cast_pack(RpgGame *game, const WorldMap *map, uint8_t first_palette);
