/* The battle screen's sprites. */
#pragma once

#include "engines/rpg/game.h"
#include "gfx/image.h"

enum { SHEET_WIDTH = 96, SHEET_HEIGHT = 64 };

/* Makes a BattleSheet of a picture of that size, with a stand-in for each blank frame. */
Blob *sheets_pack(const RpgGame *game, const char *name, const Image *image, Location at);
/* Packs the kit's marks and glyphs, and links the BattleRoot to them. */
void sheets_pack_marks(const RpgGame *game, Blob *root);
